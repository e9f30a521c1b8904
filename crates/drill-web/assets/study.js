// The study screen, whose tabs explore a spot and play the solver.
import { fill, h } from "./dom.js";
import { showDuel } from "./duel.js";
import { showExplorer } from "./study-explore.js";

/** @import {Visit} from "./main.js" */

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 * @param {Visit} visit
 */
export async function showStudy(root, params, { part, signal }) {
  const isPlaying = part === "play";
  const body = h("div", { class: "stack" });
  fill(
    root,
    h("h1", { class: "unseen" }, "Study"),
    h(
      "nav",
      { class: "tabs", "aria-label": "Study" },
      h("a", { href: "#study", "aria-current": !isPlaying && "true" }, "Explore"),
      h("a", { href: "#study/play", "aria-current": isPlaying && "true" }, "Play the solver"),
    ),
    body,
  );
  await (isPlaying ? showDuel(body, signal) : showExplorer(body, params, signal));
}
