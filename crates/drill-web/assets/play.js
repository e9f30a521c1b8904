// The table screen: hands against the bots, with reads and the coach.
import { STATUS, api, hasStatus, request } from "./api.js";
import { askTheCoach, drawReviews } from "./coach.js";
import { controls } from "./controls.js";
import { fill, h, keyed, select } from "./dom.js";
import { showEditor } from "./editor.js";
import { failure } from "./errors.js";
import { profile } from "./profile.js";
import { VISIBILITY } from "./table-config.js";
import { confirmLeaving, downloadLink } from "./table-leave.js";
import { drawChips, drawDossier, drawHeading, drawTable } from "./table-views.js";

/** @import {TableState} from "../types/replies.js" */
/** @import {Action, Visibility} from "../types/requests.js" */

const SPEEDS = { 1: "Real time", 3: "Brisk", 8: "Fast", 1000: "Instant" };
/** Once the learner has folded, the rest of the hand goes by this many times faster. */
const SPEED_WHEN_FOLDED = 3;
const CLOSED =
  "Your table is closed. Its finished hands are on the Hands screen. A table ends when the trainer stops, or when an idle one makes room for another.";

const speed = () => localStorage.getItem("speed") ?? "3";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {TableState} first
 * @param {AbortSignal} leaving
 */
function showGame(root, id, first, leaving) {
  const table = h("div");
  const turn = h("section", { class: "panel turn" });
  const log = h("ol", { class: "log", tabindex: 0, "aria-label": "Action so far" });
  const reads = h("div", { class: "dossiers" });
  const opponents = h("section", { class: "panel" }, h("h2", {}, "Opponents"), reads);
  const level = select("Show of opponents", VISIBILITY, first.visibility, setVisibility);
  const tools = h(
    "div",
    { class: "row tools" },
    level,
    select("Speed", SPEEDS, speed(), setSpeed),
    downloadLink(id),
    h("button", { onclick: leave }, "Leave table"),
  );
  let state = first;
  let timer = 0;
  /** Ends what the coach was asked about the state in sight. */
  let asked = new AbortController();
  leaving.addEventListener("abort", () => asked.abort());
  let requests = Promise.resolve();

  /**
   * Requests go one at a time, so that a late reply never draws over a newer one.
   * @param {() => Promise<void>} work
   */
  function send(work) {
    requests = requests
      .then(() => (table.isConnected ? work() : undefined))
      .catch((error) => stop(error, work));
  }

  /**
   * A move belongs to the turn on the screen, so it is played once however often it is sent.
   * @param {Action} [action]
   */
  function play(action) {
    const move = { turn: state.turn, action, profile: profile() };
    send(async () => {
      if (move.turn !== state.turn) return;
      draw(
        await api("POST tables/{id}/play", move, id).catch((error) =>
          hasStatus(error, STATUS.conflict) ? api("GET tables/{id}", null, id) : Promise.reject(error),
        ),
      );
    });
  }

  /** @param {Visibility} visibility */
  function setVisibility(visibility) {
    send(async () => {
      draw(await api("POST tables/{id}/visibility", { visibility }, id));
      showLevel();
    });
  }

  function showLevel() {
    /** @type {HTMLSelectElement} */ (level.control).value = state.visibility;
  }

  /** @param {string} value */
  function setSpeed(value) {
    localStorage.setItem("speed", value);
    if (state.thinking) draw(state);
  }

  function coachPanel() {
    const { signal } = asked;
    const panel = h("div", { class: "stack coach", "aria-live": "polite" });
    return fill(
      panel,
      keyed("H", "Ask the coach", () => askTheCoach(panel, id, state, signal)),
    );
  }

  async function leave() {
    clearTimeout(timer);
    if (!(await confirmLeaving(root, id, state))) return state.thinking && draw(state);
    // A table that cannot be reached to be closed ends with the server.
    request("DELETE tables/{id}", null, id).catch(() => {});
    asked.abort();
    showSetUp(root, leaving);
  }

  /**
   * Stops the table, and puts the way on where the learner's buttons were.
   * @param {unknown} error
   * @param {() => Promise<void>} work What failed.
   */
  function stop(error, work) {
    clearTimeout(timer);
    showLevel();
    const isClosed = hasStatus(error, STATUS.notFound);
    const retry = () => {
      draw(state);
      send(work);
    };
    const way = isClosed
      ? h("button", { class: "primary", onclick: () => showSetUp(root, leaving) }, "Set up a new table")
      : h("button", { class: "primary", onclick: retry }, "Try again");
    tools.hidden = isClosed;
    fill(table, drawTable(state, null), drawChips(state));
    fill(turn, drawHeading(state), failure(isClosed ? CLOSED : error, way));
  }

  /** @param {TableState} next */
  function draw(next) {
    if (!table.isConnected) return;
    if (next.hand_number !== state.hand_number) scrollTo(0, 0);
    state = next;
    asked.abort();
    asked = new AbortController();
    const { thinking, seats } = state;
    const waitMs =
      thinking && thinking.think_ms / Number(speed()) / (seats[0].is_active ? 1 : SPEED_WHEN_FOLDED);
    fill(table, drawTable(state, waitMs), drawChips(state));
    fill(
      turn,
      drawHeading(state),
      state.controls && [...controls(state.controls, state.big_blind, play), coachPanel()],
      thinking && h("p", { class: "muted" }, `${seats[thinking.player].name} is thinking…`),
      state.is_over && keyed("N", "Next hand", () => play(), "primary"),
      drawReviews(id, state, asked.signal),
    );
    fill(
      log,
      state.log.map((line) => h("li", {}, line)),
    ).scrollTop = log.scrollHeight;
    opponents.hidden = !fill(reads, seats.map(drawDossier)).firstChild;
    if (document.activeElement === document.body) turn.querySelector("h1")?.focus({ preventScroll: true });
    clearTimeout(timer);
    if (waitMs !== null && !root.querySelector("dialog")) timer = window.setTimeout(play, waitMs);
  }

  fill(
    root,
    h(
      "div",
      { class: "game" },
      tools,
      table,
      h("div", { class: "stack" }, turn, h("section", { class: "panel" }, h("h2", {}, "Action"), log)),
    ),
    opponents,
  );
  scrollTo(0, 0);
  draw(first);
}

/**
 * Forgets this tab's table, and shows the editor.
 * @param {HTMLElement} root
 * @param {AbortSignal} leaving
 */
function showSetUp(root, leaving) {
  sessionStorage.removeItem("table");
  showEditor(root, async (config) => {
    const { id, state } = await api("POST tables", config);
    sessionStorage.setItem("table", id);
    showGame(root, id, state, leaving);
  });
  scrollTo(0, 0);
}

/**
 * The table that this tab is at, or else the editor. Only the server's word that a table is closed gives it up.
 * @param {HTMLElement} root
 * @param {URLSearchParams} _params
 * @param {{signal: AbortSignal}} visit
 */
export async function showTable(root, _params, { signal }) {
  const id = sessionStorage.getItem("table");
  if (!id) return showSetUp(root, signal);
  try {
    showGame(root, id, await api("GET tables/{id}", null, id), signal);
  } catch (error) {
    if (!hasStatus(error, STATUS.notFound)) throw error;
    showSetUp(root, signal);
    root.prepend(h("p", { class: "muted", role: "status" }, CLOSED));
  }
}
