// The judgment of one decision of a played hand.
import { h } from "./dom.js";
import { GRADERS, evText, gradedOptions } from "./solution.js";

/** @import {ReviewedDecision, Verdict} from "../types/replies.js" */

export const GRADES = { best: "Best play", acceptable: "Close enough", mistake: "Mistake" };

/** @param {Verdict} verdict */
export const playedLabel = ({ options, played_index: played }) => (played === null ? "Not graded" : options[played].label);

/** @param {Verdict} verdict */
function basisText({ basis, is_estimate: isEstimate }) {
  const grader = `Graded by ${GRADERS[basis ?? "estimate"]}`;
  if (!isEstimate) return `${grader}.`;
  return `${grader}${basis === "estimate" ? "" : ", on estimated ranges"}. It is not counted in EV lost.`;
}

/** @param {Verdict} verdict */
export function gradeText({ grade, ev_lost: lost, is_estimate: isEstimate }) {
  if (!grade) return "Not graded";
  if (grade !== "mistake") return GRADES[grade];
  if (isEstimate) return lost === null ? "Likely mistake" : `Likely mistake: about ${evText(lost)} lost`;
  return lost === null ? "Mistake" : `Mistake: ${evText(lost)} lost`;
}

/**
 * The grade, what it rests on, and every option.
 * @param {ReviewedDecision} decision
 * @param {HTMLElement[]} ways The links that lead on from it.
 */
export function drawVerdict({ verdict, solution, subject, key }, ...ways) {
  if (!solution) return [h("p", {}, `Not graded: ${verdict.not_graded}.`)];
  const question = { options: verdict.options.map((option) => option.label) };
  const [standing, ...notes] = verdict.notes;
  const drill = key && h("a", { class: "button primary", href: `#drill?${new URLSearchParams({ subject, key })}` }, "Drill this");
  return [
    h("h2", { class: `verdict ${verdict.grade}` }, gradeText(verdict)),
    h("p", { class: "muted" }, basisText(verdict)),
    (drill || ways.length > 0) && h("div", { class: "row" }, drill, ways),
    standing && h("p", {}, standing),
    gradedOptions({ question, solution, choice: verdict.played_index }, "you played"),
    notes.length > 0 && h("p", { class: "muted" }, notes.join(" ")),
  ];
}
