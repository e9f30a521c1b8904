// Waiting on a study's solve, with its progress and a way to cancel it.
import { api, request } from "./api.js";
import { fill, h } from "./dom.js";

/** @import {SolveProgress} from "../types/replies.js" */
/** @import {StudySpot} from "../types/requests.js" */

const POLL_MS = 400;

/** @param {SolveProgress} progress */
function progressText({ street, iterations, exploitability, target }) {
  const reached =
    exploitability === null
      ? ""
      : ` It is within ${exploitability.toFixed(1)}% of the pot, and stops at ${target}%.`;
  return `Solving the ${street}: iteration ${iterations}.${reached}`;
}

/**
 * Fills `status` unless the answer comes at once.
 * @param {StudySpot} spot
 * @param {HTMLElement} status
 * @param {AbortSignal} signal It ends the solve.
 * @param {() => unknown} onCancel
 */
export async function solveWithProgress(spot, status, signal, onCancel) {
  const ticket = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const words = h("span", {}, "Solving…");
  const bar = h("progress", { "aria-label": "Solving", max: 1 });
  const panel = h(
    "div",
    { class: "panel solving" },
    h("div", { class: "row spread" }, words, h("button", { onclick: onCancel }, "Cancel")),
    bar,
  );

  async function poll() {
    if (!panel.isConnected) fill(status, panel);
    // The solve's own request reports a server that has gone.
    const progress = await request("GET study/progress", { ticket }).catch(() => null);
    if (!progress) return;
    fill(words, progressText(progress));
    bar.value = progress.share;
  }

  const timer = setInterval(poll, POLL_MS);
  try {
    return await api("POST study", { spot, ticket }, "", signal);
  } finally {
    clearInterval(timer);
    panel.remove();
  }
}
