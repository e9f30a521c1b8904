// A study's solve in progress, with a way to cancel it, or its refusal.
import { isFinal } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";

/** @import {SolveProgress} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {StudyState} from "./state.js" */
/** @import {StudyActions} from "./view.js" */

/** @param {SolveProgress} progress */
function progressText({ street, iterations, exploitability, target }) {
  const reached =
    exploitability === null
      ? ""
      : ` It is within ${exploitability.toFixed(1)}% of the pot, and stops at ${target}%.`;
  return `Solving the ${street}: iteration ${iterations}.${reached}`;
}

/** @type {(store: Store<StudyState>, actions: StudyActions) => HTMLElement} */
export function solveStatus(store, { cancel, load }) {
  const status = h("div.study-status", { role: "status" });
  const words = h("span");
  const meter = h("progress", { "aria-label": "Solving", max: 1 });
  const solving = h(
    "div.panel.solving",
    h("div.row.spread", words, h("button", { onclick: cancel }, "Cancel")),
    meter,
  );
  const dismiss = h("button", { onclick: () => store.set({ refusal: null }) }, "Dismiss");

  store.watch(["progress"], ({ progress }) => {
    fill(words, progress ? progressText(progress) : "Solving…");
    if (progress) meter.value = progress.share;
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
