// The coach at the practice table: the solver in a heads-up pot, and otherwise the estimate.
import { api, solverApi } from "./api.js";
import { fill, h, headings, percent } from "./dom.js";
import { failure } from "./errors.js";
import { GRADERS, evText, gradedOptions } from "./solution.js";
import { foldedVerdict } from "./verdict.js";

/** @import {Advice, Exploit, Review, ReviewedDecision, TableState} from "../types/replies.js" */

const ESTIMATE = "This is the coach's estimate, from rules of thumb. It is not a solver's answer.";
const TWO_SOLVES =
  "Each column of EVs has its own solve, so a small gap between them may be only their error.";

/** @param {string} words */
const waiting = (words) => [h("p", { class: "muted" }, words), h("progress", { "aria-label": "Solving" })];

/** @param {Advice} advice */
const drawAdvice = ({ text, reason, exploit }) => [
  h("p", {}, h("strong", {}, `Coach: ${text}. `), reason),
  exploit && h("p", { class: "muted" }, exploit),
];

/** @param {ReviewedDecision} advice Its best option counts as played. */
function drawSolverAdvice({ verdict, solution }) {
  const best = verdict.options[verdict.best_index ?? 0];
  const question = { options: verdict.options.map((option) => option.label) };
  const [standing, ...notes] = verdict.notes;
  const ranges = verdict.is_estimate && verdict.basis !== "estimate" ? ", on estimated ranges" : "";
  return [
    h("p", {}, h("strong", {}, `Coach: ${best.label}. `), best.reason),
    h("p", { class: "muted" }, `This is from ${GRADERS[verdict.basis ?? "estimate"]}${ranges}.`),
    solution &&
      h(
        "details",
        {},
        h("summary", {}, "Every option"),
        h(
          "div",
          { class: "stack" },
          h("p", {}, standing),
          gradedOptions({ question, solution, choice: null }),
          h("p", { class: "muted" }, notes.join(" ")),
        ),
      ),
  ];
}

/** @param {?Exploit} exploit */
function drawExploit(exploit) {
  if (!exploit) return [h("p", { class: "muted" }, "This game is too large to solve against the read.")];
  const { options, equilibrium, best_index: best, gain, cost, model } = exploit;
  const rows = options.map(({ label, frequency, ev, ev_if_right: ifRight }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, percent(frequency)),
      h("td", {}, evText(ev)),
      h("td", {}, evText(ifRight)),
    ),
  );
  return [
    h("h3", {}, "Against your read"),
    h("p", {}, h("strong", {}, "Equilibrium: "), `${equilibrium}.`),
    best === null
      ? h(
          "p",
          {},
          h("strong", {}, "Exploit: "),
          "none. With this hand, no other play gains more than the solve's error.",
        )
      : h(
          "p",
          {},
          h("strong", {}, `Exploit: ${options[best].label}. `),
          `It gains ${evText(gain)} if the read is right, and costs ${evText(cost)} if the opponent plays the equilibrium.`,
        ),
    h("p", { class: "muted" }, model),
    h(
      "details",
      {},
      h("summary", {}, "Each option against the read"),
      h(
        "table",
        { class: "figures" },
        h("caption", { class: "muted" }, TWO_SOLVES),
        headings(["Option", "Solver", "EV", "EV if right"]),
        h("tbody", {}, rows),
      ),
    ),
  ];
}

/**
 * Fills an element with the coach's advice on the learner's turn.
 * @param {HTMLElement} root
 * @param {string} id The table's.
 * @param {TableState} state
 * @param {AbortSignal} signal It fires when the table moves on.
 */
export async function askTheCoach(root, id, state, signal) {
  try {
    if (!state.has_solver_advice)
      return fill(
        root,
        drawAdvice(await api("GET tables/{id}/advice", null, id, signal)),
        h("p", { class: "muted" }, ESTIMATE),
      );
    fill(root, waiting("Solving this pot… A new flop takes a few seconds."));
    fill(root, drawSolverAdvice(await solverApi("GET tables/{id}/solver-advice", null, id, signal)));
    if (!state.has_exploit) return;
    const read = h("div", { class: "stack exploit" }, waiting("Solving against your read…"));
    root.append(read);
    fill(read, drawExploit(await solverApi("GET tables/{id}/exploit", null, id, signal)));
  } catch (error) {
    const again = h("button", { onclick: () => askTheCoach(root, id, state, signal) }, "Try again");
    if (!signal.aborted) fill(root, failure(error, again));
  }
}

/** @param {Review} review */
const drawReview = ({ street, played, grade, advice, topic, key, sizing }) =>
  h(
    "li",
    { class: `option ${grade}` },
    h(
      "div",
      { class: "row spread" },
      h("strong", {}, `${played} (${street})`),
      h("span", { class: "tag" }, grade),
    ),
    h("small", { class: "muted" }, `Graded by ${GRADERS.estimate}.`),
    sizing && h("p", {}, sizing),
    drawAdvice(advice),
    topic &&
      h(
        "a",
        { href: `#drill?${new URLSearchParams({ subject: topic, ...(key && { key }) })}` },
        "Practise this decision",
      ),
  );

/**
 * The review of a finished hand. The solver's verdicts come when they are ready.
 * @param {string} id The table's.
 * @param {TableState} state
 * @param {AbortSignal} signal It fires when the table moves on.
 */
export function drawReviews(id, { reviews, solver_reviews: solved }, signal) {
  const estimated = reviews.filter((_, place) => !solved.includes(place));
  const verdicts = h("div", { class: "options" });

  async function solve() {
    fill(verdicts, waiting("The solver is judging your heads-up decisions…"));
    try {
      fill(
        verdicts,
        (await solverApi("GET tables/{id}/solver-reviews", null, id, signal)).map(foldedVerdict),
      );
    } catch (error) {
      if (!signal.aborted) fill(verdicts, failure(error, h("button", { onclick: solve }, "Try again")));
    }
  }

  if (solved.length > 0) solve();
  return (
    reviews.length > 0 && [
      h("h2", {}, "The coach's review"),
      estimated.length > 0 && h("ul", { class: "options" }, estimated.map(drawReview)),
      solved.length > 0 && verdicts,
      h("p", { class: "muted" }, "Each decision is judged on what you knew at the time."),
    ]
  );
}
