// Builds elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. In `props`, `onclick` and the like are listeners, `--name` is a CSS variable, and the rest are
 * attributes, which `false` or `null` leaves out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [props]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/** @param {string} id Of an element of index.html. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * A labelled drop-down.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices Labels by value.
 * @param {string} current
 * @param {(value: Value) => unknown} onChange
 */
export function select(label, choices, current, onChange) {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === current }, text),
  );
  return h(
    "label",
    {},
    label,
    h("select", { "aria-label": label, onchange: (event) => onChange(event.target.value) }, options),
  );
}

/**
 * A button that a key also presses.
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [style]
 */
export function keyed(key, label, onclick, style) {
  return h(
    "button",
    { onclick, class: style, "aria-keyshortcuts": key },
    h("kbd", { "aria-hidden": "true" }, key),
    " ",
    label,
  );
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} share From 0 to 1. */
export const bar = (share) => h("span", { class: "bar" }, h("i", { "--share": percent(share) }));

/**
 * @param {number} chips
 * @param {number} bigBlind
 */
export const bb = (chips, bigBlind) => `${Number((chips / bigBlind).toFixed(2))}\u00a0BB`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Record<string, string>} values By label. */
export const tiles = (values) =>
  h(
    "div",
    { class: "tiles" },
    Object.entries(values).map(([label, value]) =>
      h("div", { class: "panel" }, h("span", { class: "muted" }, label), h("strong", {}, value)),
    ),
  );

/** @param {string[]} labels A table's. */
export const headings = (labels) =>
  h(
    "thead",
    {},
    h(
      "tr",
      {},
      labels.map((label) => h("th", { scope: "col" }, label)),
    ),
  );

/** @param {number} seconds Since 1970. */
export function moment(seconds) {
  const date = new Date(1000 * seconds);
  const text = date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return h("time", { class: "muted", datetime: date.toISOString() }, text);
}
