// Routing, the profile, errors and keys.
import { RequestError, api, profile } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { showDrills } from "./drill.js";
import { clearError, failure, showError } from "./errors.js";
import { listenForInput } from "./input.js";
import { showTable } from "./play.js";
import { showProgress } from "./progress.js";

/** @type {Record<string, (root: HTMLElement, params: URLSearchParams) => Promise<void>>} */
const SCREENS = { drill: showDrills, table: showTable, progress: showProgress };

const nameField = /** @type {HTMLInputElement} */ (byId("profile"));

/** Each screen gets a new root, so one that has been left can tell by `isConnected`. */
async function route() {
  const [wanted, query] = location.hash.slice(1).split("?");
  const name = Object.hasOwn(SCREENS, wanted) ? wanted : "drill";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  const root = h("div", { class: "stack" });
  fill(byId("view"), root);
  clearError();
  try {
    await SCREENS[name](root, new URLSearchParams(query));
  } catch (error) {
    fill(root, h("section", { class: "panel" }, failure(error, h("button", { class: "primary", onclick: route }, "Try again"))));
  }
}

// A failure that no screen has caught is tried again by drawing the screen afresh.
addEventListener("unhandledrejection", ({ reason }) => showError(reason, reason instanceof RequestError && reason.isFinal ? undefined : route));
addEventListener("hashchange", route);
listenForInput();

nameField.value = profile();
nameField.addEventListener("change", () => {
  nameField.value = nameField.value.trim() || "default";
  localStorage.setItem("profile", nameField.value);
  route();
});
nameField.addEventListener("focus", async () => {
  /** @type {string[]} */
  const names = await api("profiles");
  fill(byId("profiles"), names.map((value) => h("option", { value })));
});

route();
