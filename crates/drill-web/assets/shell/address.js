// Keeps a screen's state in its address, so that Back, a reload and a copied link all find the place again.
import { queryOf } from "./api.js";

/**
 * `part` is what follows a slash, as in `#hands/12`. `leaving` fires when the screen is left.
 * @typedef {{part: string, params: URLSearchParams, leaving: AbortSignal}} Visit
 */
/** @typedef {(root: HTMLElement, visit: Visit) => Promise<void>} Show Fills an element with a screen. */

/**
 * @param {string} screen Such as `ranges` or `hands/12`.
 * @param {object | URLSearchParams} state
 */
export function addressOf(screen, state) {
  const query = String(state instanceof URLSearchParams ? state : queryOf(state));
  return `#${screen}${query && `?${query}`}`;
}

/**
 * Changes the present step of the history. The screen is not drawn again.
 * @param {AbortSignal} leaving A screen that has been left changes nothing.
 * @param {string} address
 */
export function keepPlace(leaving, address) {
  if (!leaving.aborted && address !== location.hash) history.replaceState(null, "", address);
}

/** @type {typeof keepPlace} With a new step for Back to undo. */
export function addPlace(leaving, address) {
  if (!leaving.aborted && address !== location.hash) history.pushState(null, "", address);
}

/**
 * The JSON in a parameter. It is null where that is missing or damaged.
 * @param {URLSearchParams} params
 * @param {string} name
 */
export function jsonIn(params, name) {
  try {
    return JSON.parse(params.get(name) ?? "null");
  } catch {
    return null;
  }
}
