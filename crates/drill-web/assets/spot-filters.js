// The form that keeps solved spots to seats, a pot, a stack and a board.
import { fill, h, select } from "./dom.js";

/** @import {Position, PotType, SpotFilters} from "../types/requests.js" */

/** The server takes a spot's stack in chips. */
const CHIPS_PER_BB = 10;
/** @type {Record<Position | "", string>} */
const SEATS = {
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
const POTS = {
  "": "Any",
  limped: "Limped",
  "single-raised": "Single-raised",
  "three-bet": "3-bet",
  squeezed: "Squeezed",
  "four-bet": "4-bet",
};

/** @param {SpotFilters} filters */
export const hasFilters = (filters) => Object.values(filters).some((value) => value !== undefined);

/** @param {SpotFilters} filters */
function inWords({ seat, versus, pot_type: pot, stack, board }) {
  const seats = (seat || versus) && `${SEATS[seat ?? ""]} vs ${SEATS[versus ?? ""]}`;
  return [seats, pot && POTS[pot], stack && `${stack / CHIPS_PER_BB} BB`, board].filter(Boolean).join(" · ");
}

/**
 * A change counts only once the form is sent, since each may cost a solve.
 * @param {SpotFilters} first
 * @param {(filters: SpotFilters) => unknown} onChange
 */
export function spotPicker(first, onChange) {
  const summary = h("summary", { class: "button" });
  const form = h("form", { class: "panel", "aria-label": "Solved spots" });
  const picker = h("details", { class: "picker spot-picker" }, summary, form);

  /** @param {SpotFilters} filters */
  function send(filters) {
    picker.open = false;
    summary.focus();
    draw(filters);
    onChange(filters);
  }

  /** @param {SpotFilters} filters */
  function draw(filters) {
    const draft = { seat: filters.seat, versus: filters.versus, pot_type: filters.pot_type };
    const stack = h("input", {
      type: "number",
      step: "any",
      inputmode: "decimal",
      placeholder: "100",
      value: filters.stack ? filters.stack / CHIPS_PER_BB : null,
      min: 10,
      max: 300,
    });
    const board = h("input", {
      placeholder: "Any, or Js8s3d",
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
      value: filters.board,
    });
    form.onsubmit = (event) => {
      event.preventDefault();
      const chips = stack.value ? Math.round(stack.valueAsNumber * CHIPS_PER_BB) : undefined;
      send({ ...draft, stack: chips, board: board.value.trim() || undefined });
    };
    const words = inWords(filters);
    summary.classList.toggle("chosen", hasFilters(filters));
    fill(summary, "Spots", words && h("span", {}, `: ${words}`));
    fill(
      form,
      select("Your seat", SEATS, filters.seat ?? "", (seat) => (draft.seat = seat || undefined)),
      select("Opponent's seat", SEATS, filters.versus ?? "", (seat) => (draft.versus = seat || undefined)),
      select("Pot", POTS, filters.pot_type ?? "", (pot) => (draft.pot_type = pot || undefined)),
      h("label", {}, "Stack (BB)", stack),
      h("label", { class: "wide" }, "Board", board),
      h(
        "p",
        { class: "muted wide" },
        "These choose solved spots. A new flop takes a few seconds to solve, and later spots are prepared while you play.",
      ),
      h("button", { class: "primary" }, "Deal"),
      h("button", { type: "button", onclick: () => send({}) }, "Clear"),
    );
  }

  draw(first);
  return picker;
}
