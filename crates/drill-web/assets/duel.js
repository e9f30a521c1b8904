// Whole hands against the solver.
import { STATUS, api, hasStatus, request } from "./api.js";
import { controls } from "./controls.js";
import { counted, fill, h, keyed, select } from "./dom.js";
import { failure } from "./errors.js";
import { netText } from "./hands-list.js";
import { matchupFields } from "./matchup-fields.js";
import { profile } from "./profile.js";
import { evText } from "./solution.js";
import { drawStep } from "./table-views.js";
import { foldedVerdict } from "./verdict.js";

/** @import {DuelScore, DuelState} from "../types/replies.js" */
/** @import {Action, DuelConfig} from "../types/requests.js" */

const FEEDBACK = { now: "At once", later: "After the hand" };
const CLOSED =
  "That session has ended, as one does when the trainer stops. Its finished hands are on the Hands screen.";
/** An opponent's action stays in sight this long before the next one. */
const PAUSE_MS = 350;

const feedback = () => localStorage.getItem("duel-feedback") ?? "now";

/** @param {DuelScore} score */
const scoreText = ({ hands, mistakes, not_counted: ungraded, ev_lost_per_hand: perHand, net }) =>
  hands === 0
    ? "No hand is finished yet."
    : `${counted(mistakes, "mistake")} in ${counted(hands, "hand")}${ungraded > 0 ? `, and ${counted(ungraded, "decision")} not graded` : ""}. EV lost: ${evText(perHand)} a hand, which leaves out any mistake against a chart, since a chart has no EVs. Result: ${netText(net)}.`;

/**
 * Whether the solve of the learner's street also holds this action.
 * @param {DuelState} state
 * @param {Action} [action]
 */
function isInTheTree({ controls: offered }, action) {
  const usual = offered?.raise?.presets.filter(({ total }) => total < (offered.raise?.most ?? 0)) ?? [];
  return typeof action !== "object" || usual.some(({ total }) => total === action.raise_to);
}

/**
 * @param {HTMLElement} root
 * @param {{id: string, state: DuelState}} opened
 * @param {AbortSignal} leaving
 */
