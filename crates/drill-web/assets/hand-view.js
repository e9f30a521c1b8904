// One stored hand, stepped through on the table, with the verdict on each decision.
import { addressOf, keepPlace } from "./address.js";
import { api } from "./api.js";
import { confirm } from "./confirm.js";
import { fill, h } from "./dom.js";
import { attempt, failure } from "./errors.js";
import { prizesForm } from "./hand-prizes.js";
import { netText, whenText } from "./hands-list.js";
import { profile } from "./profile.js";
import { solutionGrids } from "./solution.js";
import { drawStep } from "./table-views.js";
import { drawVerdict, gradeClass } from "./verdict.js";

/** @import {Replay, ReviewedDecision} from "../types/replies.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const backLink = () => h("a", { class: "button", href: "#hands" }, "All hands");

/**
 * The mistake that cost most. With none, the first decision.
 * @param {ReviewedDecision[]} decisions
 */
function worstOf(decisions) {
  const mistakes = decisions.map((it) => it.verdict).filter((verdict) => verdict.grade === "mistake");
  mistakes.sort((one, other) => (other.ev_lost ?? 0) - (one.ev_lost ?? 0));
  return mistakes.at(0) ?? decisions.at(0)?.verdict;
}

/**
 * @param {HTMLElement} root
 * @param {Replay} replay
 * @param {number} firstStep From 1. With 0, the hand opens at its worst decision.
 * @param {AbortSignal} signal
 */
function showReplay(root, replay, firstStep, signal) {
  const { entry, steps, log: lines, big_blind: blind } = replay;
  const table = h("div");
  const log = h("ol", { class: "log", tabindex: 0, "aria-label": "Action so far" });
  const jumps = h("div", { class: "row jumps", role: "group", "aria-label": "Your decisions" });
  const detail = h("div", { class: "stack", "aria-live": "polite" });
  const grids = h("div", { class: "stack grids" });
  const back = h("button", { onclick: () => move(-1) }, "← Back");
  const next = h("button", { onclick: () => move(1) }, "Next →");
  const place = h("span", { class: "muted" });
  /** @type {?ReviewedDecision[]} */
  let decisions = null;
  let current = 0;
  let hasMoved = firstStep > 0;

  /** @param {number} turn */
  const stepOf = (turn) => steps.findIndex((step) => step.turn === turn && step.acting === 0);

  /** @param {number} by */
  function move(by) {
    hasMoved = true;
    show(Math.max(0, Math.min(steps.length - 1, current + by)));
  }

  /** @param {number} index */
  function show(index) {
    current = index;
    if (hasMoved) keepPlace(root, addressOf(`hands/${entry.id}`, { step: index + 1 }));
    const step = steps[index];
    fill(table, drawStep(step, blind));
    fill(
      log,
      lines.slice(0, step.lines).map((line) => h("li", {}, line)),
    ).scrollTop = log.scrollHeight;
    fill(place, `Step ${index + 1} of ${steps.length}`);
    back.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index === steps.length - 1);
    if (!decisions) return;
    const chosen = decisions.findIndex(({ verdict }) => stepOf(verdict.turn) === index);
    [...jumps.children].forEach((button, which) => (button.ariaPressed = String(which === chosen)));
    const decision = decisions[chosen];
    const hint =
      decisions.length > 0
        ? "Pick one of your decisions, or step on to it."
        : "You had no decision in this hand.";
    fill(detail, decision ? drawVerdict(decision) : h("p", { class: "muted" }, hint));
    fill(grids, decision?.solution && solutionGrids(decision.solution));
  }

  /** @param {ReviewedDecision} decision */
  const jumpTo = ({ verdict }) =>
    h(
      "button",
      { class: gradeClass(verdict), onclick: () => move(stepOf(verdict.turn) - current) },
      h("small", {}, `${verdict.street} · ${gradeClass(verdict) ?? "no grade"}`),
      " ",
      verdict.played_label,
    );

  async function review() {
    fill(
      detail,
      h("p", { class: "muted" }, "Reviewing your decisions…"),
      h("progress", { "aria-label": "Reviewing" }),
    );
    try {
      decisions = await api("GET hands/{id}/review", null, String(entry.id), signal);
    } catch (error) {
      return fill(detail, failure(error, h("button", { onclick: review }, "Try again")));
    }
    fill(jumps, decisions.map(jumpTo));
    const worst = worstOf(decisions);
    show(worst && !hasMoved ? stepOf(worst.turn) : current);
  }

  async function remove() {
    const text = ["This deletes the hand, with its verdicts and drills. Your own files are not touched."];
    if (!(await confirm(root, { title: "Delete this hand?", text, yes: "Delete", no: "Keep" }))) return;
    await api("POST hands/delete", { filter: { profile: profile(), hand: entry.id }, count: 1 });
    location.replace("#hands");
  }

  /** @param {KeyboardEvent} event */
  function onArrow(event) {
    const isPlain =
      !(event.target instanceof HTMLInputElement) &&
      !event.altKey &&
      !event.metaKey &&
      !document.querySelector("dialog[open]");
    if (isPlain && ARROWS[event.key]) move(ARROWS[event.key]);
  }

  addEventListener("keydown", onArrow, { signal });
  const facts = [entry.source, whenText(entry), `Result ${netText(entry.net)}`].join(" · ");
  fill(
    root,
    h(
      "div",
      { class: "row spread hand-title" },
      h("div", {}, h("h1", {}, `Hand ${entry.number}`), h("p", { class: "muted" }, facts)),
      h("div", { class: "row" }, backLink(), h("button", { onclick: () => attempt(remove) }, "Delete…")),
    ),
    h(
      "div",
      { class: "columns hand" },
      h(
        "div",
        { class: "stack" },
        table,
        h("div", { class: "row spread stepper" }, back, place, next),
        log,
        replay.takes_prizes && prizesForm(replay, review),
      ),
      h("section", { class: "panel decisions" }, jumps, detail),
      grids,
    ),
  );
  scrollTo(0, 0);
  show(Math.max(0, Math.min(steps.length, firstStep) - 1));
  return review();
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function showHand(root, id, params, signal) {
  sessionStorage.setItem("last-hand", id);
  const step = parseInt(params.get("step") ?? "") || 0;
  const isOurs =
    /^\d{1,15}$/.test(id) && (await api("GET hands", { profile: profile(), hand: Number(id) })).fitting > 0;
  if (isOurs) await showReplay(root, await api("GET hands/{id}", null, id), step, signal);
  else
    fill(
      root,
      h(
        "section",
        { class: "panel" },
        failure("this profile has no such hand; it may have been deleted", backLink()),
      ),
    );
}
