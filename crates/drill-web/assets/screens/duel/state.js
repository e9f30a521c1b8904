// Whole hands against the solver.
import { counted, evText, netText } from "../../shell/words.js";

/** @import {DuelScore, DuelState} from "../../../types/replies.js" */
/** @import {Action} from "../../../types/requests.js" */

/**
 * @typedef {object} SessionState
 * @property {DuelState} duel
 * @property {string} feedback Whether a verdict is shown `now` or `later`.
 * @property {?{error?: unknown, retry?: () => void}} pause A move on its way, or the request that failed.
 */

/** @type {(duel: DuelState, feedback: ?string) => SessionState} */
export const firstState = (duel, feedback) => ({ duel, feedback: feedback ?? "now", pause: null });

/** @param {SessionState} state */
export const shownVerdicts = ({ duel, feedback }) =>
  duel.is_over || feedback === "now" ? duel.decisions : [];

/** @type {(duel: DuelState, action?: Action) => boolean} Whether the solve of the learner's street holds this action. */
export function isInTheTree({ controls: offered }, action) {
  if (typeof action !== "object") return action !== undefined;
  const { presets = [], most = 0 } = offered?.raise ?? {};
  return presets.some(({ total }) => total < most && total === action.raise_to);
}

/** @param {DuelScore} score */
export const scoreText = ({ hands, mistakes, not_counted: ungraded, ev_lost_per_hand: perHand, net }) =>
  hands === 0
    ? "No hand is finished yet."
    : `${counted(mistakes, "mistake")} in ${counted(hands, "hand")}${ungraded > 0 ? `, and ${counted(ungraded, "decision")} not graded` : ""}. EV lost: ${evText(perHand)} a hand, which leaves out any mistake against a chart, since a chart has no EVs. Result: ${netText(net)}.`;
