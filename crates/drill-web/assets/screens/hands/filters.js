// The filters of the stored hands, which the list, the results and the statistics share.
import { addressOf, keepPlace } from "../../shell/address.js";
import { queryOf } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { profile } from "../../shell/profile.js";
import { positionNames } from "../../shell/words.js";
import { select } from "../../widgets/fields.js";

/** @import {HandList} from "../../../types/replies.js" */
/** @import {HandFilter} from "../../../types/requests.js" */

/** @typedef {Pick<HandList, "sources" | "formats" | "stakes">} Choices What the profile's hands have. */
/** @typedef {"source" | "format" | "stakes" | "seat" | "depth" | "pot_kind"} Menu */

export const FORMATS = {
  cash: "Cash games",
  tournament: "Tournaments",
  "play-money": "Play money",
  unstated: "Hands for chips",
};
export const POT_KINDS = {
  unraised: "Unraised",
  "single-raised": "Single-raised",
  "three-bet": "3-bet",
  "four-bet": "4-bet or more",
};
const POSITIONS = ["UTG", "UTG1", "UTG2", "LJ", "HJ", "CO", "BTN", "SB", "BB"];
const DEPTHS = {
  "under-15": "Under 15 BB",
  "15-30": "15 to 30 BB",
  "30-60": "30 to 60 BB",
  "60-150": "60 to 150 BB",
  "over-150": "Over 150 BB",
};
/** @type {Menu[]} */
export const MENUS = ["source", "format", "stakes", "seat", "depth", "pot_kind"];

const memoryKey = () => `hand-filter:${profile()}`;

/** @param {URLSearchParams} params With none, those that this tab last had. */
export const givenOrLast = (params) =>
  params.size > 0 ? params : new URLSearchParams(sessionStorage.getItem(memoryKey()) ?? "");

/** @type {(leaving: AbortSignal, screen: string, filter: HandFilter) => void} */
export function rememberFilter(leaving, screen, filter) {
  const query = queryOf({ ...filter, profile: null, with_mistakes: filter.with_mistakes || null });
  sessionStorage.setItem(memoryKey(), String(query));
  keepPlace(leaving, addressOf(screen, query));
}

/** @type {(filter: HandFilter, choices: Choices, menus: Menu[], change: (changes: object) => void) => HTMLElement[]} */
export function filterFields(filter, { sources, formats, stakes }, menus, change) {
  /** @type {(values: string[], chosen: string | null | undefined) => Record<string, string>} A choice stays when its hands are gone. */
  const asTheyAre = (values, chosen) =>
    Object.fromEntries([...values, chosen ?? []].flat().map((it) => [it, it]));
  const offered = Object.entries(FORMATS).filter(([name]) =>
    [...formats, filter.format].some((it) => it === name),
  );
  /** @type {Record<Menu, [string, Record<string, string>]>} */
  const all = {
    source: ["Site", asTheyAre(sources, filter.source)],
    format: ["Game", Object.fromEntries(offered)],
    stakes: ["Big blind", asTheyAre(stakes, filter.stakes)],
    seat: ["Seat", positionNames(POSITIONS)],
    depth: ["Depth", DEPTHS],
    pot_kind: ["Pot", POT_KINDS],
  };
  const menu = (/** @type {Menu} */ name) =>
    select(all[name][0], { "": "Any", ...all[name][1] }, filter[name] ?? "", (value) =>
      change({ [name]: value || null }),
    );
  /** @type {(label: string, name: "from" | "to") => HTMLElement} */
  function day(label, name) {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      target.validity.valid && change({ [name]: target.value || null });
    return h(
      "label.day",
      label,
      h("input", { type: "date", min: "1990-01-01", max: "2999-12-31", value: filter[name], onchange }),
    );
  }
  return [...menus.map(menu), day("First day", "from"), day("Last day", "to")];
}
