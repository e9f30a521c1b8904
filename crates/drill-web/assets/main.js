// Shows the screen that the address names.
import { RequestError } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { showDrills } from "./drill.js";
import { clearError, failure, showError } from "./errors.js";
import { showHands } from "./hands.js";
import { listenForInput } from "./input.js";
import { showTable } from "./play.js";
import { followRename, startProfilePicker } from "./profile-picker.js";
import { showProgress } from "./progress.js";
import { showRanges } from "./ranges.js";
import { showStudy } from "./study.js";

/**
 * `part` is what follows a slash, as in `#hands/12`. `signal` fires when the screen is left.
 * @typedef {{part: string, signal: AbortSignal}} Visit
 */

/** @type {Record<string, (root: HTMLElement, params: URLSearchParams, visit: Visit) => Promise<void>>} */
const SCREENS = {
  drill: showDrills,
  ranges: showRanges,
  study: showStudy,
  table: showTable,
  hands: showHands,
  progress: showProgress,
};

let leaving = new AbortController();

/** Each screen gets a new root, so one that has been left can tell by `isConnected`. */
async function draw() {
  const [path, query] = location.hash.slice(1).split("?");
  const [wanted, part = ""] = path.split("/");
  const screen = Object.hasOwn(SCREENS, wanted) ? wanted : "drill";
  for (const link of document.querySelectorAll(".top nav a")) {
    const isCurrent = link.getAttribute("href")?.split("/")[0] === `#${screen}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    // Study's link leads back to the tab that was left.
    if (isCurrent && screen === "study") link.setAttribute("href", `#${path}`);
  }
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const root = h("div", { class: "stack" });
  fill(byId("view"), root);
  clearError();
  try {
    await followRename();
    if (!signal.aborted) await SCREENS[screen](root, new URLSearchParams(query), { part, signal });
  } catch (error) {
    fill(
      root,
      h(
        "section",
        { class: "panel" },
        failure(error, h("button", { class: "primary", onclick: draw }, "Try again")),
      ),
    );
  }
}

// A failure that no screen has caught is tried again by drawing the screen afresh.
addEventListener("unhandledrejection", ({ reason }) =>
  showError(reason, reason instanceof RequestError && reason.isFinal ? undefined : draw),
);
addEventListener("hashchange", draw);
listenForInput();
startProfilePicker(draw);
draw();
