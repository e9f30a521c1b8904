// Hands against the bots, with reads and the coach.

/** @import {Advice, Exploit, ReviewedDecision, TableState} from "../../../types/replies.js" */
/** @import {Outcome} from "../../shell/api.js" */

/** @typedef {{estimate: Advice, judged: ?ReviewedDecision}} Coaching The solve or chart, where one fits. */
/**
 * @typedef {object} GameState
 * @property {TableState} table
 * @property {string} speed
 * @property {boolean} isLeaving The bots wait while the learner is asked.
 * @property {?{error: unknown, retry: () => void}} stop What has stopped the table.
 * @property {?Outcome<Coaching>} advice
 * @property {?Outcome<?Exploit>} exploit
 * @property {Outcome<ReviewedDecision[]>} verdicts The solver's, on a finished hand.
 */

/** Once the learner has folded, the rest of the hand goes by this many times faster. */
const SPEED_WHEN_FOLDED = 3;

/** @type {(table: TableState, speed: string) => GameState} */
export const firstState = (table, speed) => ({
  table,
  speed,
  isLeaving: false,
  stop: null,
  advice: null,
  exploit: null,
  verdicts: {},
});

/** @type {(state: GameState, table: TableState) => GameState} What the coach has said ends with the turn. */
export const movedOn = ({ speed, isLeaving }, table) => ({ ...firstState(table, speed), isLeaving });

/** @param {GameState} state The same turn is taken up afresh. */
export const resumed = (state) => movedOn(state, { ...state.table });

/** @type {(state: GameState, changes: {speed: string} | {isLeaving: false}) => GameState} A bot's clock starts again. */
export const paced = (state, changes) => ({ ...(state.table.thinking ? resumed(state) : state), ...changes });

/** @param {GameState} state How long the thinking bot will take. It is null if none is thinking. */
export function waitMs({ table: { thinking, seats }, speed, stop }) {
  if (!thinking || stop) return null;
  return thinking.think_ms / Number(speed) / (seats[0].is_active ? 1 : SPEED_WHEN_FOLDED);
}

/** @type {(estimate: Advice, judged: ?ReviewedDecision) => Coaching} */
export function coaching(estimate, judged) {
  const isSound = judged && judged.verdict.best_index !== null && judged.verdict.basis !== "estimate";
  return { estimate, judged: isSound ? judged : null };
}
