// The bar that says what went wrong, with a way to try again.
import { byId, fill, h } from "./dom.js";

/** @import {Child, Props} from "./dom.js" */

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text The server's messages start in lower case and have no full stop. */
const asSentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** It is called when a request succeeds and when the screen changes. */
export function clearError() {
  fill(byId("error")).hidden = true;
}

/**
 * @param {unknown} error
 * @param {() => unknown} [retry] Left out where asking again would get the same refusal.
 */
export function showError(error, retry) {
  fill(
    byId("error"),
    h("span", causeOf(error)),
    retry &&
      tryAgain(() => {
        clearError();
        attempt(retry);
      }),
    h("button", { "aria-label": "Dismiss", onclick: clearError }, "×"),
  ).hidden = false;
}

/**
 * Does the work. If it fails, the bar says why and offers to do it again.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    showError(error, work);
  }
}

/**
 * Stands in for what could not be loaded.
 * @param {unknown} error
 * @param {Child[]} ways The buttons that lead on.
 */
export const failure = (error, ...ways) =>
  h(
    "div.stack",
    h("p.failure", { role: "alert" }, asSentence(causeOf(error))),
    ways.length > 0 && h("div.row", ways),
  );

/** @type {(onclick: () => unknown, props?: Props) => HTMLElement} */
export const tryAgain = (onclick, props) => h("button", { onclick, ...props }, "Try again");
