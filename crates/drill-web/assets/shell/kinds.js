// What kind a drill is, and who graded it.

/** @import {Question, Verdict} from "../../types/replies.js" */

/** @typedef {"topic" | "spot" | "chart" | "push-fold" | "mistake" | "study"} Kind */

const GRADERS = {
  solved: "the solver",
  quick: "a quick solve",
  "push-fold": "the solver",
  chart: "the chart",
  equity: "equity and price",
  rule: "the topic's rule",
  estimate: "the coach's estimate, which is not a solver",
};

/** @type {(subject: string) => Kind} For a link, a filter or a row of progress, which has no question. */
export function kindOfSubject(subject) {
  if (subject.startsWith("solved")) return "spot";
  if (subject.startsWith("my-")) return "mistake";
  if (subject === "preflop-charts") return "chart";
  return subject === "push-fold" || subject === "study" ? subject : "topic";
}

/** @param {Question} question */
export const kindOf = (question) => kindOfSubject(question.subject);

/** @param {Question | Verdict} graded As in "Graded by the chart". */
export const graderOf = (graded) => GRADERS[graded.basis ?? ("subject" in graded ? "rule" : "estimate")];
