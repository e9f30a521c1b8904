// Hands dealt from a study's decision.

/** @import {StudyDrill} from "../../../types/replies.js" */
/** @import {Outcome} from "../../shell/api.js" */

/** @typedef {{drill?: string, choice?: number}} DrillPlace The seed of the hand in sight, and any answer to it. */
/**
 * @typedef {object} StudyDrillState
 * @property {Outcome<StudyDrill>} deal
 * @property {?number} choice
 * @property {number} answers
 * @property {number} rightAnswers
 */

/** @type {StudyDrillState} */
export const FIRST_STATE = { deal: {}, choice: null, answers: 0, rightAnswers: 0 };

/** @type {(state: StudyDrillState, choice: number) => StudyDrillState} Only a hand's first answer counts. */
export function answered(state, choice) {
  const option = state.deal.reply?.solution.options[choice];
  if (!option || state.choice !== null) return state;
  const byTheRule = state.deal.reply?.by_the_rule ?? null;
  const isRight = byTheRule === null ? option.grade !== "mistake" : choice === byTheRule;
  const rightAnswers = state.rightAnswers + Number(isRight);
  return { ...state, choice, answers: state.answers + 1, rightAnswers };
}

/** @type {(state: StudyDrillState, deal: Outcome<StudyDrill>, choice?: number) => StudyDrillState} */
export function dealt(state, deal, choice) {
  const asking = { ...state, deal, choice: null };
  return choice === undefined ? asking : answered(asking, choice);
}

/** @type {(params: URLSearchParams) => DrillPlace} */
export function placeIn(params) {
  const drill = params.get("drill") ?? "";
  const choice = params.has("choice") ? Number(params.get("choice")) : undefined;
  return /^\d+$/.test(drill) ? { drill, choice } : {};
}
