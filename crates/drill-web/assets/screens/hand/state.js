// One stored hand, stepped through on the table, with the verdict on each decision.

/** @import {Replay, ReviewedDecision, Verdict} from "../../../types/replies.js" */
/** @import {Outcome} from "../../shell/api.js" */

/**
 * @typedef {object} HandState
 * @property {Replay} replay
 * @property {number} step From 0.
 * @property {boolean} hasMoved Until the learner moves, a review opens the hand at its worst decision.
 * @property {?ReviewedDecision[]} decisions
 * @property {Outcome<ReviewedDecision[]>} review The latest request for them.
 * @property {?string} prizes
 * @property {Outcome<{hands: number}>} saving What came of saving them.
 */

/** @type {(replay: Replay, step: number) => number} */
const within = ({ steps }, step) => Math.max(0, Math.min(steps.length - 1, step));

/** @type {(replay: Replay, linked: number) => HandState} A link counts its step from 1, and has 0 for none. */
export const firstState = (replay, linked) => ({
  replay,
  step: within(replay, linked - 1),
  hasMoved: linked > 0,
  decisions: null,
  review: {},
  prizes: replay.prizes,
  saving: {},
});

/** @type {(state: HandState, verdict: Verdict) => number} */
export const stepOf = ({ replay }, { turn }) =>
  replay.steps.findIndex((step) => step.turn === turn && step.acting === 0);

/** @type {(state: HandState, step: number) => HandState} */
export const moveTo = (state, step) => ({ ...state, step: within(state.replay, step), hasMoved: true });

/**
 * The mistake that cost most. With none, the first decision.
 * @param {ReviewedDecision[]} decisions
 */
function worstOf(decisions) {
  const mistakes = decisions.map((it) => it.verdict).filter((verdict) => verdict.grade === "mistake");
  mistakes.sort((one, other) => (other.ev_lost ?? 0) - (one.ev_lost ?? 0));
  return mistakes.at(0) ?? decisions.at(0)?.verdict;
}

/** @type {(state: HandState, review: Outcome<ReviewedDecision[]>) => HandState} */
export function reviewed(state, review) {
  if (!review.reply) return { ...state, review };
  const worst = worstOf(review.reply);
  return {
    ...state,
    review,
    decisions: review.reply,
    step: worst && !state.hasMoved ? stepOf(state, worst) : state.step,
  };
}
