// The judgment of one decision of a played hand.
import { addressOf } from "../shell/address.js";
import { h } from "../shell/dom.js";
import { evText } from "../shell/words.js";
import { footnotes, muted } from "./parts.js";
import { gradedOptions, studyLink } from "./solution.js";

/** @import {ReviewedDecision, Solution, Verdict} from "../../types/replies.js" */
/** @import {Child} from "../shell/dom.js" */

export const GRADES = { best: "Best play", acceptable: "Close enough", mistake: "Mistake" };

/** @param {Verdict} verdict An estimate's agreement is no grade to show. */
export const gradeClass = ({ grade, is_estimate: isEstimate }) => (isEstimate ? null : grade);

/** @param {Verdict} verdict */
function basisText(verdict) {
  const { grade, is_estimate: isEstimate, not_graded: cause } = verdict;
  if (!grade) return `Not graded: ${cause}.`;
  const grader = verdict.graded_by;
  return isEstimate ? `This is only an estimate, by ${grader}. No total counts it.` : `Graded by ${grader}.`;
}

/** @param {Verdict} verdict */
function gradeText({ grade, ev_lost: lost, is_estimate: isEstimate }) {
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
  key && h("a.button.primary", { href: addressOf("drill", { subject, key }) }, "Drill this");

/**
 * @param {ReviewedDecision} decision
 * @param {Child} [drill] The way to its drill, unless that is shown elsewhere.
 */
function verdictBody({ verdict, solution }, drill) {
  if (!solution) return [verdict.story && h("p", verdict.story)];
  const [standing, ...notes] = verdict.notes;
  const study = solution.study?.board && studyLink(solution);
  return [
    (drill || study) && h("div.row", drill, study),
    standing && h("p", standing),
    verdictOptions(verdict, solution, verdict.played_index),
    footnotes(notes),
  ];
}

/**
 * The grade, what it rests on, and every option.
 * @param {ReviewedDecision} decision
 */
export function drawVerdict(decision) {
  const { verdict } = decision;
  return [
    h("h2.verdict", { class: gradeClass(verdict) }, gradeText(verdict)),
    muted(basisText(verdict)),
    ...verdictBody(decision, drillButton(decision)),
  ];
}

/** @param {ReviewedDecision} decision It is one line, which opens to the whole verdict. */
export function foldedVerdict(decision) {
  const { verdict, key } = decision;
  const play = h("strong", `${verdict.played_label} (${verdict.street})`);
  const summary = h(
    "summary",
    play,
    " ",
    h("span.verdict", gradeText(verdict)),
    h("small.muted", basisText(verdict)),
  );
  const body = h("div.stack", verdictBody(decision));
  const details = h("details.option.folded-verdict", { class: gradeClass(verdict) }, summary, body);
  return h("div.stack", details, key && h("div.row", drillButton(decision)));
}
