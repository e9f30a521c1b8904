// The drill screen: a question, an answer, and the next one.
import { chosenBy } from "../../shell/drill-link.js";
import { hasFilters } from "../../shell/spots.js";

/** @import {Answer, Prompt, Question, SubjectEntry} from "../../../types/replies.js" */
/** @import {SpotFilters} from "../../../types/requests.js" */
/** @import {Outcome} from "../../shell/api.js" */
/** @import {Practice} from "../../shell/drill-link.js" */
/** @import {Filters} from "../../shell/profile.js" */

/**
 * @typedef {{name: "opening"}
 *   | {name: "dealing", wanted: Practice}
 *   | {name: "refused", wanted: Practice, error: unknown}
 *   | {name: "asking", question: Question}
 *   | {name: "answered", answer: Answer}} Stage
 */
/**
 * @typedef {object} DrillState
 * @property {SubjectEntry[]} subjects
 * @property {Practice} linked What the address asked for.
 * @property {Practice} practice What deals the next drill.
 * @property {Practice} given The last filters that did not come from their row, which is drawn afresh for them.
 * @property {Stage} stage
 * @property {string} id The drill's.
 * @property {?Question} table The drill whose table is in sight. It stays while the next is dealt.
 * @property {boolean} isSending
 * @property {?{choice: number, error: unknown}} unsent An answer that failed.
 * @property {?SpotFilters} spot What the form of spots shows.
 * @property {boolean} isSpotInUse
 * @property {?Outcome<never>} trial The deal that the form of spots has asked for.
 */

/** @type {(subjects: SubjectEntry[], linked: Practice, saved: Filters) => DrillState} */
export function firstState(subjects, linked, saved) {
  const practice = chosenBy(linked, subjects) ? linked : saved;
  const drill = { id: "", table: null, isSending: false, unsent: null };
  const spots = { spot: null, isSpotInUse: false, trial: null };
  return { subjects, linked, practice, given: practice, stage: { name: "opening" }, ...drill, ...spots };
}

/**
 * Whether the chosen topics and street leave any solved spot to deal.
 * @param {Practice} wanted
 * @param {SubjectEntry[]} subjects
 */
export const allowsSpots = (wanted, subjects) =>
  subjects.some(
    ({ subject, kind, street }) =>
      kind === "spot" &&
      (wanted.subjects.length === 0 || wanted.subjects.includes(subject)) &&
      (!wanted.street || wanted.street === street),
  );

/** @type {(state: DrillState, changes: Partial<Practice>) => Practice} A link's skill ends with any change. */
export const practiceWith = ({ practice }, changes) => ({
  ...practice,
  key: null,
  leak: null,
  statistic: null,
  setting: null,
  ...changes,
});

/**
 * Drops the topics or the street, or both, where they would keep every solved spot from being dealt.
 * @type {(state: DrillState, spot: SpotFilters) => Practice}
 */
export function practiceWithSpot(state, spot) {
  const wanted = practiceWith(state, { spot });
  if (!hasFilters(spot)) return wanted;
  const choices = [wanted, { ...wanted, subjects: [] }, { ...wanted, street: null }];
  return choices.find((it) => allowsSpots(it, state.subjects)) ?? { ...wanted, subjects: [], street: null };
}

/** @type {(state: DrillState, wanted: Practice) => Practice} Spot filters are paused for any other drill. */
export const toDeal = ({ subjects }, wanted) =>
  allowsSpots(wanted, subjects) ? wanted : { ...wanted, spot: {} };

/** @param {DrillState} state The filters as their row can show them. */
export const rowFilters = ({ subjects, practice }) => ({
  subjects: subjects.map(({ subject }) => subject).filter((subject) => practice.subjects.includes(subject)),
  street: practice.street,
  difficulty: practice.difficulty?.toLowerCase() ?? null,
  dealing: practice.dealing,
});

/** @type {(state: DrillState, practice: Practice) => DrillState} */
export const replaceFilters = (state, practice) => ({ ...state, practice, given: { ...practice } });

/**
 * A linked spot shows the filters that dealt it, in place of the player's own.
 * @type {(state: DrillState, wanted: Practice, isSpot: boolean) => DrillState}
 */
function showSpot(state, wanted, isSpot) {
  const { spot } = isSpot ? wanted : state.practice;
  return { ...state, spot, isSpotInUse: isSpot, trial: spot === state.spot ? state.trial : null };
}

/** @type {(state: DrillState, wanted: Practice) => DrillState} */
export const dealing = (state, wanted) => ({
  ...showSpot(state, wanted, allowsSpots(wanted, state.subjects)),
  stage: { name: "dealing", wanted },
});

/** @type {(state: DrillState, wanted: Practice, outcome: Outcome<Prompt>) => DrillState} */
export function dealt(state, wanted, { reply, error }) {
  if (!reply) return { ...state, stage: { name: "refused", wanted, error }, table: null };
  const { id, question } = reply;
  const shown = showSpot(state, wanted, question.kind === "spot");
  return {
    ...shown,
    stage: { name: "asking", question },
    id,
    table: question,
    isSending: false,
    unsent: null,
  };
}

/** @type {(state: DrillState, choice: number, outcome: Outcome<Answer>) => DrillState} */
export function answered(state, choice, { reply, error }) {
  if (!reply) return { ...state, isSending: false, unsent: { choice, error } };
  return { ...state, isSending: false, stage: { name: "answered", answer: reply } };
}

/** @type {(state: DrillState, id: string, answer: Answer) => DrillState} Back or a reload has found it answered. */
export const reopened = (state, id, answer) => ({
  ...showSpot(state, state.practice, false),
  stage: { name: "answered", answer },
  id,
  table: answer.question,
});
