// The judgment of one decision of a played hand.
import { addressOf } from "./address.js";
import { h } from "./dom.js";
import { GRADERS, evText, gradedOptions } from "./solution.js";
import { studyLink } from "./study-link.js";

/** @import {ReviewedDecision, Solution, Verdict} from "../types/replies.js" */
/** @import {Child} from "./dom.js" */

export const GRADES = { best: "Best play", acceptable: "Close enough", mistake: "Mistake" };

/** @param {Verdict} verdict An estimate's agreement is no grade to show. */
export const gradeClass = ({ grade, is_estimate: isEstimate }) => (isEstimate ? null : grade);

/** @param {Verdict} verdict */
function basisText({ basis, grade, is_estimate: isEstimate, not_graded: cause }) {
  if (!grade) return `Not graded: ${cause}.`;
  const grader = GRADERS[basis ?? "estimate"];
  return isEstimate ? `This is only an estimate, by ${grader}. No total counts it.` : `Graded by ${grader}.`;
}

/** @param {Verdict} verdict */
export function gradeText({ grade, ev_lost: lost, is_estimate: isEstimate }) {
  if (!grade) return "No grade";
  if (isEstimate) return "No fault found";
  return GRADES[grade] + (lost ? `: ${evText(lost)} lost` : "");
}

/**
 * Each option, with the verdict's own grade. Where the play has none, no other is called better.
 * @param {Verdict} verdict
 * @param {Solution} solution
 * @param {?number} choice
 */
export function verdictOptions({ options, grade }, solution, choice) {
  const question = { options: options.map((option) => option.label) };
  const grades = options.map((option) => (grade ? option.grade : null));
  return gradedOptions({ question, solution, choice, grades }, "you played");
}

/** @param {ReviewedDecision} decision */
const drillButton = ({ subject, key }) =>
  key && h("a", { class: "button primary", href: addressOf("drill", { subject, key }) }, "Drill this");

/**
 * @param {ReviewedDecision} decision
 * @param {Child} [drill] The way to its drill, unless that is shown elsewhere.
 */
function verdictBody({ verdict, solution }, drill) {
  if (!solution) return [verdict.story && h("p", {}, verdict.story)];
  const [standing, ...notes] = verdict.notes;
  const study = solution.study?.board && studyLink(solution);
  return [
    (drill || study) && h("div", { class: "row" }, drill, study),
    standing && h("p", {}, standing),
    verdictOptions(verdict, solution, verdict.played_index),
    notes.length > 0 && h("p", { class: "muted" }, notes.join(" ")),
  ];
}

/**
 * The grade, what it rests on, and every option.
 * @param {ReviewedDecision} decision
 */
export function drawVerdict(decision) {
  const { verdict } = decision;
  return [
    h("h2", { class: `verdict ${gradeClass(verdict) ?? ""}` }, gradeText(verdict)),
    h("p", { class: "muted" }, basisText(verdict)),
    ...verdictBody(decision, drillButton(decision)),
  ];
}

/**
 * A decision in one line, which opens to the whole verdict.
 * @param {ReviewedDecision} decision
 */
export const foldedVerdict = (decision) =>
  h(
    "div",
    { class: "stack" },
    h(
      "details",
      { class: `option folded-verdict ${gradeClass(decision.verdict) ?? ""}` },
      h(
        "summary",
        {},
        h("strong", {}, `${decision.verdict.played_label} (${decision.verdict.street})`),
        " ",
        h("span", { class: "verdict" }, gradeText(decision.verdict)),
        h("small", { class: "muted" }, basisText(decision.verdict)),
      ),
      h("div", { class: "stack" }, verdictBody(decision)),
    ),
    decision.key && h("div", { class: "row" }, drillButton(decision)),
  );
