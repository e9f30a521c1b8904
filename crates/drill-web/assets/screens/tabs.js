// The two sections whose screens are tabs.
import { keepPlace } from "../shell/address.js";
import { fill, h } from "../shell/dom.js";
import { showCharts, showPainting } from "./charts/view.js";
import { showDuel } from "./duel/controller.js";
import { showOwnCharts } from "./own-charts/controller.js";
import { showPreflop } from "./preflop/controller.js";
import { showReport } from "./report/controller.js";
import { showExplorer } from "./study/controller.js";
import { showTournament } from "./tournament/controller.js";

/** @import {Show} from "../shell/address.js" */

/** @typedef {Record<string, {title: string, href: string, show: Show}>} Tabs */

/** @type {Tabs} */
const RANGES = {
  solver: { title: "Solver", href: "#ranges?tab=solver", show: showPreflop },
  charts: { title: "Charts", href: "#ranges?tab=charts", show: showCharts },
  tournament: { title: "Tournament", href: "#ranges?tab=tournament", show: showTournament },
  paint: { title: "Paint", href: "#ranges?tab=paint", show: showPainting },
  own: { title: "My charts", href: "#ranges?tab=own", show: showOwnCharts },
};
/** @type {Tabs} */
const STUDY = {
  explore: { title: "Explore", href: "#study", show: showExplorer },
  report: { title: "Reports", href: "#study/report", show: showReport },
  play: { title: "Play the solver", href: "#study/play", show: showDuel },
};

/** @type {(root: HTMLElement, section: string, tabs: Tabs, current: string) => HTMLElement} Gives the tab's root. */
function drawTabs(root, section, tabs, current) {
  const links = Object.entries(tabs).map(([name, { title, href }]) =>
    h("a", { href, "aria-current": name === current && "true" }, title),
  );
  const body = h("div.stack");
  fill(root, h("h1.unseen", section), h("nav.tabs", { "aria-label": section }, links), body);
  return body;
}

/** @type {Show} The tab is remembered until another is named. */
export function showRanges(root, visit) {
  const wanted = visit.params.get("tab") ?? sessionStorage.getItem("ranges-tab") ?? "";
  const tab = Object.hasOwn(RANGES, wanted) ? wanted : "solver";
  sessionStorage.setItem("ranges-tab", tab);
  const body = drawTabs(root, "Ranges", RANGES, tab);
  const link = /** @type {HTMLElement} */ (root.querySelector("[aria-current]"));
  if (visit.params.has("tab")) link.focus({ preventScroll: true });
  else keepPlace(visit.leaving, RANGES[tab].href);
  return RANGES[tab].show(body, visit);
}

/** @type {Show} */
export function showStudy(root, visit) {
  const tab = Object.hasOwn(STUDY, visit.part) ? visit.part : "explore";
  return STUDY[tab].show(drawTabs(root, "Study", STUDY, tab), visit);
}
