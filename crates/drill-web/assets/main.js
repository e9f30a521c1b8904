// Shows the screen that the address names.
import { showDrills } from "./screens/drill/controller.js";
import { showHand } from "./screens/hand/controller.js";
import { showHands } from "./screens/hands/controller.js";
import { showOpponents } from "./screens/opponents/controller.js";
import { startProfilePicker } from "./screens/profiles/controller.js";
import { showProgress } from "./screens/progress/controller.js";
import { showResults, showStatistics } from "./screens/results/controller.js";
import { showTable } from "./screens/table/controller.js";
import { showRanges, showStudy } from "./screens/tabs.js";
import { isFinal } from "./shell/api.js";
import { byId, fill, h } from "./shell/dom.js";
import { clearError, failure, showError, tryAgain } from "./shell/errors.js";
import { listenForInput } from "./shell/input.js";
import { Latest } from "./shell/latest.js";
import { followRename, startProfile } from "./shell/profile.js";
import { PRIMARY } from "./widgets/fields.js";

/** @import {Show} from "./shell/address.js" */

/** Any other part of the address is a hand's number. */
const HAND_SCREENS = new Map([
  ["", showHands],
  ["results", showResults],
  ["statistics", showStatistics],
  ["opponents", showOpponents],
]);

/** @type {Record<string, Show>} */
const SCREENS = {
  drill: showDrills,
  ranges: showRanges,
  study: showStudy,
  table: showTable,
  hands: (root, visit) => (HAND_SCREENS.get(visit.part) ?? showHand)(root, visit),
  progress: showProgress,
};

const visits = new Latest();

/** Each screen gets a new root, so one that has been left draws out of sight. */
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
  const leaving = visits.start();
  const root = h("div.stack");
  fill(byId("view"), root);
  clearError();
  try {
    await followRename();
    if (!leaving.aborted) await SCREENS[screen](root, { part, params: new URLSearchParams(query), leaving });
  } catch (error) {
    fill(root, h("section.panel", failure(error, tryAgain(draw, PRIMARY))));
  }
}

// A failure that no screen has caught is tried again by drawing the screen afresh.
addEventListener("unhandledrejection", ({ reason }) => showError(reason, isFinal(reason) ? undefined : draw));
addEventListener("hashchange", draw);
listenForInput();
startProfile();
startProfilePicker(draw);
draw();
