// The coach at the practice table: a solve or a chart where one fits, and otherwise the estimate.
import { api } from "./api.js";
import { fill, h, headings, percent } from "./dom.js";
import { failure } from "./errors.js";
import { GRADERS, evText } from "./solution.js";
import { foldedVerdict, verdictOptions } from "./verdict.js";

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
  const [standing, ...notes] = verdict.notes;
  const ranges = verdict.is_estimate ? ", and is only an estimate" : "";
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
          verdictOptions(verdict, solution, null),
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
    const isPreflop = state.board.length === 0;
    if (state.has_solver_advice && !isPreflop)
      fill(root, waiting("Solving this pot… A new flop takes a few seconds."));
    const judged = state.has_solver_advice && (await api("GET tables/{id}/solver-advice", null, id, signal));
    const estimate = await api("GET tables/{id}/advice", null, id, signal);
    if (!judged || judged.verdict.best_index === null || judged.verdict.basis === "estimate")
      return fill(root, drawAdvice(estimate), h("p", { class: "muted" }, ESTIMATE));
    fill(
      root,
      drawSolverAdvice(judged),
      isPreflop && estimate.exploit && h("p", { class: "muted" }, estimate.exploit),
    );
    if (!state.has_exploit) return;
    const read = h("div", { class: "stack exploit" }, waiting("Solving against your read…"));
    root.append(read);
    fill(read, drawExploit(await api("GET tables/{id}/exploit", null, id, signal)));
  } catch (error) {
    const again = h("button", { onclick: () => askTheCoach(root, id, state, signal) }, "Try again");
    if (!signal.aborted) fill(root, failure(error, again));
  }
}

/** An estimate can agree with a play, and never calls one a mistake. */
const OPINIONS = { best: "coach agrees", acceptable: "reasonable", mistake: "coach differs" };

/** @param {Review} review */
const practiceLink = ({ topic, key }) =>
  topic &&
  h(
    "a",
    { href: `#drill?${new URLSearchParams({ subject: topic, ...(key && { key }) })}` },
    "Practise this kind of decision",
  );

/** @param {Review} review A chart knows nothing of the opponent, so the coach's word on the read stands beside it. */
const preflopRead = ({ street, advice: { exploit } }) =>
  street === "preflop" && exploit && h("p", { class: "muted" }, exploit);

/** @param {Review} review */
const drawReview = (review) =>
  h(
    "li",
    { class: "option" },
    h(
      "div",
      { class: "row spread" },
      h("strong", {}, `${review.played} (${review.street})`),
      h("span", { class: "tag" }, OPINIONS[review.grade]),
    ),
    h("small", { class: "muted" }, `No grade. ${ESTIMATE}`),
    drawAdvice(review.advice),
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
    fill(verdicts, waiting("Judging your decisions…"));
    try {
      const decisions = await api("GET tables/{id}/solver-reviews", null, id, signal);
      fill(
        verdicts,
        decisions.flatMap((decision, place) => [
          foldedVerdict(decision),
          decision.verdict.grade === "mistake" && practiceLink(reviews[solved[place]]),
        ]),
      );
    } catch (error) {
      if (!signal.aborted) fill(verdicts, failure(error, h("button", { onclick: solve }, "Try again")));
    }
  }

  if (solved.length > 0) solve();
  return (
    reviews.length > 0 && [
      h("h2", {}, "The coach's review"),
      solved.length > 0 && verdicts,
      ...solved.map((place) => preflopRead(reviews[place])),
      estimated.length > 0 && h("ul", { class: "options" }, estimated.map(drawReview)),
      h("p", { class: "muted" }, "Each decision is judged on what you knew at the time."),
    ]
  );
}
