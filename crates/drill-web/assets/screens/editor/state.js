// The seat editor.
import { PRESETS, USUAL_STACK, botsOf, extraBot } from "./seats.js";

/** @import {SeatConfig, TableConfig} from "../../../types/requests.js" */

/**
 * @typedef {object} EditorState
 * @property {TableConfig} config
 * @property {{index: number, takesFocus: boolean}} pick The bot in the form, which each new pick draws afresh.
 * @property {?SeatConfig[]} replaced The player's own seats, which a preset has replaced.
 * @property {boolean} isOpening
 * @property {unknown} error Why the table did not open.
 */

/** @type {(saved: ?TableConfig) => EditorState} */
export const firstState = (saved) => ({
  config: saved ?? { bots: botsOf(PRESETS["Mixed table"]), stack: USUAL_STACK, visibility: "reads" },
  pick: { index: 0, takesFocus: false },
  replaced: null,
  isOpening: false,
  error: null,
});

/** @type {(state: EditorState, changes: Partial<TableConfig>) => EditorState} */
export const editTable = (state, changes) => ({
  ...state,
  config: { ...state.config, ...changes },
  error: null,
});

/** @type {(state: EditorState, index: number, takesFocus: boolean) => EditorState} */
export const pickSeat = (state, index, takesFocus) => ({
  ...state,
  pick: { index, takesFocus },
  error: null,
});

/** @type {(state: EditorState, changes: Partial<SeatConfig>) => EditorState} */
export function editSeat(state, changes) {
  const { config, pick } = state;
  return editTable(state, { bots: config.bots.with(pick.index, { ...config.bots[pick.index], ...changes }) });
}

/** @param {EditorState} state */
export function addSeat(state) {
  const { bots } = state.config;
  return pickSeat(editTable(state, { bots: [...bots, extraBot(bots)] }), bots.length, true);
}

/** @param {EditorState} state */
export const removeSeat = (state) =>
  pickSeat(editTable(state, { bots: state.config.bots.toSpliced(state.pick.index, 1) }), 0, true);

/** @type {(state: EditorState, preset: string) => EditorState} */
export function usePreset(state, preset) {
  const { bots } = state.config;
  const isPreset = Object.values(PRESETS).some((it) => JSON.stringify(botsOf(it)) === JSON.stringify(bots));
  const replaced = isPreset ? state.replaced : bots;
  return pickSeat(editTable({ ...state, replaced }, { bots: botsOf(preset) }), 0, false);
}

/** @param {EditorState} state */
export const undoPreset = (state) =>
  pickSeat(editTable({ ...state, replaced: null }, { bots: state.replaced ?? state.config.bots }), 0, false);
