// Shows the screen that the address names.
import { RequestError } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { showDrills } from "./drill.js";
import { clearError, failure, showError } from "./errors.js";
import { showHands } from "./hands.js";
import { listenForInput } from "./input.js";
import { showTable } from "./play.js";
import { startProfilePicker } from "./profile-picker.js";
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

let screen = "drill";
let leaving = new AbortController();
let part = "";
let params = new URLSearchParams();

/** Each screen gets a new root, so one that has been left can tell by `isConnected`. */
async function draw() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const root = h("div", { class: "stack" });
  fill(byId("view"), root);
  clearError();
  try {
    await SCREENS[screen](root, params, { part, signal });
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

/** A link's parameters leave the address, so that a reload does not follow the link again. */
function route() {
  const [path, query] = location.hash.slice(1).split("?");
  const [wanted, rest = ""] = path.split("/");
  part = rest;
  screen = Object.hasOwn(SCREENS, wanted) ? wanted : "drill";
  params = new URLSearchParams(query);
  if (query) history.replaceState(null, "", `#${screen}${part && `/${part}`}`);
  for (const link of document.querySelectorAll(".top nav a"))
    link.ariaCurrent = link.getAttribute("href") === `#${screen}` ? "page" : null;
  draw();
}

// A failure that no screen has caught is tried again by drawing the screen afresh.
addEventListener("unhandledrejection", ({ reason }) =>
  showError(reason, reason instanceof RequestError && reason.isFinal ? undefined : draw),
);
addEventListener("hashchange", route);
listenForInput();
startProfilePicker(draw);
route();
