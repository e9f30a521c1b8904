// The judgment of one decision of a played hand.
import { h } from "./dom.js";
import { GRADERS, evText, gradedOptions } from "./solution.js";
import { studyLink } from "./study-link.js";

/** @import {ReviewedDecision, Verdict} from "../types/replies.js" */

export const GRADES = { best: "Best play", acceptable: "Close enough", mistake: "Mistake" };

/** @param {Verdict} verdict */
export const playedLabel = ({ options, played_index: played }) =>
  played === null ? "Not graded" : options[played].label;

/** @param {Verdict} verdict */
function basisText({ basis, is_estimate: isEstimate }) {
  const grader = `Graded by ${GRADERS[basis ?? "estimate"]}`;
  if (!isEstimate) return `${grader}.`;
  return `${grader}${basis === "estimate" ? "" : ", on estimated ranges"}. It is not counted in EV lost.`;
}

/** @param {Verdict} verdict */
export function gradeText({ grade, ev_lost: lost, is_estimate: isEstimate }) {
  if (!grade) return "Not graded";
  if (grade !== "mistake") return GRADES[grade] + (lost && !isEstimate ? `: ${evText(lost)} lost` : "");
  if (isEstimate) return lost === null ? "Likely mistake" : `Likely mistake: about ${evText(lost)} lost`;
  return lost === null ? "Mistake" : `Mistake: ${evText(lost)} lost`;
}

/** @param {ReviewedDecision} decision */
function verdictBody({ verdict, solution, subject, key }) {
  if (!solution) return [h("p", {}, `Not graded: ${verdict.not_graded}.`)];
  const question = { options: verdict.options.map((option) => option.label) };
  const [standing, ...notes] = verdict.notes;
  const drill =
    key &&
    h(
      "a",
      { class: "button primary", href: `#drill?${new URLSearchParams({ subject, key })}` },
      "Drill this",
    );
  const study = solution.study?.board && studyLink(solution);
  return [
    (drill || study) && h("div", { class: "row" }, drill, study),
    standing && h("p", {}, standing),
    gradedOptions({ question, solution, choice: verdict.played_index }, "you played"),
    notes.length > 0 && h("p", { class: "muted" }, notes.join(" ")),
  ];
}

/**
 * The grade, what it rests on, and every option.
 * @param {ReviewedDecision} decision
 */
export function drawVerdict(decision) {
  const { verdict, solution } = decision;
  return [
    solution && h("h2", { class: `verdict ${verdict.grade}` }, gradeText(verdict)),
    solution && h("p", { class: "muted" }, basisText(verdict)),
    ...verdictBody(decision),
  ];
}

/**
 * A decision in one line, which opens to the whole verdict.
 * @param {ReviewedDecision} decision
 */
export const foldedVerdict = (decision) =>
  h(
    "details",
    { class: `option folded-verdict ${decision.verdict.grade}` },
    h(
      "summary",
      {},
      h("strong", {}, `${playedLabel(decision.verdict)} (${decision.verdict.street})`),
      " ",
      h("span", { class: "verdict" }, gradeText(decision.verdict)),
      h("small", { class: "muted" }, basisText(decision.verdict)),
    ),
    h("div", { class: "stack" }, verdictBody(decision)),
  );
