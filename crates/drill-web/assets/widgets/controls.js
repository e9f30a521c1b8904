// The learner's buttons and bet slider.
import { h } from "../shell/dom.js";
import { bb } from "../shell/words.js";
import { PRIMARY, instead, keyed } from "./fields.js";

/** @import {Controls} from "../../types/replies.js" */
/** @import {Action} from "../../types/requests.js" */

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
  if (!offered.raise) return [h("div.actions", passive)];

  const { least, most, label, all_in_label: allInLabel, presets } = offered.raise;
  let total = least;
  const raise = keyed("R", "…", () => play({ raise_to: total }), PRIMARY);
  const slider = h("input", { type: "range", min: least, max: most });
  slider.oninput = () => set(slider.valueAsNumber);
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

  // Enter submits the form, and the browser first refuses a typed size that is missing or out of range.
  const onsubmit = instead(() => raise.click());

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

  const sizes = presets.map((size) => h("button", { onclick: () => set(size.total) }, size.label));
  const form = h(
    "form.slider",
    { onsubmit },
    h("label", "Bet size", slider),
    h("label", "Big blinds", typed),
  );
  set(offered.raise.default);
  return [h("div.actions", passive, raise), h("div.actions.sizes", sizes), form];
}
