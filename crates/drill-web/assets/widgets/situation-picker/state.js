// The choice of a chart by table, seat and situation.
import { CHART_TABLES } from "../../shell/spots.js";

/** @import {SituationEntry} from "../../../types/replies.js" */

/** @typedef {{players: number, stack?: number} & Partial<SituationEntry>} Wish */
/**
 * @typedef {object} PickerState
 * @property {Wish} wanted What was last asked for, which may still be on its way.
 * @property {Wish} chosen
 * @property {SituationEntry[]} situations Those of the chosen table.
 */

/** In big blinds. A player's own charts are for this depth, and any other is solved. */
export const USUAL_STACK = 100;
export const STACKS = [10, 15, 20, 25, 30, 40, 60, USUAL_STACK, 150, 200];
/** @type {Wish} */
const FIRST_CHOICE = { players: 6, seat: "BTN", spot: "open" };
/** The spots that come up most, from which a random one is drawn. */
const COMMON_SPOTS = ["open", "facing-open", "facing-3-bet"];

/** @type {(params: URLSearchParams, remembered: ?Wish) => PickerState} */
export function firstState(params, remembered) {
  const players = params.get("players") ?? "";
  const linked = Object.hasOwn(CHART_TABLES, players) && {
    ...Object.fromEntries(params),
    players: Number(players),
    stack: STACKS.find((stack) => String(stack) === params.get("stack")),
  };
  const wish = linked || remembered || FIRST_CHOICE;
  return { wanted: wish, chosen: wish, situations: [] };
}

/**
 * Keeps what it can of a wish: first the seat, then the spot, then the opponent.
 * @param {SituationEntry[]} situations
 * @param {Wish} wish
 */
export function nearest(situations, wish) {
  let left = situations;
  for (const part of /** @type {const} */ (["seat", "spot", "versus"])) {
    const matching = left.filter((situation) => situation[part] === wish[part]);
    if (matching.length > 0) left = matching;
  }
  return left[0];
}

/** @type {(state: PickerState, random: () => number) => SituationEntry} A common one at the same table. */
export function anotherSituation({ chosen, situations }, random) {
  /** @type {<T>(items: T[]) => T} */
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const isChosen = (/** @type {SituationEntry} */ it) =>
    it.seat === chosen.seat && it.spot === chosen.spot && it.versus === chosen.versus;
  const others = situations.filter((it) => COMMON_SPOTS.includes(it.spot) && !isChosen(it));
  const spot = anyOf([...new Set(others.map((it) => it.spot))]);
  return anyOf(others.filter((it) => it.spot === spot));
}
