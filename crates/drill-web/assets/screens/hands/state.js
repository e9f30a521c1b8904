// The hands screen: add histories, watch their verdicts arrive, and find the costly ones.

/** @import {HandList, ImportedHands, Leaks} from "../../../types/replies.js" */
/** @import {HandFilter} from "../../../types/requests.js" */

/** @typedef {Partial<ImportedHands> & {unsent?: File}} FileResult */
/** @typedef {{files: File[], results: FileResult[]}} Batch The files that have no result yet are being sent. */
/** @typedef {Pick<HandList, "hands" | "fitting" | "page_size"> & {filter: HandFilter}} Page */
/**
 * @typedef {object} HandsState
 * @property {HandFilter} filter
 * @property {?string[]} sources
 * @property {?Page} page
 * @property {?{list: HandList, leaks: Leaks}} totals
 * @property {?Batch} batch
 */

const FILTER_TEXTS = ["source", "seat", "pot_kind", "mistake_on", "order"];

/** @type {(params: URLSearchParams, profile: string) => HandsState} */
export function firstState(params, profile) {
  const filter = {
    ...Object.fromEntries([...params].filter(([name]) => FILTER_TEXTS.includes(name))),
    with_mistakes: params.get("with_mistakes") === "true",
    offset: Math.max(0, parseInt(params.get("offset") ?? "") || 0),
    profile,
  };
  return { filter, sources: null, page: null, totals: null, batch: null };
}

/** @type {(state: HandsState, changes: object) => HandsState} Any other change goes back to the first page. */
export const filtered = (state, changes) => ({
  ...state,
  filter: { ...state.filter, offset: 0, ...changes },
});

/** @type {<T>(old: T, fresh: T) => T} */
const unlessSame = (old, fresh) => (JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh);

/** @type {(state: HandsState, list: HandList, leaks: Leaks) => HandsState} What a poll finds unchanged is not redrawn. */
export function listed(state, list, leaks) {
  const { hands, fitting, page_size, sources } = list;
  const page = unlessSame(state.page, { hands, fitting, page_size, filter: state.filter });
  return { ...state, sources: unlessSame(state.sources, sources), page, totals: { list, leaks } };
}
