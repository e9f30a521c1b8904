// Draws a hand's table, its stepper and its verdicts.
import { fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { netText, whenText } from "../../shell/words.js";
import { markPressed } from "../../widgets/fields.js";
import { actionLog, drawStep, fillLog } from "../../widgets/game.js";
import { muted } from "../../widgets/parts.js";
import { solutionGrids } from "../../widgets/solution.js";
import { drawVerdict, gradeClass } from "../../widgets/verdict.js";
import { prizesForm } from "./prizes.js";
import { moveTo, stepOf } from "./state.js";

/** @import {ReviewedDecision} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {HandState} from "./state.js" */

/** @typedef {{review: () => void, remove: () => void, savePrizes: (prizes: string) => void}} HandActions */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const backLink = () => h("a.button", { href: "#hands" }, "All hands");

export const noSuchHand = () =>
  h("section.panel", failure("this profile has no such hand; it may have been deleted", backLink()));

/** @param {KeyboardEvent} event How many steps it moves. */
export function arrowSteps({ key, target, altKey, metaKey }) {
  const isTaken =
    target instanceof HTMLInputElement || altKey || metaKey || document.querySelector("dialog[open]");
  return isTaken ? 0 : (ARROWS[key] ?? 0);
}

/** @type {(store: Store<HandState>, review: () => void) => HTMLElement[]} */
function verdictPanels(store, review) {
  const jumps = h("div.row.jumps", { role: "group", "aria-label": "Your decisions" });
  const detail = h("div.stack", { "aria-live": "polite" });
  const grids = h("div.stack.grids");
  /** @param {ReviewedDecision} decision */
  const jumpTo = ({ verdict }) =>
    h(
      "button",
      { class: gradeClass(verdict), onclick: () => store.change(moveTo, stepOf(store.state, verdict)) },
      h("small", `${verdict.street} · ${gradeClass(verdict) ?? "no grade"}`),
      " ",
      verdict.played_label,
    );

  store.onChange(["review"], ({ review: { reply, error } }) => {
    if (reply) fill(jumps, reply.map(jumpTo));
    else if (error) fill(detail, failure(error, tryAgain(review)));
    else fill(detail, muted("Reviewing your decisions…"), h("progress", { "aria-label": "Reviewing" }));
  });
  store.onChange(["step", "decisions"], (state) => {
    const { decisions, step } = state;
    if (!decisions) return;
    const chosen = decisions.findIndex(({ verdict }) => stepOf(state, verdict) === step);
    const decision = decisions[chosen];
    const hint =
      decisions.length > 0
        ? "Pick one of your decisions, or step on to it."
        : "You had no decision in this hand.";
    markPressed(jumps.children, chosen);
    fill(detail, decision ? drawVerdict(decision) : muted(hint));
    fill(grids, decision?.solution && solutionGrids(decision.solution));
  });
  return [h("section.panel.decisions", jumps, detail), grids];
}

/** @type {(root: HTMLElement, store: Store<HandState>, actions: HandActions) => void} */
export function drawHand(root, store, { review, remove, savePrizes }) {
  const { entry, steps, log: lines, big_blind: blind, takes_prizes: takesPrizes } = store.state.replay;
  const table = h("div");
  const log = actionLog();
  const back = h("button", { onclick: () => store.change(moveTo, store.state.step - 1) }, "← Back");
  const next = h("button", { onclick: () => store.change(moveTo, store.state.step + 1) }, "Next →");
  const place = h("span.muted");
  const facts = [entry.source, whenText(entry), `Result ${netText(entry.net)}`].join(" · ");
  const title = h("div", h("h1", `Hand ${entry.number}`), muted(facts));
  const tools = h("div.row", backLink(), h("button", { onclick: remove }, "Delete…"));
  const stepper = h("div.row.spread.stepper", back, place, next);
  const replay = h("div.stack", table, stepper, log, takesPrizes && prizesForm(store, savePrizes));
  fill(
    root,
    h("div.row.spread.hand-title", title, tools),
    h("div.columns.hand", replay, verdictPanels(store, review)),
  );
  scrollTo(0, 0);
  store.watch(["step"], ({ step }) => {
    fill(table, drawStep(steps[step], blind));
    fillLog(log, lines.slice(0, steps[step].lines));
    fill(place, `Step ${step + 1} of ${steps.length}`);
    back.ariaDisabled = String(step === 0);
    next.ariaDisabled = String(step === steps.length - 1);
  });
}
