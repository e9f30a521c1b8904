// A place in a solved preflop game. The server reads the amounts, so they stay as they are typed.
import { addressOf } from "../../shell/address.js";

/** @import {NamedGame, PreflopForm, PreflopProgress, PreflopView} from "../../../types/replies.js" */

/** @typedef {{game: PreflopForm, line: string}} Place */
/**
 * @typedef {object} PreflopState
 * @property {NamedGame[]} presets
 * @property {Place} place The one that is shown, or before any is, the one that is wanted.
 * @property {?PreflopView} view
 * @property {PreflopForm} draft What the fields hold.
 * @property {PreflopForm} given The last draft that was not typed, for which the fields are drawn afresh.
 * @property {boolean} isSolving
 * @property {boolean} isSlow
 * @property {?PreflopProgress} progress
 * @property {?{wanted: Place, error: unknown}} refusal
 * @property {boolean} isPainting
 */

const FIRST_PRESET = "6-max-raked";

export const NOT_SOLVING = { isSolving: false, isSlow: false, progress: null, refusal: null };

/** @type {(one: PreflopForm, other: PreflopForm) => boolean} */
export const isSameGame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(presets: NamedGame[], game: PreflopForm) => string} It is empty for a player's own game. */
export const presetOf = (presets, game) => presets.find(({ form }) => isSameGame(form, game))?.name ?? "";

/** @type {(presets: NamedGame[], name: ?string) => PreflopForm | undefined} */
export const presetNamed = (presets, name) => presets.find((preset) => preset.name === name)?.form;

/** @type {(presets: NamedGame[], place: Place) => string} An own game holds only what is not empty. */
export function addressOfPlace(presets, { game, line }) {
  const preset = presetOf(presets, game);
  const filled = Object.entries(game).filter(([, value]) => value !== false && String(value) !== "");
  return addressOf("ranges", {
    tab: "solver",
    preset,
    game: preset ? null : JSON.stringify(Object.fromEntries(filled)),
    line,
  });
}

/** @type {(example: PreflopForm, fields: Record<string, unknown>) => PreflopForm} Fields from an address may have any shape. */
function wholeGame(example, fields) {
  const read = (/** @type {[string, unknown]} */ [name, like]) => {
    const value = fields[name];
    if (Array.isArray(like)) return [name, Array.isArray(value) ? value.map(String) : []];
    return [name, typeof like === "boolean" ? value === true : String(value ?? "")];
  };
  return Object.fromEntries(Object.entries(example).map(read));
}

/** @type {(presets: NamedGame[], wish: {preset: ?string, own: ?Record<string, unknown>, line: ?string}) => PreflopState} */
export function firstState(presets, { preset, own, line }) {
  const usual = presetNamed(presets, FIRST_PRESET) ?? presets[0].form;
  const game = presetNamed(presets, preset) ?? (own ? wholeGame(usual, own) : usual);
  return {
    presets,
    place: { game, line: line ?? "" },
    view: null,
    draft: game,
    given: game,
    ...NOT_SOLVING,
    isPainting: false,
  };
}

/** @type {(state: PreflopState, changes: Partial<PreflopForm>) => PreflopState} */
export const edit = (state, changes) => ({ ...state, draft: { ...state.draft, ...changes } });

/** @type {(state: PreflopState, game: PreflopForm, view: PreflopView) => PreflopState} What is being typed stays. */
export function solved(state, game, view) {
  const isNewGame = !isSameGame(game, state.place.game) && !isSameGame(game, state.draft);
  const form = isNewGame ? { draft: game, given: game } : {};
  return {
    ...state,
    ...form,
    ...NOT_SOLVING,
    place: { game, line: view.path.at(-1)?.line ?? "" },
    view,
    isPainting: false,
  };
}

/** @type {(place: Place, step: string, hands: string) => Place} A bare number is a percentage. */
export function withLock({ game, line }, step, hands) {
  const start = `${line} = ${step} =`.trim();
  const lock = `${start} ${hands.trim().replace(/^[\d.]+$/, "$&%")}`;
  return {
    game: { ...game, locks: [...game.locks.filter((other) => !other.startsWith(start)), lock] },
    line,
  };
}

/** @type {(place: Place, lock: string) => Place} */
export const withoutLock = ({ game, line }, lock) => ({
  game: { ...game, locks: game.locks.filter((other) => other !== lock) },
  line,
});
