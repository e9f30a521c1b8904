// Builds elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Child | (Child | Child[])[]} Content */
/**
 * `onclick` and the like are listeners, `--name` is a CSS variable, and the rest are attributes, which `false` or
 * `null` leaves out.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props
 */

/** @type {(value: Props | Content) => value is Props} */
const isProps = (value) => value?.constructor === Object;

/**
 * An element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector Such as `p` or `div.row.spread`.
 * @param {Props | Content} [first]
 * @param {Content[]} rest
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, first, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  for (const [name, value] of Object.entries(isProps(first) ? first : {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.classList.add(...classes);
  return fill(element, !isProps(first) && first, ...rest);
}

/** @param {string} id Of an element of index.html. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Content[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(2).flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @param {?HTMLElement} element It takes the focus if a redraw has left that nowhere. */
export function catchFocus(element) {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
