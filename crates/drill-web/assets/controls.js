// The learner's buttons and bet slider.
import { bb, h, keyed } from "./dom.js";

/** @import {Controls} from "../types/replies.js" */
/** @import {Action} from "../types/requests.js" */

/** @param {string} label */
const unbroken = (label) => label.replace(" BB", "\u00a0BB");

/**
 * @param {Controls} offered
 * @param {number} blind The chips in a big blind.
 * @param {(action: Action) => unknown} play
 */
export function controls(offered, blind, play) {
  const passive = [
    offered.fold && keyed("F", offered.fold, () => play("fold")),
    keyed("C", unbroken(offered.check_or_call), () => play("check_or_call")),
  ];
  if (!offered.raise) return [h("div", { class: "actions" }, passive)];

  const { least, most, label, all_in_label: allInLabel, presets } = offered.raise;
  let total = least;
  const raise = keyed("R", "…", () => play({ raise_to: total }), "primary");
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: least,
    max: most,
    oninput: () => set(slider.valueAsNumber),
  });
  /** @type {HTMLInputElement} */
  const typed = h("input", {
    type: "number",
    required: true,
    min: least / blind,
    max: most / blind,
    step: "any",
    enterkeyhint: "go",
    onfocus: () => typed.select(),
    oninput: () => set(typed.valueAsNumber * blind, false),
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
    raise.lastChild?.replaceWith(
      total === most ? unbroken(allInLabel) : label.replace("{amount}", bb(total, blind)),
    );
  }

  set(offered.raise.default);
  return [
    h("div", { class: "actions" }, passive, raise),
    h(
      "div",
      { class: "actions sizes" },
      presets.map((size) => h("button", { onclick: () => set(size.total) }, size.label)),
    ),
    h(
      "form",
      { class: "slider", onsubmit },
      h("label", {}, "Bet size", slider),
      h("label", {}, "Big blinds", typed),
    ),
  ];
}
