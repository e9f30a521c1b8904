// The ranges screen, whose tabs browse charts, solve a tournament, paint a range and load charts.
import { addressOf, keepPlace } from "./address.js";
import { fill, h } from "./dom.js";
import { showCharts } from "./ranges-charts.js";
import { showOwnCharts } from "./ranges-own.js";
import { showPainting } from "./ranges-paint.js";
import { showTournament } from "./ranges-tournament.js";

/** @type {Record<string, {title: string, show: (root: HTMLElement, params: URLSearchParams) => Promise<void>}>} */
const TABS = {
  charts: { title: "Charts", show: showCharts },
  tournament: { title: "Tournament", show: showTournament },
  paint: { title: "Paint", show: showPainting },
  own: { title: "My charts", show: showOwnCharts },
};

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params Its `tab` is remembered until another is named.
 */
export async function showRanges(root, params) {
  const wanted = params.get("tab") ?? sessionStorage.getItem("ranges-tab") ?? "";
  const tab = Object.hasOwn(TABS, wanted) ? wanted : "charts";
  sessionStorage.setItem("ranges-tab", tab);
  const links = Object.entries(TABS).map(([name, { title }]) =>
    h("a", { href: `#ranges?tab=${name}`, "aria-current": name === tab && "true" }, title),
  );
  const body = h("div", { class: "stack" });
  fill(
    root,
    h("h1", { class: "unseen" }, "Ranges"),
    h("nav", { class: "tabs", "aria-label": "Ranges" }, links),
    body,
  );
  if (params.has("tab")) links[Object.keys(TABS).indexOf(tab)].focus({ preventScroll: true });
  if (!params.has("tab")) keepPlace(root, addressOf("ranges", { tab }));
  await TABS[tab].show(body, params);
}
