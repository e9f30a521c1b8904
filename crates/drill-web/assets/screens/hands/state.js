// The hands screen: add histories, watch their verdicts arrive, and find the costly ones.

/** @import {HandList, ImportedHands, Leaks, WatchedFolder} from "../../../types/replies.js" */
/** @import {HandFilter} from "../../../types/requests.js" */
/** @import {Choices} from "./filters.js" */

/** @typedef {Partial<ImportedHands> & {unsent?: File}} FileResult */
/** @typedef {{files: File[], results: FileResult[]}} Batch The files that have no result yet are being sent. */
/** @typedef {Pick<HandList, "hands" | "fitting" | "page_size"> & {filter: HandFilter}} Page */
/**
 * @typedef {object} HandsState
 * @property {HandFilter} filter
 * @property {?Choices} choices
 * @property {WatchedFolder[]} watched
 * @property {?Page} page
 * @property {?{list: HandList, leaks: Leaks}} totals
 * @property {?Batch} batch
 */

const FILTER_TEXTS = [
  "source",
  "format",
  "stakes",
  "seat",
  "depth",
  "pot_kind",
  "from",
  "to",
  "mistake_on",
  "order",
];

/** @type {(params: URLSearchParams, profile: string) => HandsState} */
export function firstState(params, profile) {
  const filter = {
    ...Object.fromEntries([...params].filter(([name]) => FILTER_TEXTS.includes(name))),
    with_mistakes: params.get("with_mistakes") === "true",
    offset: Math.max(0, parseInt(params.get("offset") ?? "") || 0),
    profile,
  };
  return { filter, choices: null, watched: [], page: null, totals: null, batch: null };
}

/** @type {(state: HandsState, changes: object) => HandsState} Any other change goes back to the first page. */
export const filtered = (state, changes) => ({
  ...state,
  filter: { ...state.filter, offset: 0, ...changes },
});

/** @type {<T>(old: T, fresh: T) => T} */
export const unlessSame = (old, fresh) => (JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh);

/** @type {(state: HandsState, list: HandList, leaks: Leaks) => HandsState} What a poll finds unchanged is not redrawn. */
export function listed(state, list, leaks) {
  const { hands, fitting, page_size, sources, formats, stakes } = list;
  const page = unlessSame(state.page, { hands, fitting, page_size, filter: state.filter });
  return {
    ...state,
    choices: unlessSame(state.choices, { sources, formats, stakes }),
    page,
    totals: { list, leaks },
  };
}
