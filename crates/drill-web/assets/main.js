// Routing, the profile, errors and keys.
import { api, profile } from "./api.js";
import { fill, h } from "./dom.js";
import { showDrills } from "./drill.js";
import { showTable } from "./play.js";
import { showProgress } from "./progress.js";

/** @type {Record<string, (root: HTMLElement, params: URLSearchParams) => Promise<void>>} */
const SCREENS = { drill: showDrills, table: showTable, progress: showProgress };

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const nameField = /** @type {HTMLInputElement} */ (byId("profile"));

/** Each screen gets a new root, so one that has been left can tell by `isConnected`. */
async function route() {
  const [wanted, query] = location.hash.slice(1).split("?");
  const name = Object.hasOwn(SCREENS, wanted) ? wanted : "drill";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  const root = h("div", { class: "stack" });
  fill(byId("view"), root);
  await SCREENS[name](root, new URLSearchParams(query));
}

addEventListener("unhandledrejection", (event) => {
  fill(byId("error"), String(event.reason?.message ?? event.reason)).hidden = false;
});
addEventListener("click", () => (byId("error").hidden = true), true);
addEventListener("hashchange", route);

addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("select, input:not([type=range], [type=checkbox])");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = "ABCD"[Number(event.key) - 1] ?? event.key.toUpperCase();
  const isOption = /^[1-4]$/.test(event.key);
  const buttons = [...document.querySelectorAll(isOption ? ".options button" : "button")];
  const button = buttons.find((it) => it.getAttribute("aria-keyshortcuts") === key);
  if (button instanceof HTMLElement) button.click();
});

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
