// The fields that choose two seats, a table, a pot and a stack.
import { h, select } from "./dom.js";
import { POTS, SEATS, TABLE_SIZES, toBigBlinds, toChips } from "./spot-filters.js";

/** @import {DuelConfig} from "../types/requests.js" */

/**
 * @param {DuelConfig} current
 * @param {(changes: DuelConfig) => unknown} onChange
 * @param {boolean} mayBeAny Whether the seats and the pot can be left open.
 */
export function matchupFields(current, onChange, mayBeAny) {
  /** @type {(label: string, choices: Record<string, string>, name: keyof DuelConfig) => HTMLElement} */
  const field = (label, choices, name) => {
    const offered = Object.fromEntries(Object.entries(choices).filter(([value]) => value || mayBeAny));
    return select(label, offered, String(current[name] ?? ""), (value) =>
      onChange({ [name]: value || undefined }),
    );
  };
  const size = select(
    "Table size",
    { ...TABLE_SIZES, "": "6, or 9 if needed" },
    String(current.players ?? ""),
    (count) => onChange({ players: count ? Number(count) : undefined }),
  );
  /** @type {HTMLInputElement} */
  const stack = h("input", {
    type: "number",
    step: "any",
    inputmode: "decimal",
    placeholder: "100",
    min: 10,
    max: 300,
    value: current.stack ? toBigBlinds(current.stack) : null,
    onchange: () => onChange({ stack: stack.value ? Math.max(0, toChips(stack.valueAsNumber)) : undefined }),
  });
  return h(
    "div",
    { class: "matchup" },
    field("Your seat", SEATS, "seat"),
    field("Opponent's seat", SEATS, "versus"),
    field("Pot", POTS, "pot_type"),
    size,
    h("label", {}, "Stack (BB)", stack),
  );
}
