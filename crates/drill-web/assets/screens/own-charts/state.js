// The player's own charts, from a file or pasted.

/** @import {EarlierCharts} from "../../../types/replies.js" */

/**
 * @typedef {object} ChartsState
 * @property {?string} saved It is null while the built-in charts are in use.
 * @property {string} text What is in the editor.
 * @property {boolean} isUnsaved
 * @property {EarlierCharts[]} earlier
 * @property {?{error: unknown}} problem
 */

/** @param {string} text A text area has only one kind of line break. */
const asTyped = (text) => text.replace(/\r\n?/g, "\n");

/** @type {(saved: ?string, draft: ?string) => ChartsState} */
export const firstState = (saved, draft) => ({
  saved,
  text: asTyped(draft ?? saved ?? ""),
  isUnsaved: draft !== null,
  earlier: [],
  problem: null,
});

/** @type {(state: ChartsState, text: string) => ChartsState} */
export const typed = (state, text) => ({ ...state, text, isUnsaved: text !== asTyped(state.saved ?? "") });

/** @type {(state: ChartsState, text: string) => ChartsState} It is about to be saved, so it is no draft. */
export const loaded = (state, text) => ({ ...state, text: asTyped(text) });
