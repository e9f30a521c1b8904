// The form that builds a spot: seats, line, stack, board, ranges, sizes and rake.

/** @import {StudyStart} from "../../../types/replies.js" */
/** @import {StudySpot} from "../../../types/requests.js" */
/** @import {Outcome} from "../../shell/api.js" */

/**
 * @typedef {object} FormState
 * @property {StudySpot} draft
 * @property {string} firstPot The `potOf` the spot before it was edited.
 * @property {Outcome<{start: StudyStart, fault: unknown}>} lookup The draft's pot and ranges. With a fault in a typed
 *   range, they are the chart's.
 */
/** @typedef {"oop" | "middle" | "ip"} RangeName */
/** @typedef {{text: string, weights: number[], brush: number}} RangeState One range's editor. */

const FLOP = 3;
const RIVER = 5;
/** What a played hand's link gives, and a new matchup replaces. */
const FROM_THE_MATCHUP = {
  pot: undefined,
  behind: undefined,
  short: undefined,
  short_behind: undefined,
  side_pot: undefined,
  big_blind: undefined,
  stakes: undefined,
  hand: undefined,
};
/** A line and its locks hold through a change of any other field. */
const THE_POT = /** @type {const} */ ([
  "seat",
  "versus",
  "third",
  "pot_type",
  "players",
  "stack",
  "board",
  "pot",
]);
const PLAYERS = /** @type {const} */ (["seat", "versus", "third"]);
const POSTFLOP_ORDER = ["SB", "BB", "UTG", "UTG1", "UTG2", "LJ", "HJ", "CO", "BTN"];

/** @param {StudySpot} spot What its line and locks belong to. */
const potOf = (spot) => THE_POT.map((name) => spot[name] ?? "").join();

/** @type {(players: number) => RangeName[]} In the order in which they act. */
export const rangeNames = (players) => (players > 2 ? ["oop", "middle", "ip"] : ["oop", "ip"]);

/** @param {StudySpot} spot The field of each player's range. Heads-up, the small blind is the button. */
function rangeOfEach(spot) {
  const order = (/** @type {(typeof PLAYERS)[number]} */ player) =>
    spot.players === 2 ? Number(spot[player] !== "BB") : POSTFLOP_ORDER.indexOf(spot[player] ?? "");
  const players = PLAYERS.filter((player) => spot[player]).sort((one, other) => order(one) - order(other));
  return new Map(players.map((player, place) => [player, rangeNames(players.length)[place]]));
}

/** @type {(spot: StudySpot, firstPot: ?string) => FormState} A form that is taken up again has its first pot. */
export function firstState(spot, firstPot) {
  const seat = spot.seat ?? (spot.versus === "BTN" ? "BB" : "BTN");
  const versus = spot.versus ?? (seat === "BB" ? "BTN" : "BB");
  const draft = { ...spot, seat, pot_type: spot.pot_type ?? "single-raised", versus };
  return { draft, firstPot: firstPot ?? potOf(draft), lookup: {} };
}

/** @type {(state: FormState, changes: StudySpot) => FormState} */
export const edit = (state, changes) => ({
  ...state,
  draft: { ...state.draft, ...changes, full: undefined },
});

/** @type {(state: FormState, changes: StudySpot) => FormState} Each player keeps a typed range, whoever now acts first. */
export function reseat(state, changes) {
  const { draft } = state;
  const before = rangeOfEach(draft);
  /** @type {StudySpot} */
  const ranges = { oop: undefined, middle: undefined, ip: undefined };
  for (const [player, name] of rangeOfEach({ ...draft, ...changes })) {
    const earlier = before.get(player);
    ranges[name] = earlier && draft[earlier];
  }
  return edit(state, { ...FROM_THE_MATCHUP, ...changes, ...ranges });
}

/** @type {(state: FormState) => StudySpot} */
export const toSolve = ({ draft, firstPot }) =>
  potOf(draft) === firstPot ? draft : { ...draft, line: undefined, played: undefined, locks: undefined };

/** @param {string} board As it is typed. */
export function cardsOn(board) {
  const cards = board.replaceAll("10", "T").match(/[2-9TJQKA][cdhs]/gi) ?? [];
  return cards.map(([rank, suit]) => rank.toUpperCase() + suit.toLowerCase());
}

/** @type {(state: FormState, card: string) => FormState} */
export function toggleCard(state, card) {
  const cards = cardsOn(state.draft.board ?? "");
  const toggled = cards.includes(card) ? cards.filter((it) => it !== card) : [...cards, card].slice(0, RIVER);
  return edit(state, { board: toggled.join("") });
}

/** @type {(state: FormState, deck: string[], random: () => number) => FormState} */
export function dealFlop(state, deck, random) {
  const left = [...deck];
  const flop = Array.from({ length: FLOP }, () => left.splice(Math.floor(random() * left.length), 1));
  return edit(state, { board: flop.join("") });
}

/** @type {(state: RangeState, place: number, hand: string, weight: number) => RangeState} The later of two weights counts. */
export function paintHand(state, place, hand, weight) {
  const text = [state.text, `${hand}:${weight}`].filter(Boolean).join(",");
  return { ...state, text, weights: state.weights.with(place, weight) };
}
