// The table screen: hands against the bots, with reads and the coach.
import { api } from "./api.js";
import { controls } from "./controls.js";
import { bb, fill, h, keyed, percent, select } from "./dom.js";
import { ARCHETYPES, SKILLS, VISIBILITY, showEditor } from "./editor.js";
import { felt, plate, positionName } from "./felt.js";

/** @import {Action, Advice, Player, Review, TableState} from "./api.js" */

const SPEEDS = { 1: "Real time", 3: "Brisk", 8: "Fast", 1000: "Instant" };
const STATS = { vpip: "VPIP", pfr: "PFR", fold_to_cbet: "Fold to c-bet", wtsd: "WTSD", aggression: "Aggression" };

const speed = () => localStorage.getItem("speed") ?? "3";

/** @param {TableState} state */
function drawTable({ seats, thinking, legal, board, pot, is_over: isOver, big_blind: blind }) {
  const places = seats.map((seat, index) => {
    const isThinking = thinking?.player === index;
    const timer = isThinking && h("span", { class: "timer", "--time": `${thinking.think_ms / Number(speed())}ms`, "--left": 1 - thinking.think_ms / thinking.limit_ms });
    const stack = seat.stack === 0 && seat.is_active && !isOver ? "All-in" : bb(seat.stack, blind);
    const status = seat.is_active ? (isThinking ? "thinking" : seat.last_action) : "out";
    return {
      plate: plate(seat.position, h("strong", {}, seat.name), h("small", {}, stack), h("small", {}, [positionName(seat.position), status].filter(Boolean).join(" · ")), timer),
      cards: seat.cards ?? seat.is_active,
      wager: seat.won > 0 ? `+${bb(seat.won, blind)}` : seat.bet > 0 && bb(seat.bet, blind),
      style: `${seat.is_hero ? "hero" : ""} ${seat.is_active ? "" : "folded"} ${isThinking || (legal && seat.is_hero) ? "acting" : ""}`,
    };
  });
  return felt(places, board, isOver ? "Hand over" : `Pot ${bb(pot, blind)}`);
}

/** @param {Player} player */
function drawDossier({ name, dossier }) {
  if (!dossier?.stats) return null;
  const { stats, read, patterns, profile } = dossier;
  const counted = Object.entries(STATS).filter(([key]) => stats[key].chances > 0);
  return h("div", {}, h("strong", {}, name),
    profile && h("p", {}, `Really: ${ARCHETYPES[profile.archetype]}, ${SKILLS[profile.skill]}`),
    patterns && h("p", {}, read ? `${read.family}, ${read.confidence}% sure` : "Insufficient data"),
    h("p", { class: "muted" }, counted.map(([key, label]) => `${label} ${percent(stats[key].count / stats[key].chances)} of ${stats[key].chances}`).join(" · ") || "No hands yet"),
    patterns?.hints.map((hint) => h("p", { class: "muted" }, hint)));
}

/** @param {Advice} advice */
const drawAdvice = ({ text, reason, exploit }) => [h("p", {}, h("strong", {}, `Coach: ${text}. `), reason), exploit && h("p", { class: "muted" }, exploit)];

/** @param {Review} review */
const drawReview = ({ street, played, grade, advice, topic, key, sizing }) =>
  h("li", { class: `option ${grade}` },
    h("div", { class: "row spread" }, h("strong", {}, `${played} (${street})`), h("span", { class: "tag" }, grade)),
    sizing && h("p", {}, sizing), drawAdvice(advice),
    topic && h("a", { href: `#drill?${new URLSearchParams({ subject: topic, ...(key && { key }) })}` }, "Practise this decision"));

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {TableState} first
 */
function showGame(root, id, first) {
  const route = `tables/${id}`;
  const [table, turn, log, reads] = [h("div"), h("section", { class: "panel" }), h("ol", { class: "log", tabindex: 0, "aria-label": "Action so far" }), h("div", { class: "dossiers" })];
  const opponents = h("section", { class: "panel" }, h("h2", {}, "Opponents"), reads);
  let [state, timer, isBusy] = [first, 0, false];

  /** @param {Action} [action] */
  async function play(action) {
    if (isBusy || !table.isConnected) return;
    isBusy = true;
    try {
      draw(await api(`${route}/play`, { turn: state.turn, action }));
    } catch (error) {
      draw(await api(route));
      throw error;
    } finally {
      isBusy = false;
    }
  }

  /** @param {TableState} next */
  function draw(next) {
    if (next.turn < state.turn) return;
    state = next;
    /** @type {HTMLElement} */
    const coach = h("div", { class: "stack", "aria-live": "polite" }, keyed("H", "Ask the coach", async () => fill(coach, drawAdvice(await api(`${route}/advice`)))));
    const result = `${state.net > 0 ? "+" : ""}${bb(state.net, state.big_blind)} so far`;
    fill(table, drawTable(state));
    fill(turn, h("div", { class: "row spread" }, h("h1", { tabindex: -1 }, `Hand ${state.hand_number}`), h("span", { class: "muted" }, result)),
      state.legal && [...controls(state, play), coach],
      state.thinking && h("p", { class: "muted" }, `${state.seats[state.thinking.player].name} is thinking…`),
      state.is_over && keyed("N", "Next hand", () => play(), "primary"),
      state.reviews.length > 0 && [h("h2", {}, "The coach's review"), h("ul", { class: "options" }, state.reviews.map(drawReview)),
        h("p", { class: "muted" }, "Judged on what you knew at the time, by rules of thumb and estimates. This is not a solver.")]);
    fill(log, state.log.map((line) => h("li", {}, line))).scrollTop = log.scrollHeight;
    opponents.hidden = !fill(reads, state.seats.map(drawDossier)).firstChild;
    if (document.activeElement === document.body) turn.querySelector("h1")?.focus({ preventScroll: true });
    clearTimeout(timer);
    // Once the learner has folded, the rest of the hand goes by faster.
    if (state.thinking) timer = window.setTimeout(play, state.thinking.think_ms / Number(speed()) / (state.seats[0].is_active ? 1 : 3));
  }

  const leave = async () => (await api(route, undefined, "DELETE"), sessionStorage.removeItem("table"), showTable(root));
  fill(root,
    h("div", { class: "row" },
      select("Show of opponents", VISIBILITY, state.visibility, async (visibility) => draw(await api(`${route}/visibility`, { visibility }))),
      select("Speed", SPEEDS, speed(), (value) => (localStorage.setItem("speed", value), draw(state))),
      h("a", { class: "button", href: `api/${route}/hands`, download: true }, "Download hands"),
      h("button", { onclick: leave }, "Leave table")),
    h("div", { class: "columns" }, table, h("div", { class: "stack" }, turn, h("section", { class: "panel" }, h("h2", {}, "Action"), log))),
    opponents);
  draw(first);
}

/**
 * The table that this tab is at, or else the editor.
 * @param {HTMLElement} root
 */
export async function showTable(root) {
  const open = sessionStorage.getItem("table");
  const state = open && (await api(`tables/${open}`).catch(() => null));
  if (open && state) return showGame(root, open, state);
  showEditor(root, async (config) => {
    const { id, state: first } = await api("tables", config);
    sessionStorage.setItem("table", id);
    showGame(root, id, first);
  });
}
