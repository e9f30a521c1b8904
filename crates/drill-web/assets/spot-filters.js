// The form that keeps solved spots to seats, a table size, a pot, a stack and a board.
import { fill, h, select } from "./dom.js";
import { failure } from "./errors.js";

/** @import {Position, PotType, SpotFilters} from "../types/requests.js" */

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

/** @type {Record<string, string>} */
export const TABLE_SIZES = {
  "": "Any",
  2: "Heads-up",
  3: "3 players",
  4: "4 players",
  5: "5 players",
  6: "6 players",
  7: "7 players",
  8: "8 players",
  9: "9 players",
  10: "10 players",
};

/** @param {number} bigBlinds */
export const toChips = (bigBlinds) => Math.round(bigBlinds * CHIPS_PER_BB);

/** @param {number} chips */
export const toBigBlinds = (chips) => chips / CHIPS_PER_BB;

export const solving = () => [
  h("p", {}, "Solving… This can take a few seconds."),
  h("progress", { "aria-label": "Solving" }),
];

/** @param {SpotFilters} filters */
export const hasFilters = (filters) => Object.values(filters).some((value) => value !== undefined);

/** @param {SpotFilters} filters A link's may hold values that have no name. They are left out. */
function inWords({ seat, versus, players, pot_type: pot, stack, board, role, facing }) {
  const seats = [SEATS[seat ?? ""], SEATS[versus ?? ""]];
  const parts = [
    (seat || versus) && seats.every(Boolean) && seats.join(" vs "),
    players && TABLE_SIZES[players],
    pot && POTS[pot],
    typeof stack === "number" && `${toBigBlinds(stack)} BB`,
    board,
    role?.replaceAll("-", " "),
    facing && `facing ${facing}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * A chip that opens the form. A change counts only once the form is sent, since each may cost a solve.
 * @param {(filters: SpotFilters) => Promise<?(() => void)>} tryFilters Throws if they are refused. Otherwise it gives
 *   the step that puts them to use, or null if the player has moved on.
 * @param {() => unknown} onClear
 */
export function spotPicker(tryFilters, onClear) {
  const summary = h("summary", { class: "button" });
  const form = h("form", { class: "panel", "aria-label": "Solved spots" });
  const outcome = h("div", { class: "wide" });
  const picker = h("details", { class: "picker spot-picker" }, summary, form);
  /** @type {?SpotFilters} */
  let drawn = null;
  let latest = 0;

  function close() {
    picker.open = false;
    summary.focus();
  }

  /** @param {SpotFilters} filters */
  async function send(filters) {
    const sent = ++latest;
    fill(outcome, hasFilters(filters) && solving());
    try {
      const use = await tryFilters(filters);
      if (sent !== latest) return;
      fill(outcome);
      if (!use) return;
      use();
      close();
    } catch (error) {
      if (sent !== latest) return;
      fill(outcome, failure(error));
      picker.open = true;
    }
  }

  /** @param {SpotFilters} filters */
  function drawForm(filters) {
    const { seat, versus, players, pot_type } = filters;
    const draft = { seat, versus, players, pot_type };
    const stack = h("input", {
      type: "number",
      step: "any",
      inputmode: "decimal",
      placeholder: "100",
      value: filters.stack ? toBigBlinds(filters.stack) : null,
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
      const chips = stack.value ? toChips(stack.valueAsNumber) : undefined;
      send({ ...draft, stack: chips, board: board.value.trim() || undefined });
    };
    const size = select("Table size", TABLE_SIZES, String(players ?? ""), (count) => {
      draft.players = count ? Number(count) : undefined;
    });
    // An object lists its numeric keys first, which would put "Any" last.
    size.querySelector("select")?.prepend(...size.querySelectorAll('[value=""]'));
    drawn = filters;
    fill(
      form,
      select("Your seat", SEATS, seat ?? "", (name) => (draft.seat = name || undefined)),
      select("Opponent's seat", SEATS, versus ?? "", (name) => (draft.versus = name || undefined)),
      size,
      select("Pot", POTS, pot_type ?? "", (pot) => (draft.pot_type = pot || undefined)),
      h("label", {}, "Stack (BB)", stack),
      h("label", {}, "Board", board),
      fill(outcome),
      h(
        "p",
        { class: "muted wide" },
        "These choose solved spots, and are paused for any other drill. A new flop takes a few seconds to solve, and later spots are prepared while you play.",
      ),
      h("button", { class: "primary" }, "Deal"),
      h("button", { type: "button", onclick: () => (onClear(), close()) }, "Clear"),
    );
  }

  /**
   * @param {SpotFilters} filters The form keeps what is being typed while these stay the same object.
   * @param {boolean} isInUse Whether they dealt the drill in sight. Only then does the chip spell them out.
   */
  function show(filters, isInUse) {
    if (filters !== drawn) drawForm(filters);
    const words = inWords(filters);
    summary.classList.toggle("chosen", isInUse && words !== "");
    summary.classList.toggle("paused", !isInUse && words !== "");
    fill(summary, words ? `Spots: ${isInUse ? words : "paused"}` : "Spots");
  }

  return { element: picker, show };
}
