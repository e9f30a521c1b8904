// The fields that choose the seats, a table, a pot and a stack.
import { h } from "../shell/dom.js";
import { POTS, SEATS, TABLE_SIZES, toBigBlinds, toChips } from "../shell/spots.js";
import { select } from "./fields.js";

/** @import {SpotFilters} from "../../types/requests.js" */

/** In big blinds. */
const STACKS = { min: 10, max: 300, placeholder: 100 };
/** @type {Record<string, string>} */
const SIZES = { ...TABLE_SIZES, "": "6 or 9" };

/**
 * @param {SpotFilters} current
 * @param {(changes: SpotFilters) => unknown} onChange
 * @param {boolean} mayBeAny Whether the seats and the pot can be left open.
 */
export function matchupFields(current, onChange, mayBeAny, sizes = SIZES) {
  /** @type {(label: string, choices: Record<string, string>, name: keyof SpotFilters) => HTMLElement} */
  const menu = (label, choices, name) => {
    const offered = Object.fromEntries(Object.entries(choices).filter(([value]) => value || mayBeAny));
    return select(label, offered, String(current[name] ?? ""), (value) =>
      onChange({ [name]: value || undefined }),
    );
  };
  /** @type {HTMLInputElement} */
  const stack = h("input", {
    type: "number",
    step: "any",
    inputmode: "decimal",
    ...STACKS,
    value: current.stack ? toBigBlinds(current.stack) : null,
    onchange: () => onChange({ stack: stack.value ? Math.max(0, toChips(stack.valueAsNumber)) : undefined }),
  });
  return {
    seat: menu("Your seat", SEATS, "seat"),
    versus: menu("Opponent's seat", SEATS, "versus"),
    third: select("Third player", { ...SEATS, "": "None" }, current.third ?? "", (seat) =>
      onChange(/** @type {SpotFilters} */ ({ third: seat || undefined })),
    ),
    pot: menu("Pot", POTS, "pot_type"),
    size: select("Table size", sizes, String(current.players ?? ""), (count) =>
      onChange({ players: count ? Number(count) : undefined }),
    ),
    stack: h("label", "Stack (BB)", stack),
  };
}
