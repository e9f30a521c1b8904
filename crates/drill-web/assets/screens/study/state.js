// The tree of a spot, walked by action and by card.

/** @import {SolveProgress, StudyView} from "../../../types/replies.js" */
/** @import {StudySpot} from "../../../types/requests.js" */

/**
 * @typedef {object} StudyState
 * @property {StudySpot} spot
 * @property {?StudyView} view What is in sight stays until the next has been solved.
 * @property {?("form" | "tree" | "drill")} page
 * @property {boolean} isSolving
 * @property {boolean} isSlow A solve that answers at once shows no progress.
 * @property {?SolveProgress} progress
 * @property {?{wanted: StudySpot, error: unknown}} refusal
 */

export const NOT_SOLVING = { isSolving: false, isSlow: false, progress: null, refusal: null };

/** @type {(spot: StudySpot) => StudyState} */
export const firstState = (spot) => ({ spot, view: null, page: null, ...NOT_SOLVING });

/** @type {(state: StudyState, wanted: StudySpot, view: StudyView) => StudyState} */
export const solved = (state, wanted, view) => ({
  ...state,
  ...NOT_SOLVING,
  spot: { ...wanted, line: view.line },
  view,
  page: "tree",
});

/** @type {(spot: StudySpot, line: string) => StudySpot} The rest of a played hand stays while the line keeps to it. */
export function along(spot, line) {
  const steps = (/** @type {?string=} */ text) => (text ? text.split(", ") : []);
  const real = [...steps(spot.line), ...steps(spot.played)];
  const isOnTheLine = spot.hand && steps(line).every((step, place) => step === real[place]);
  return { ...spot, line, played: (isOnTheLine && real.slice(steps(line).length).join(", ")) || undefined };
}
