// Draws the list of hands, with its filters and totals.
import { queryOf } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { ownMistakesLink } from "../../shell/drill-link.js";
import { counted } from "../../shell/words.js";
import { muted } from "../../widgets/parts.js";
import { importPanel } from "./import-panel.js";
import { leakTables, leakTotals } from "./leaks.js";
import { filterRow, handTable } from "./list.js";
import { handTabs } from "./tabs.js";

/** @import {HandList} from "../../../types/replies.js" */
/** @import {HandFilter} from "../../../types/requests.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {HandsState, Page} from "./state.js" */

/**
 * @typedef {object} HandsActions
 * @property {(changes: object) => Promise<void>} change
 * @property {(count: number) => void} remove
 * @property {(files: File[], hero: string) => void} add
 */

/**
 * Fills an element afresh, and gives the focus back to the link or button that had it.
 * @param {HTMLElement} element
 * @param {Content[]} children
 */
function refill(element, ...children) {
  const had = element.contains(document.activeElement) ? document.activeElement : null;
  const nameOf = (/** @type {Element} */ control) => control.getAttribute("href") ?? control.textContent;
  fill(element, ...children);
  const same = had && [...element.querySelectorAll("a, button")].find((it) => nameOf(it) === nameOf(had));
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}

/** @param {HandList} list */
function drawProgress({ stored, reviewed }) {
  if (reviewed >= stored) return stored > 0 && `${counted(stored, "hand")} reviewed.`;
  const words = `Reviewed ${reviewed.toLocaleString("en")} of ${counted(stored, "hand")}, the latest day first. It goes on if you leave this screen.`;
  return [h("span", words), h("progress", { max: stored, value: reviewed, "aria-label": "Hands reviewed" })];
}

/** @param {HandFilter} filter */
export const exportLink = (filter) =>
  h("a.button", { href: `api/hands/export?${queryOf(filter)}`, download: true }, "Export PHH");

/** @type {(page: Page, turnTo: (offset: number) => void, remove: (count: number) => void) => Content} */
function drawPage({ hands, fitting, page_size: size, filter }, turnTo, remove) {
  if (fitting === 0) return h("p", "No hand fits these filters.");
  const offset = filter.offset ?? 0;
  /** @type {(label: string, to: number) => HTMLElement} */
  const turn = (label, to) =>
    h("button", { disabled: to < 0 || to >= fitting, onclick: () => turnTo(to) }, label);
  const foot = h(
    "div.row.spread",
    h("span.muted", `${offset + 1}–${offset + hands.length} of ${counted(fitting, "hand")}`),
    fitting > size && h("div.row", turn("Previous", offset - size), turn("Next", offset + size)),
    h("div.row", exportLink(filter), h("button", { onclick: () => remove(fitting) }, "Delete these…")),
  );
  return [handTable(hands), foot];
}

/** @type {(root: HTMLElement, store: Store<HandsState>, actions: HandsActions, leaving: AbortSignal) => void} */
export function drawHands(root, store, actions, leaving) {
  const progress = h("div.notes.muted.reviewing");
  const filters = h("div");
  const summary = h("div.stack");
  const table = h("section.panel");
  const leakPanel = h("section.panel");
  const results = h("div.stack", { hidden: true }, filters, summary, h("div.columns", table, leakPanel));
  const drillAll = h("a.button", { href: ownMistakesLink(), hidden: true }, "Drill my mistakes");
  const turnTo = (/** @type {number} */ offset) =>
    actions.change({ offset }).then(() => table.scrollIntoView());

  store.onChange(["choices"], ({ filter, choices }) =>
    fill(filters, choices && filterRow(filter, choices, actions.change)),
  );
  store.onChange(["page"], ({ page }) => refill(table, page && drawPage(page, turnTo, actions.remove)));
  store.onChange(["totals"], ({ totals }) => {
    if (!totals) return;
    const { list, leaks } = totals;
    fill(progress, drawProgress(list));
    fill(summary, leakTotals(leaks), muted(leaks.caveat));
    fill(leakPanel, leakTables(leaks));
    results.hidden = list.stored === 0;
    drillAll.hidden = leaks.total.mistakes === 0;
  });
  const title = h("div.row.spread", h("h1", "Your hands"), drillAll);
  fill(root, title, handTabs("hands"), importPanel(store, actions, leaving), progress, results);
}
