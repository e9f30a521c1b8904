// A study's address, which holds the whole spot.
import { addressOf } from "./address.js";

/** @import {StudySpot} from "../../types/requests.js" */

const TEXTS = [
  "seat",
  "versus",
  "third",
  "short",
  "pot_type",
  "board",
  "oop",
  "middle",
  "ip",
  "flop_bets",
  "turn_bets",
  "river_bets",
  "raises",
  "stakes",
  "line",
  "hand",
  "played",
  "locks",
  "read",
  "read_seat",
];
const NUMBERS = [
  "players",
  "stack",
  "pot",
  "behind",
  "short_behind",
  "side_pot",
  "big_blind",
  "rake",
  "rake_cap",
];

/**
 * @param {StudySpot} spot
 * @param {{form?: string, drill?: string, choice?: number}} [place] What is open in place of the tree.
 */
export const studyAddress = (spot, place) => addressOf("study", { ...spot, ...place });

/**
 * @param {URLSearchParams} params
 * @returns {StudySpot}
 */
export function readStudy(params) {
  const given = [...params].filter(([, value]) => value !== "");
  return Object.fromEntries([
    ...given.filter(([name]) => TEXTS.includes(name)),
    // What is no number goes as text, for the server to refuse by name.
    ...given
      .filter(([name]) => NUMBERS.includes(name))
      .map(([name, text]) => [name, isFinite(+text) ? +text : text]),
    ...given.filter(([name, text]) => name === "full" && text === "true").map(([name]) => [name, true]),
  ]);
}
