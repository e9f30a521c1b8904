// Opens a session against the solver, sends its moves, and solves ahead.
import { STATUS, api, hasStatus, onStatus, outcomeOf, request } from "../../shell/api.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { keep, recall } from "../../shell/storage.js";
import { Store } from "../../shell/store.js";
import { firstState, isInTheTree, scoreText } from "./state.js";
import { drawSession, drawSetUp } from "./view.js";

/** @import {DuelState, OpenedDuel} from "../../../types/replies.js" */
/** @import {Action, SpotFilters} from "../../../types/requests.js" */
/** @import {Show} from "../../shell/address.js" */

const CLOSED =
  "That session has ended, as one does when the trainer stops. Its finished hands are on the Hands screen.";
/** An opponent's action stays in sight this long before the next one. */
const PAUSE_MS = 350;

/** @type {(root: HTMLElement, opened: OpenedDuel, leaving: AbortSignal) => void} */
function showSession(root, { id, state: duel }, leaving) {
  const store = new Store(firstState(duel, localStorage.getItem("duel-feedback")));
  const session = new Latest(leaving);
  const { signal } = session;
  const solves = new Latest(signal);
  /** @type {?Promise<unknown>} The solve that runs while the learner thinks. It only saves time, so it may fail. */
  let ahead = null;

  /** @param {() => Promise<DuelState>} ask */
  async function send(ask) {
    const catchUp = onStatus(STATUS.conflict, () => api("GET duels/{id}", null, id));
    const { reply, error } = await outcomeOf(ask().catch(catchUp));
    if (signal.aborted) return;
    if (reply) store.set({ duel: reply, pause: null });
    else if (hasStatus(error, STATUS.notFound)) end(CLOSED);
    else store.set({ pause: { error, retry: () => send(ask) } });
  }

  /** @param {Action} [action] */
  function play(action) {
    const move = { turn: store.state.duel.turn, action };
    if (!isInTheTree(store.state.duel, action)) solves.stop();
    store.set({ pause: {} });
    send(() => api("POST duels/{id}/play", move, id, signal));
  }

  async function advance() {
    await Promise.all([ahead, new Promise((resume) => setTimeout(resume, PAUSE_MS))]);
    return api("POST duels/{id}/advance", { turn: store.state.duel.turn, profile: profile() }, id, signal);
  }

  /** @param {string} [why] */
  function end(why) {
    const { score } = store.state.duel;
    session.stop();
    outcomeOf(request("DELETE duels/{id}", null, id));
    showSetUp(root, leaving, why ?? (score.hands > 0 ? `Last session. ${scoreText(score)}` : ""));
  }

  drawSession(root, store, play, () => end());
  store.onChange(["feedback"], ({ feedback }) => localStorage.setItem("duel-feedback", feedback));
  store.watch(["duel"], ({ duel: { is_waiting: isWaiting, controls: offered, table, turn } }) => {
    if (isWaiting) send(advance);
    if (offered && table.board.length > 0)
      ahead = outcomeOf(request("POST duels/{id}/advance", { turn }, id, solves.start()));
  });
}

/** @type {(root: HTMLElement, leaving: AbortSignal, notice: string) => void} */
function showSetUp(root, leaving, notice) {
  /** @type {Store<SpotFilters>} */
  const store = new Store(recall("duel-config") ?? {});
  sessionStorage.removeItem("duel");
  drawSetUp(root, store, notice, async () => {
    const opened = await api("POST duels", store.state);
    keep("duel-config", store.state);
    sessionStorage.setItem("duel", opened.id);
    showSession(root, opened, leaving);
  });
}

/** @type {Show} The session that this tab is in, or else the set-up. */
export async function showDuel(root, { leaving }) {
  const id = sessionStorage.getItem("duel");
  if (!id) return showSetUp(root, leaving, "");
  const state = await api("GET duels/{id}", null, id).catch(onStatus(STATUS.notFound, () => null));
  if (state) showSession(root, { id, state }, leaving);
  else showSetUp(root, leaving, CLOSED);
}
