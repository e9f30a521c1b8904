// A solve in progress, with a way to cancel it, or its refusal.
import { isFinal } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { failure, tryAgain } from "../shell/errors.js";

/** @import {Store} from "../shell/store.js" */

/**
 * @template Progress, Wanted
 * @typedef {{isSlow: boolean, progress: ?Progress, refusal: ?{wanted: Wanted, error: unknown}}} Solving
 */

/**
 * @template Progress, Wanted
 * @template {Solving<Progress, Wanted>} State
 * @param {Store<State>} store
 * @param {{load: (wanted: Wanted) => unknown, cancel: () => void}} actions
 * @param {(progress: Progress) => {text: string, share: number}} describe
 */
export function solveStatus(store, { cancel, load }, describe) {
  const status = h("div.study-status", { role: "status" });
  const words = h("span");
  const meter = h("progress", { "aria-label": "Solving", max: 1 });
  const solving = h(
    "div.panel.solving",
    h("div.row.spread", words, h("button", { onclick: cancel }, "Cancel")),
    meter,
  );
  const dismiss = h(
    "button",
    { onclick: () => store.change((state) => ({ ...state, refusal: null })) },
    "Dismiss",
  );

  store.watch(["progress"], ({ progress }) => {
    const described = progress && describe(progress);
    fill(words, described ? described.text : "Solving…");
    if (described) meter.value = described.share;
    else meter.removeAttribute("value");
  });
  store.onChange(["isSlow", "refusal"], ({ isSlow, refusal }) => {
    if (!refusal) return fill(status, isSlow && solving);
    const retry = !isFinal(refusal.error) && tryAgain(() => load(refusal.wanted));
    fill(status, h("div.panel", failure(refusal.error, retry, dismiss)));
    status.scrollIntoView({ block: "nearest" });
  });
  return status;
}
