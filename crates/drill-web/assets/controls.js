// The learner's buttons and bet slider.
import { bb, h, keyed } from "./dom.js";

/** @import {Action, TableState} from "./api.js" */

/**
 * @param {TableState} state One in which it is the learner's turn.
 * @param {(action: Action) => unknown} play
 */
export function controls({ legal, seats, pot, board, big_blind: blind }, play) {
  const toCall = legal?.to_call ?? 0;
  const passive = [
    toCall > 0 && keyed("F", "Fold", () => play("fold")),
    keyed("C", toCall > 0 ? `Call ${bb(toCall, blind)}` : "Check", () => play("check_or_call")),
  ];
  if (!legal?.raise) return [h("div", { class: "actions" }, passive)];

  const [least, most] = legal.raise;
  const highest = Math.max(...seats.map((seat) => seat.bet));
  const ofPot = (/** @type {number} */ share) => highest + share * (pot + toCall);
  const sizes = board.length === 0
    ? { Min: least, "2.5×": 2.5 * highest, "3×": 3 * highest, Pot: ofPot(1), "All-in": most }
    : { "33%": ofPot(0.33), "50%": ofPot(0.5), "75%": ofPot(0.75), Pot: ofPot(1), "All-in": most };
  let total = least;
  const raise = keyed("R", "…", () => play({ raise_to: total }), "primary");
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: least, max: most, oninput: () => set(slider.valueAsNumber) });
  /** @type {HTMLInputElement} */
  const typed = h("input", {
    type: "number", required: true, min: least / blind, max: most / blind, step: "any", enterkeyhint: "go",
    onfocus: () => typed.select(), oninput: () => set(typed.valueAsNumber * blind, false),
  });

  /** Enter submits the form, and the browser first refuses a typed size that is missing or out of range. */
  function onsubmit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    raise.click();
  }

  /** @param {number} chips */
  function set(chips, fillsField = true) {
    total = Math.min(most, Math.max(least, Math.round(chips) || least));
    slider.valueAsNumber = total;
    slider.ariaValueText = bb(total, blind);
    if (fillsField) typed.valueAsNumber = total / blind;
    raise.lastChild?.replaceWith(`${total === most ? "All-in" : highest > 0 ? "Raise to" : "Bet"} ${bb(total, blind)}`);
  }

  set(board.length === 0 ? 2.5 * highest : ofPot(0.5));
  return [
    h("div", { class: "actions" }, passive, raise),
    h("div", { class: "actions sizes" }, Object.entries(sizes).map(([label, chips]) => h("button", { onclick: () => set(chips) }, label))),
    h("form", { class: "slider", onsubmit }, h("label", {}, "Bet size", slider), h("label", {}, "Big blinds", typed)),
  ];
}
