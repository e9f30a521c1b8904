// All-in or fold at a tournament table. The server reads the amounts, so they stay as they are typed.

/** @import {SolvedTable, TournamentChoices, TournamentForm} from "../../../types/replies.js" */
/** @import {Outcome} from "../../shell/api.js" */

/**
 * @typedef {object} TournamentState
 * @property {TournamentChoices} choices
 * @property {TournamentForm} draft What the fields hold.
 * @property {TournamentForm} table What is solved, linked and drilled.
 * @property {TournamentForm} given The last draft that was not typed, for which the fields are drawn afresh.
 * @property {string} preset The name that its menu shows.
 * @property {string[]} benched The stacks of seats that have been taken away, which come back with them.
 * @property {boolean} isSolving
 * @property {boolean} isEdited Since the last solve was asked for.
 * @property {Outcome<SolvedTable>} solved
 * @property {number} seat
 * @property {number} decision Among the seat's ranges.
 */

const FIRST_PRESET = "bubble";

/** @param {?TournamentForm} form One from an address may have any shape. */
const isWhole = (form) =>
  Array.isArray(form?.stacks) && form.stacks.length > 1 && Array.isArray(form.payouts);

/** @type {(draft: TournamentForm) => TournamentForm} A blank prize is none. */
function finished(draft) {
  const prizes = draft.stacks.map((_, place) => draft.payouts[place]?.trim() ?? "");
  const paid = prizes.slice(0, prizes.findLastIndex(Boolean) + 1);
  return { ...draft, payouts: paid.map((prize) => prize || "0") };
}

/** @type {(choices: TournamentChoices, draft: TournamentForm) => string} It is empty for a player's own table. */
export const presetOf = ({ presets }, draft) =>
  presets.find(({ form }) => JSON.stringify(form) === JSON.stringify(finished(draft)))?.name ?? "";

/** @type {(choices: TournamentChoices, wishes: (?TournamentForm)[]) => TournamentState} */
export function firstState(choices, wishes) {
  const table = wishes.find(isWhole) ?? choices.presets.filter(({ name }) => name === FIRST_PRESET)[0].form;
  const form = { draft: table, table, given: table, preset: presetOf(choices, table), benched: [] };
  return { choices, ...form, isSolving: false, isEdited: false, solved: {}, seat: 0, decision: 0 };
}

/** @type {(state: TournamentState, changes: Partial<TournamentForm>) => TournamentState} */
export function edit(state, changes) {
  const draft = { ...state.draft, ...changes };
  return { ...state, draft, table: finished(draft), preset: presetOf(state.choices, draft), isEdited: true };
}

/** @type {(state: TournamentState, list: "stacks" | "payouts", place: number, text: string) => TournamentState} */
export function editAmount(state, list, place, text) {
  const amounts = [...state.draft[list]];
  amounts[place] = text;
  return edit(state, { [list]: amounts });
}

/** @type {(state: TournamentState, count: number) => TournamentState} The blinds keep their stacks. */
export function seatPlayers(state, count) {
  const known = [...state.benched, ...state.draft.stacks];
  const edited = edit(state, { stacks: [...Array(count).fill(known[0]), ...known].slice(-count) });
  return { ...edited, given: edited.draft, benched: known.slice(0, -count) };
}

/** @type {(state: TournamentState, preset: string, own: ?TournamentForm) => TournamentState} */
export function usePreset(state, preset, own) {
  const draft = {
    ...(state.choices.presets.find(({ name }) => name === preset)?.form ?? own ?? state.draft),
  };
  return { ...state, draft, table: finished(draft), given: draft, preset, benched: [] };
}

/** @type {(state: TournamentState, solved: Outcome<SolvedTable>) => TournamentState} */
export function withSolution(state, solved) {
  const seat = solved.reply?.seats.findIndex(({ ranges }) => ranges.length > 0) ?? 0;
  return { ...state, isSolving: false, solved, seat, decision: 0 };
}
