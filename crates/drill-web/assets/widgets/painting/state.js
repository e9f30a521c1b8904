// A range that is painted from memory. An action is its place among the sheet's.

/** @import {Difference, RangeSheet} from "../../../types/replies.js" */

/**
 * @typedef {object} PaintingState
 * @property {RangeSheet} sheet
 * @property {number} brush
 * @property {number[]} painted The action of each cell.
 * @property {?Difference} difference Once the painting has been checked.
 */

/** The most passive action, with which a painting starts. */
const BLANK = 0;

/** @type {(sheet: RangeSheet, draft: string) => PaintingState} A draft has a digit for each cell. */
export function firstState(sheet, draft) {
  const painted = sheet.cells.map(({ mix }, place) => {
    const action = Number(draft[place]);
    return mix.length > 0 && action < sheet.actions.length ? action : BLANK;
  });
  return { sheet, brush: sheet.actions.length - 1, painted, difference: null };
}

/** @type {(state: PaintingState, place: number, action: number) => PaintingState} */
export function paintCell(state, place, action) {
  const isFixed = state.difference || state.sheet.cells[place].mix.length === 0;
  if (isFixed || state.painted[place] === action) return state;
  return { ...state, painted: state.painted.with(place, action) };
}

/** @type {(state: PaintingState, difference: Difference) => PaintingState} */
export const checked = (state, difference) => (state.difference ? state : { ...state, difference });
