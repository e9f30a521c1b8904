// Sends the learner's moves, times the bots', and asks the coach.
import { STATUS, api, onStatus, oneAtATime, outcomeOf, request } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { showEditor } from "../editor/controller.js";
import { confirmLeaving } from "./leaving.js";
import { coaching, firstState, movedOn, paced, resumed, waitMs } from "./state.js";
import { CLOSED, drawGame } from "./view.js";

/** @import {OpenedTable, TableState} from "../../../types/replies.js" */
/** @import {Action, Visibility} from "../../../types/requests.js" */
/** @import {Show} from "../../shell/address.js" */
/** @import {GameState} from "./state.js" */
/** @import {GameActions} from "./view.js" */

const USUAL_SPEED = "3";

/** @type {(id: string, store: Store<GameState>, turns: Latest) => Pick<GameActions, "askTheCoach" | "judge">} */
const coachRequests = (id, store, turns) => ({
  async askTheCoach() {
    const { signal } = turns;
    const { has_solver_advice: isJudged, has_exploit: hasExploit, board } = store.state.table;
    const show = (/** @type {Partial<GameState>} */ fields) => signal.aborted || store.set(fields);
    try {
      if (isJudged && board.length > 0) show({ advice: {} });
      const judged = isJudged ? await api("GET tables/{id}/solver-advice", null, id, signal) : null;
      const reply = coaching(await api("GET tables/{id}/advice", null, id, signal), judged);
      show({ advice: { reply } });
      if (!reply.judged || !hasExploit) return;
      show({ exploit: {} });
      show({ exploit: { reply: await api("GET tables/{id}/exploit", null, id, signal) } });
    } catch (error) {
      show({ advice: { error }, exploit: null });
    }
  },

  async judge() {
    const { signal } = turns;
    store.set({ verdicts: {} });
    const verdicts = await outcomeOf(api("GET tables/{id}/solver-reviews", null, id, signal));
    if (!signal.aborted) store.set({ verdicts });
  },
});

/** @type {(root: HTMLElement, table: OpenedTable, leaving: AbortSignal) => void} */
function showGame(root, { id, state: first }, leaving) {
  const store = new Store(firstState(first, localStorage.getItem("speed") ?? USUAL_SPEED));
  const sitting = new Latest(leaving);
  const turns = new Latest(sitting.signal);
  const { askTheCoach, judge } = coachRequests(id, store, turns);
  const inOrder = oneAtATime();
  let timer = 0;

  /** @param {() => ?Promise<TableState>} ask No request may be dropped, so they go in order. */
  function send(ask) {
    inOrder(async () => {
      const asked = !sitting.signal.aborted && ask();
      if (!asked) return;
      const { reply, error } = await outcomeOf(asked);
      if (sitting.signal.aborted) return;
      if (reply) store.change(movedOn, reply);
      else store.set({ stop: { error, retry: () => retry(ask) } });
    });
  }

  /** @type {typeof send} */
  function retry(ask) {
    store.change(resumed);
    send(ask);
  }

  /** @param {Action} [action] A move belongs to the turn in sight, so it is played once however often it is sent. */
  function play(action) {
    const move = { turn: store.state.table.turn, action, profile: profile() };
    const catchUp = onStatus(STATUS.conflict, () => api("GET tables/{id}", null, id));
    send(() =>
      move.turn === store.state.table.turn ? api("POST tables/{id}/play", move, id).catch(catchUp) : null,
    );
  }

  /** @param {Visibility} visibility */
  const setVisibility = (visibility) => send(() => api("POST tables/{id}/visibility", { visibility }, id));

  function setUp() {
    sitting.stop();
    showSetUp(root, leaving);
  }

  async function leave() {
    store.set({ isLeaving: true });
    if (!(await confirmLeaving(root, id, store.state.table)))
      return store.change(paced, { isLeaving: false });
    // A table that cannot be reached to be closed ends with the server.
    outcomeOf(request("DELETE tables/{id}", null, id));
    setUp();
  }

  drawGame(root, id, store, { play, setVisibility, askTheCoach, judge, leave, setUp });
  store.onChange(["speed"], ({ speed }) => localStorage.setItem("speed", speed));
  store.watch(["table", "stop", "isLeaving"], (state) => {
    const time = waitMs(state);
    clearTimeout(timer);
    if (time !== null && !state.isLeaving) timer = window.setTimeout(play, time);
  });
  store.watch(["table"], ({ table }) => {
    turns.start();
    if (table.solver_reviews.length > 0) judge();
  });
}

/** @type {(root: HTMLElement, leaving: AbortSignal) => void} Forgets this tab's table, and shows the editor. */
function showSetUp(root, leaving) {
  sessionStorage.removeItem("table");
  showEditor(root, (opened) => {
    sessionStorage.setItem("table", opened.id);
    showGame(root, opened, leaving);
  });
  scrollTo(0, 0);
}

/** @type {Show} This tab's table, or else the editor. Only the server's word that a table is closed gives it up. */
export async function showTable(root, { leaving }) {
  const id = sessionStorage.getItem("table");
  if (!id) return showSetUp(root, leaving);
  const state = await api("GET tables/{id}", null, id).catch(onStatus(STATUS.notFound, () => null));
  if (state) return showGame(root, { id, state }, leaving);
  showSetUp(root, leaving);
  root.prepend(h("p.muted", { role: "status" }, CLOSED));
}
