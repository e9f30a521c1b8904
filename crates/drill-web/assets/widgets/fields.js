// Buttons and labelled fields.
import { outcomeOf } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { failure } from "../shell/errors.js";

/** @import {Props} from "../shell/dom.js" */

/** For a field that takes cards or ranges, which are not words. */
export const NOTATION = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };

/**
 * A labelled drop-down.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices Labels by value.
 * @param {string} current
 * @param {(value: Value) => unknown} onChange
 */
export function select(label, choices, current, onChange) {
  // An object lists a key such as 888 first, but the choice of nothing leads.
  const entries = Object.entries(choices).sort(([one], [other]) => Number(other === "") - Number(one === ""));
  const options = entries.map(([value, text]) => h("option", { value, selected: value === current }, text));
  const menu = h(
    "select",
    { "aria-label": label, onchange: (event) => onChange(event.target.value) },
    options,
  );
  return h("label", label, menu);
}

/** @param {HTMLLabelElement} label One that `select` made. */
export const menuOf = (label) => /** @type {HTMLSelectElement} */ (label.querySelector("select"));

/** @type {(label: string, props: Props, onInput: (input: HTMLInputElement) => unknown) => HTMLElement} */
export const field = (label, props, onInput) =>
  h("label", label, h("input", { ...props, oninput: (event) => onInput(event.target) }));

/** @type {(label: string, checked: boolean, onChange: (isChecked: boolean) => unknown) => HTMLElement} */
export function tickBox(label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked, onchange: (event) => onChange(event.target.checked) });
  return h("label.tick", box, label);
}

/** @type {(key: string, label: string, onclick: () => unknown, props?: Props) => HTMLElement} A key presses it too. */
export const keyed = (key, label, onclick, props) =>
  h(
    "button",
    { onclick, ...props, "aria-keyshortcuts": key },
    h("kbd", { "aria-hidden": "true" }, key),
    " ",
    label,
  );

export const PRIMARY = { class: "primary" };

/** @type {(buttons: Iterable<Element>, chosen: number) => void} */
export const markPressed = (buttons, chosen) =>
  [...buttons].forEach((button, place) => (button.ariaPressed = String(place === chosen)));

/** @type {(work: () => unknown) => (event: Event) => void} A listener that works in place of the browser. */
export const instead = (work) => (event) => {
  event.preventDefault();
  work();
};

/**
 * A form that is sent once at a time, and shows its own refusal.
 * @param {() => Promise<void>} work
 * @param {(problem: HTMLElement) => void} [onRefused]
 */
export function submitter(work, onRefused) {
  const problem = h("div", { hidden: true });
  let isBusy = false;
  const onsubmit = instead(async () => {
    if (isBusy) return;
    isBusy = true;
    const { error } = await outcomeOf(work());
    isBusy = false;
    if (!error) return;
    fill(problem, failure(error)).hidden = false;
    onRefused?.(problem);
  });
  return { onsubmit, problem };
}
