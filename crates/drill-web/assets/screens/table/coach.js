// The coach at the practice table: a solve or a chart where one fits, and otherwise the estimate.
import { addressOf } from "../../shell/address.js";
import { fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { evText, percent } from "../../shell/words.js";
import { keyed } from "../../widgets/fields.js";
import { folded, muted, solvingBar, tableParts, tableRow } from "../../widgets/parts.js";
import { foldedVerdict, verdictOptions } from "../../widgets/verdict.js";

/** @import {Advice, Exploit, Review, ReviewedDecision, TableState} from "../../../types/replies.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {Coaching, GameState} from "./state.js" */
/** @import {GameActions} from "./view.js" */

const ESTIMATE = "This is the coach's estimate, from rules of thumb. It is not a solver's answer.";
const TWO_SOLVES =
  "Each column of EVs has its own solve, so a small gap between them may be only their error.";

/** @param {string} words */
const waiting = (words) => [muted(words), solvingBar()];

/** @param {Advice} advice */
const drawAdvice = ({ text, reason, exploit }) => [
  h("p", h("strong", `Coach: ${text}. `), reason),
  exploit && muted(exploit),
];

/** @param {ReviewedDecision} advice Its best option counts as played. */
function drawSolverAdvice({ verdict, solution }) {
  const best = verdict.options[verdict.best_index ?? 0];
  const [standing, ...notes] = verdict.notes;
  const options = solution && [
    h("p", standing),
    verdictOptions(verdict, solution, null),
    muted(notes.join(" ")),
  ];
  return [
    h("p", h("strong", `Coach: ${best.label}. `), best.reason),
    muted(`This is from ${verdict.graded_by}${verdict.is_estimate ? ", and is only an estimate" : ""}.`),
    options && folded("Every option", h("div.stack", options)),
  ];
}

/** @param {?Exploit} exploit */
function drawExploit(exploit) {
  if (!exploit) return muted("This game is too large to solve against the read.");
  const { options, equilibrium, best_index: best, gain, cost, model } = exploit;
  const rows = options.map(({ label, frequency, ev, ev_if_right: ifRight }) =>
    tableRow(label, [percent(frequency), evText(ev), evText(ifRight)]),
  );
  const table = tableParts(["Option", "Solver", "EV", "EV if right"], rows);
  const none = "none. With this hand, no other play gains more than the solve's error.";
  const worth = `It gains ${evText(gain)} if the read is right, and costs ${evText(cost)} if the opponent plays the equilibrium.`;
  return [
    h("h3", "Against your read"),
    h("p", h("strong", "Equilibrium: "), `${equilibrium}.`),
    best === null
      ? h("p", h("strong", "Exploit: "), none)
      : h("p", h("strong", `Exploit: ${options[best].label}. `), worth),
    muted(model),
    folded("Each option against the read", h("table.figures", h("caption.muted", TWO_SOLVES), table)),
  ];
}

/** @type {(coaching: Coaching, table: TableState) => Content} */
function drawCoaching({ estimate, judged }, { board }) {
  if (!judged) return [drawAdvice(estimate), muted(ESTIMATE)];
  return [drawSolverAdvice(judged), board.length === 0 && estimate.exploit && muted(estimate.exploit)];
}

/** @type {(store: Store<GameState>, actions: GameActions) => HTMLElement} The advice on the learner's turn. */
export function coachPanel(store, { askTheCoach }) {
  const coach = h("div.stack.coach", { "aria-live": "polite" });
  const read = h("div.stack.exploit");
  store.watch(["table", "advice"], ({ table, advice }) => {
    if (!advice) fill(coach, keyed("H", "Ask the coach", askTheCoach));
    else if (advice.reply) fill(coach, drawCoaching(advice.reply, table));
    else if (advice.error) fill(coach, failure(advice.error, tryAgain(askTheCoach)));
    else fill(coach, waiting("Solving this pot… A new flop takes a few seconds."));
  });
  store.onChange(["exploit"], ({ exploit }) => {
    if (exploit?.reply !== undefined) fill(read, drawExploit(exploit.reply));
    else if (exploit) coach.append(fill(read, waiting("Solving against your read…")));
  });
  return coach;
}

/** An estimate can agree with a play, and never calls one a mistake. */
const OPINIONS = { best: "coach agrees", acceptable: "reasonable", mistake: "coach differs" };

/** @param {Review} review */
const practiceLink = ({ topic, key }) =>
  topic && h("a", { href: addressOf("drill", { subject: topic, key }) }, "Practise this kind of decision");

/** @param {Review} review A chart knows nothing of the opponent, so the coach's word on the read stands beside it. */
const preflopRead = ({ street, advice: { exploit } }) => street === "preflop" && exploit && muted(exploit);

/** @param {Review} review */
function drawReview({ played, street, grade, advice }) {
  const title = h("div.row.spread", h("strong", `${played} (${street})`), h("span.tag", OPINIONS[grade]));
  return h("li.option", title, h("small.muted", `No grade. ${ESTIMATE}`), drawAdvice(advice));
}

/** @type {(store: Store<GameState>, actions: GameActions) => HTMLElement} They come when they are ready. */
export function solverVerdicts(store, { judge }) {
  const list = h("div.options");
  store.watch(["verdicts"], ({ table, verdicts: { reply, error } }) => {
    const judged = reply?.map((decision, place) => [
      foldedVerdict(decision),
      decision.verdict.grade === "mistake" && practiceLink(table.reviews[table.solver_reviews[place]]),
    ]);
    fill(list, error ? failure(error, tryAgain(judge)) : (judged ?? waiting("Judging your decisions…")));
  });
  return list;
}

/** @type {(table: TableState, verdicts: HTMLElement) => Content} The review of a finished hand. */
export function drawReviews({ reviews, solver_reviews: solved }, verdicts) {
  if (reviews.length === 0) return null;
  const estimated = reviews.filter((_, place) => !solved.includes(place));
  return [
    h("h2", "The coach's review"),
    solved.length > 0 && verdicts,
    solved.map((place) => preflopRead(reviews[place])),
    estimated.length > 0 && h("ul.options", estimated.map(drawReview)),
    muted("Each decision is judged on what you knew at the time."),
  ];
}
