// Links to drills: writing, copying and reading them.
import { addressOf, jsonIn } from "./address.js";
import { hasFilters, toBigBlinds, toChips } from "./spots.js";

/** @import {Question, SubjectEntry} from "../../types/replies.js" */
/** @import {Setting, SpotFilters, Statistic} from "../../types/requests.js" */
/** @import {Filters} from "./profile.js" */

/** @typedef {Filters & {key?: ?string, leak?: ?string, statistic?: ?Statistic, seed?: ?string, setting?: ?Setting}} Practice */

const asText = (/** @type {string} */ text) => text;
const asNumber = (/** @type {string} */ text) => (/^\d+$/.test(text) ? Number(text) : text);
const asName = (/** @type {string} */ text) => text.toLowerCase();
/** @param {string} text In an address, the plus of `utg+1` reads as a space. */
const asSeat = (text) => text.toUpperCase().replace(/[+ ]/g, "");

/** @param {string} text Big blinds, such as `60`, `62.5` or `60bb`. */
function asStack(text) {
  const bigBlinds = text.match(/^(\d+(?:\.\d+)?) ?(?:bb)?$/i)?.[1];
  return bigBlinds ? toChips(Number(bigBlinds)) : text;
}

/**
 * How a link's text becomes each filter of a spot. The server refuses any that is wrong.
 * @type {Record<keyof SpotFilters, (text: string) => unknown>}
 */
const SPOT_PARAMS = {
  seat: asSeat,
  versus: asSeat,
  third: asSeat,
  pot_type: asName,
  stack: asStack,
  board: asText,
  players: asNumber,
  role: asName,
  facing: asName,
  any_matchup: (text) => text === "true",
};

/** @param {Question} question */
export function drillLink({ subject, difficulty, seed, dealing, spot, setting }) {
  const params = new URLSearchParams({ subject, difficulty: difficulty.toLowerCase(), seed });
  if (dealing === "any-hand") params.set("dealing", dealing);
  for (const [name, value] of Object.entries(spot ?? {})) params.set(name, String(value));
  if (spot?.stack) params.set("stack", String(toBigBlinds(spot.stack)));
  if (setting) params.set("setting", JSON.stringify(setting));
  return addressOf("drill", params);
}

/** @param {string} [statistic] With none, all of the profile's own mistakes. */
export function ownMistakesLink(statistic) {
  const params = new URLSearchParams(
    ["preflop", "flop", "turn", "river"].map((street) => ["subject", `my-${street}-mistakes`]),
  );
  if (statistic) params.set("statistic", statistic);
  return addressOf("drill", params);
}

/** @param {Setting} setting */
export const settingLink = (setting) => addressOf("drill", { setting: JSON.stringify(setting) });

/**
 * @param {URLSearchParams} params
 * @returns {SpotFilters}
 */
function readSpot(params) {
  const given = Object.entries(SPOT_PARAMS).filter(([name]) => params.get(name));
  return Object.fromEntries(given.map(([name, read]) => [name, read(params.get(name) ?? "")]));
}

/**
 * What a link asks for. It may name a topic in any spelling that the server takes.
 * @param {URLSearchParams} params
 * @param {SubjectEntry[]} subjects
 * @returns {Practice}
 */
export function readLink(params, subjects) {
  const plain = (/** @type {string} */ name) => name.replaceAll("-", "").toLowerCase();
  return {
    subjects: params
      .getAll("subject")
      .map((name) => subjects.find(({ subject }) => plain(subject) === plain(name))?.subject ?? name),
    street: null,
    difficulty: params.get("difficulty"),
    dealing: params.get("dealing")?.toLowerCase() ?? null,
    key: params.get("key"),
    leak: params.get("leak"),
    statistic: /** @type {?Statistic} */ (params.get("statistic")),
    seed: params.get("seed"),
    spot: readSpot(params),
    setting: jsonIn(params, "setting"),
  };
}

/** @type {(kind: string, subjects: string[], known: SubjectEntry[]) => boolean} False where there are none. */
export const areAll = (kind, subjects, known) =>
  subjects.length > 0 &&
  subjects.every((name) => known.some((it) => it.subject === name && it.kind === kind));

/**
 * What a link chooses in place of the player's own filters, in words. A link to one drill chooses nothing.
 * @param {Practice} link
 * @param {SubjectEntry[]} known
 */
export function chosenBy(
  { subjects, difficulty, dealing, key, leak, statistic, seed, spot, setting },
  known,
) {
  if (seed) return null;
  if (setting && "preflop" in setting) return "this decision";
  if (setting) return "chart" in setting ? "this chart and these seats" : "this table";
  if (leak || statistic) return "this leak";
  if (key) return areAll("mistake", subjects, known) ? "this spot" : "this skill";
  if (subjects.length > 0) return "this topic";
  if (hasFilters(spot)) return "these spots";
  if (dealing) return "these hands";
  return difficulty ? "this difficulty" : null;
}
