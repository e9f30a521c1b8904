// The links between the screens of a profile's hands.
import { h } from "../../shell/dom.js";

const TABS = {
  hands: "List",
  "hands/results": "Results",
  "hands/statistics": "Statistics",
  "hands/opponents": "Opponents",
};

/** @param {string} current Such as `hands/results`. */
export function handTabs(current) {
  const links = Object.entries(TABS).map(([path, title]) =>
    h("a", { href: `#${path}`, "aria-current": path === current && "true" }, title),
  );
  return h("nav.tabs", { "aria-label": "Your hands" }, links);
}