function showGame(root, { id, state: first }, leaving) {
  const table = h("div");
  const turn = h("section", { class: "panel turn" });
  const verdicts = h("div", { class: "options", "aria-live": "polite" });
  const log = h("ol", { class: "log", tabindex: 0, "aria-label": "Action so far" });
  const ended = new AbortController();
  const signal = AbortSignal.any([leaving, ended.signal]);
  let state = first;
  /** The solve that runs while the learner thinks. */
  let ahead = { done: Promise.resolve(), stop: new AbortController() };

  /** @param {() => Promise<DuelState>} step */
  async function send(step) {
    try {
      draw(
        await step().catch((error) =>
          hasStatus(error, STATUS.conflict) ? api("GET duels/{id}", null, id) : Promise.reject(error),
        ),
      );
    } catch (error) {
      if (signal.aborted) return;
      if (hasStatus(error, STATUS.notFound)) return end(CLOSED);
      fill(
        turn,
        heading(),
        failure(error, h("button", { class: "primary", onclick: () => send(step) }, "Try again")),
      );
    }
  }

  /** @param {Action} [action] */
  function play(action) {
    const move = { turn: state.turn, action };
    if (!isInTheTree(state, action) || action === undefined) ahead.stop.abort();
    fill(turn, heading());
    send(() => api("POST duels/{id}/play", move, id, signal));
  }

  async function advance() {
    await Promise.all([ahead.done, new Promise((resume) => setTimeout(resume, PAUSE_MS))]);
    return api("POST duels/{id}/advance", { turn: state.turn, profile: profile() }, id, signal);
  }

  function solveAhead() {
    const stop = new AbortController();
    const asked = request(
      "POST duels/{id}/advance",
      { turn: state.turn },
      id,
      AbortSignal.any([signal, stop.signal]),
    );
    // It only saves time, so however it ends, the verdict's own request follows.
    ahead = {
      stop,
      done: asked.then(
        () => {},
        () => {},
      ),
    };
  }

  /** @param {string} [why] */
  function end(why) {
    ended.abort();
    request("DELETE duels/{id}", null, id).catch(() => {});
    showSetUp(root, leaving, why ?? (state.score.hands > 0 ? `Last session. ${scoreText(state.score)}` : ""));
  }

  const heading = () =>
    h(
      "div",
      { class: "row spread" },
      h("h2", { tabindex: -1 }, `Hand ${state.hand_number}`),
      h("span", { class: "muted" }, scoreText(state.score)),
    );

  /** Those in sight stay as they are, open or folded. */
  function drawVerdicts() {
    const shown = state.is_over || feedback() === "now" ? state.decisions : [];
    // A mistake gets its drill once the hand is over.
    if (shown.length < verdicts.children.length || shown.some(({ key }) => key)) fill(verdicts);
    verdicts.prepend(...shown.slice(verdicts.children.length).map(foldedVerdict).reverse());
  }

  /** @param {DuelState} next */
  function draw(next) {
    if (signal.aborted) return;
    if (next.hand_number !== state.hand_number) fill(verdicts);
    state = next;
    fill(table, drawStep(state.table, state.big_blind));
    fill(
      turn,
      heading(),
      state.controls && controls(state.controls, state.big_blind, play),
      state.is_waiting && [
        h(
          "p",
          { class: "muted" },
          "The solver is thinking. A new flop or a size of your own takes a few seconds.",
        ),
        h("progress", { "aria-label": "Solving" }),
      ],
      state.is_over && keyed("N", "Next hand", () => play(), "primary"),
    );
    drawVerdicts();
    fill(
      log,
      state.log.map((line) => h("li", {}, line)),
    ).scrollTop = log.scrollHeight;
    if (document.activeElement === document.body) turn.querySelector("h2")?.focus({ preventScroll: true });
    if (state.is_waiting) send(advance);
    if (state.controls && state.table.board.length > 0) solveAhead();
  }

  const when = select("Show each decision's loss", FEEDBACK, feedback(), (value) => {
    localStorage.setItem("duel-feedback", value);
    drawVerdicts();
  });
  const tools = h("div", { class: "row tools" }, when, h("button", { onclick: () => end() }, "End session"));
  fill(
    root,
    h(
      "div",
      { class: "game" },
      tools,
      table,
      h(
        "div",
        { class: "stack" },
        turn,
        verdicts,
        h("section", { class: "panel" }, h("h2", {}, "Action"), log),
      ),
    ),
  );
  draw(first);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} leaving
 * @param {string} notice
 */
function showSetUp(root, leaving, notice) {
  /** @type {DuelConfig} */
  const config = JSON.parse(localStorage.getItem("duel-config") ?? "{}");
  const problem = h("div", { hidden: true });
  let isDealing = false;

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isDealing) return;
    isDealing = true;
    try {
      const opened = await api("POST duels", config);
      localStorage.setItem("duel-config", JSON.stringify(config));
      sessionStorage.setItem("duel", opened.id);
      showGame(root, opened, leaving);
    } catch (error) {
      fill(problem, failure(error)).hidden = false;
    }
    isDealing = false;
  }

  sessionStorage.removeItem("duel");
  fill(
    root,
    notice && h("p", { role: "status" }, notice),
    h(
      "form",
      { class: "panel spot-form", onsubmit },
      h("h2", {}, "Play the solver"),
      matchupFields(config, (changes) => Object.assign(config, changes), true),
      h(
        "p",
        { class: "muted" },
        "You are dealt hands that the charts play in this kind of pot, and may take any action and size. After the flop your opponent samples the solver's strategy. Before it, the others keep to the pot's line; if you leave that line, or three see the flop, a bot plays for them. Finished hands go to the Hands screen, and your mistakes come back as drills.",
      ),
      problem,
      h("div", { class: "row" }, h("button", { class: "primary" }, "Deal")),
    ),
  );
}

/**
 * The session that this tab is in, or else the set-up.
 * @param {HTMLElement} root
 * @param {AbortSignal} leaving
 */
export async function showDuel(root, leaving) {
  const id = sessionStorage.getItem("duel");
  if (!id) return showSetUp(root, leaving, "");
  try {
    showGame(root, { id, state: await api("GET duels/{id}", null, id) }, leaving);
  } catch (error) {
    if (!hasStatus(error, STATUS.notFound)) throw error;
    showSetUp(root, leaving, CLOSED);
  }
}
