// The seats, pots and stacks by which a solved spot is chosen.

/** @import {Position, PotType, SpotFilters} from "../../types/requests.js" */

/** The server takes a spot's stack in chips. */
const CHIPS_PER_BB = 10;
/** @type {Record<Position | "", string>} */
export const SEATS = {
  "": "Any",
  UTG: "UTG",
  UTG1: "UTG+1",
  UTG2: "UTG+2",
  LJ: "Lojack",
  HJ: "Hijack",
  CO: "Cutoff",
  BTN: "Button",
  SB: "Small blind",
  BB: "Big blind",
};
/** @type {Record<PotType | "", string>} */
export const POTS = {
  "": "Any",
  limped: "Limped",
  "single-raised": "Single-raised",
  "three-bet": "3-bet",
  squeezed: "Squeezed",
  "four-bet": "4-bet",
};

/** Those that have charts. */
export const CHART_TABLES = {
  2: "Heads-up",
  3: "3 players",
  4: "4 players",
  5: "5 players",
  6: "6 players",
  7: "7 players",
  8: "8 players",
  9: "9 players",
};
/** @type {Record<string, string>} */
export const TABLE_SIZES = { "": "Any", ...CHART_TABLES, 10: "10 players" };

/** @param {number} bigBlinds */
export const toChips = (bigBlinds) => Math.round(bigBlinds * CHIPS_PER_BB);

/** @param {number} chips */
export const toBigBlinds = (chips) => chips / CHIPS_PER_BB;

/** @param {SpotFilters} filters */
export const hasFilters = (filters) => Object.values(filters).some((value) => value !== undefined);
