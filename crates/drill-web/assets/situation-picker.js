// The drop-downs that choose a chart by table, seat and situation. The browser remembers the choice.
import { addPlace, addressOf, keepPlace } from "./address.js";
import { api } from "./api.js";
import { fill, h, select } from "./dom.js";
import { attempt } from "./errors.js";
import { positionName } from "./felt.js";

/** @import {ChartReply, SituationEntry} from "../types/replies.js" */
/** @import {ChartSeats} from "../types/requests.js" */
/** @typedef {{players: number} & Partial<SituationEntry>} Wish */

const TABLES = {
  2: "Heads-up",
  3: "3 players",
  4: "4 players",
  5: "5 players",
  6: "6 players",
  7: "7 players",
  8: "8 players",
  9: "9 players",
};
/** @type {Wish} */
const FIRST_CHOICE = { players: 6, seat: "BTN", spot: "open" };
const STORED = "ranges-situation";
/** The spots that come up most, from which a random one is drawn. */
const COMMON_SPOTS = ["open", "facing-open", "facing-3-bet"];

/**
 * @template T
 * @param {T[]} items
 */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * Keeps what it can of a wish: first the seat, then the spot, then the opponent.
 * @param {SituationEntry[]} situations
 * @param {Wish} wish
 */
function nearest(situations, wish) {
  let left = situations;
  for (const part of /** @type {const} */ (["seat", "spot", "versus"])) {
    const matching = left.filter((situation) => situation[part] === wish[part]);
    if (matching.length > 0) left = matching;
  }
  return left[0];
}

/**
 * @param {URLSearchParams} params
 * @returns {?Wish}
 */
function readWish(params) {
  const players = params.get("players") ?? "";
  return Object.hasOwn(TABLES, players) ? { ...Object.fromEntries(params), players: Number(players) } : null;
}

/**
 * @param {string} tab The one whose address holds the choice.
 * @param {URLSearchParams} params
 * @param {(chart: ChartReply, seats: ChartSeats) => unknown} onChart
 */
export function situationPicker(tab, params, onChart) {
  const element = h("div", { class: "row situation" });
  /** @type {Wish} */
  let chosen = readWish(params) ?? JSON.parse(localStorage.getItem(STORED) ?? "null") ?? FIRST_CHOICE;
  /** @type {SituationEntry[]} */
  let situations = [];
  /** What was last asked for, which may still be on its way. */
  let wanted = chosen;

  /** @param {Wish} wish */
  async function choose(wish, place = keepPlace) {
    wanted = wish;
    const { players } = wish;
    const atTable = await api("GET situations", { players });
    const { spot, seat, versus } = nearest(atTable, wish);
    const chart = await api("GET chart", { players, spot, seat, ...(versus && { versus }) });
    if (wish !== wanted) return;
    situations = atTable;
    chosen = { players, spot, seat, versus };
    wanted = chosen;
    localStorage.setItem(STORED, JSON.stringify(chosen));
    draw();
    place(element, addressOf("ranges", { tab, ...chosen }));
    onChart(chart, { players, spot, seat, versus });
  }

  /** @param {object} changes */
  const change = (changes) => attempt(() => choose({ ...wanted, ...changes }, addPlace));

  function draw() {
    const focused = element.contains(document.activeElement) && document.activeElement?.ariaLabel;
    const ofSeat = situations.filter(({ seat }) => seat === chosen.seat);
    const opponents = ofSeat.flatMap(({ spot, versus }) => (spot === chosen.spot && versus ? [versus] : []));
    const names = (/** @type {string[]} */ seats) =>
      Object.fromEntries(seats.map((seat) => [seat, positionName(seat)]));
    const spots = Object.fromEntries(ofSeat.map(({ spot, title }) => [spot, title]));
    fill(
      element,
      select("Table", TABLES, String(chosen.players), (players) => change({ players: Number(players) })),
      select("Your seat", names(situations.map(({ seat }) => seat)), chosen.seat ?? "", (seat) =>
        change({ seat }),
      ),
      select("Situation", spots, chosen.spot ?? "", (spot) => change({ spot })),
      opponents.length > 0 &&
        select("Against", names(opponents), chosen.versus ?? "", (versus) => change({ versus })),
    );
    [...element.querySelectorAll("select")].find((menu) => menu.ariaLabel === focused)?.focus();
  }

  /** Another common situation at the same table. */
  function shuffle() {
    const isChosen = (/** @type {SituationEntry} */ it) =>
      it.seat === chosen.seat && it.spot === chosen.spot && it.versus === chosen.versus;
    const others = situations.filter((it) => COMMON_SPOTS.includes(it.spot) && !isChosen(it));
    const spot = anyOf([...new Set(others.map((it) => it.spot))]);
    return change(anyOf(others.filter((it) => it.spot === spot)));
  }

  return { element, start: () => choose(chosen), shuffle };
}
