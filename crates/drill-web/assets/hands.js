// The hands screen: add histories, watch their verdicts arrive, and find the costly ones.
import { addressOf, keepPlace } from "./address.js";
import { api, queryOf } from "./api.js";
import { confirm } from "./confirm.js";
import { counted, fill, h } from "./dom.js";
import { attempt } from "./errors.js";
import { showHand } from "./hand-view.js";
import { importPanel } from "./hands-import.js";
import { leakTables, leakTotals } from "./hands-leaks.js";
import { filterRow, handTable } from "./hands-list.js";
import { handsAddress, profile } from "./profile.js";

/** @import {HandList} from "../types/replies.js" */
/** @import {HandFilter} from "../types/requests.js" */
/** @import {Child} from "./dom.js" */

/** How often to look for new verdicts. Slow replies are asked for less often, to leave the cores to the reviews. */
const POLL = { ms: 1500, timesTheReply: 10 };
const DRILL_ALL = `#drill?${["preflop", "flop", "turn", "river"].map((street) => `subject=my-${street}-mistakes`).join("&")}`;

const filterKey = () => `hand-filter:${profile()}`;

const FILTER_TEXTS = ["source", "seat", "pot_kind", "mistake_on", "order"];

/**
 * @param {URLSearchParams} given With none, the filter that this tab last had.
 * @returns {HandFilter}
 */
function readFilter(given) {
  const params = given.size > 0 ? given : new URLSearchParams(sessionStorage.getItem(filterKey()) ?? "");
  return {
    ...Object.fromEntries([...params].filter(([name]) => FILTER_TEXTS.includes(name))),
    with_mistakes: params.get("with_mistakes") === "true",
    offset: Math.max(0, parseInt(params.get("offset") ?? "") || 0),
    profile: profile(),
  };
}

/**
 * Fills an element afresh, and gives the focus back to the link or button that had it.
 * @param {HTMLElement} element
 * @param {(Child | Child[])[]} children
 */
function refill(element, ...children) {
  const had = element.contains(document.activeElement) ? document.activeElement : null;
  const nameOf = (/** @type {Element} */ control) => control.getAttribute("href") ?? control.textContent;
  fill(element, ...children);
  const same = had && [...element.querySelectorAll("a, button")].find((it) => nameOf(it) === nameOf(had));
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}

/** @param {HandList} list */
const drawProgress = ({ stored, reviewed }) =>
  reviewed < stored
    ? [
        h(
          "span",
          {},
          `Reviewed ${reviewed.toLocaleString("en")} of ${counted(stored, "hand")}, the biggest pots first. It goes on if you leave this screen.`,
        ),
        h("progress", { max: stored, value: reviewed, "aria-label": "Hands reviewed" }),
      ]
    : stored > 0 && `${counted(stored, "hand")} reviewed.`;

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
async function showList(root, params, signal) {
  const progress = h("div", { class: "notes muted reviewing" });
  const filters = h("div");
  const totals = h("div", { class: "stack" });
  const table = h("section", { class: "panel" });
  const leakPanel = h("section", { class: "panel" });
  const results = h(
    "div",
    { class: "stack", hidden: true },
    filters,
    totals,
    h("div", { class: "columns" }, table, leakPanel),
  );
  const drillAll = h("a", { class: "button", href: DRILL_ALL, hidden: true }, "Drill my mistakes");
  let filter = readFilter(params);
  let drawn = { sources: "", hands: "" };
  let latest = 0;
  let timer = 0;

  /** @param {object} changes */
  function change(changes) {
    filter = { ...filter, offset: 0, ...changes };
    return attempt(refresh);
  }

  /** @param {number} count */
  async function remove(count) {
    const hands = counted(count, "hand");
    const isSure = await confirm(root, {
      title: `Delete ${hands}?`,
      text: [
        `This deletes the ${hands} that the filters show, with their verdicts and drills. Your own files are not touched.`,
      ],
      yes: "Delete",
      no: "Keep",
      other: exportLink(),
    });
    if (isSure) await api("POST hands/delete", { filter, count });
    await refresh();
  }

  const exportLink = () =>
    h("a", { class: "button", href: handsAddress(filter), download: true }, "Export PHH");

  /** @param {HandList} list */
  function drawPage({ hands, fitting, page_size: size }) {
    const offset = filter.offset ?? 0;
    /** @type {(label: string, to: number) => HTMLElement} */
    const turn = (label, to) =>
      h(
        "button",
        {
          disabled: to < 0 || to >= fitting,
          onclick: () => change({ offset: to }).then(() => table.scrollIntoView()),
        },
        label,
      );
    if (fitting === 0) return h("p", {}, "No hand fits these filters.");
    return [
      handTable(hands),
      h(
        "div",
        { class: "row spread" },
        h(
          "span",
          { class: "muted" },
          `${offset + 1}–${offset + hands.length} of ${counted(fitting, "hand")}`,
        ),
        fitting > size &&
          h("div", { class: "row" }, turn("Previous", offset - size), turn("Next", offset + size)),
        h(
          "div",
          { class: "row" },
          exportLink(),
          h("button", { onclick: () => attempt(() => remove(fitting)) }, "Delete these…"),
        ),
      ),
    ];
  }

  async function refresh() {
    if (signal.aborted) return;
    const asked = ++latest;
    const began = performance.now();
    clearTimeout(timer);
    const [list, leaks] = await Promise.all([api("GET hands", filter), api("GET hands/leaks", filter)]);
    if (asked !== latest) return;
    const state = queryOf({ ...filter, profile: null, with_mistakes: filter.with_mistakes || null });
    sessionStorage.setItem(filterKey(), String(state));
    keepPlace(root, addressOf("hands", state));
    if (list.hands.length === 0 && filter.offset) return change({});
    const now = {
      sources: JSON.stringify(list.sources),
      hands: JSON.stringify([list.hands, list.fitting, filter]),
    };
    if (now.sources !== drawn.sources) fill(filters, filterRow(filter, list.sources, change));
    if (now.hands !== drawn.hands) refill(table, drawPage(list));
    drawn = now;
    fill(progress, drawProgress(list));
    fill(totals, leakTotals(leaks), h("p", { class: "muted" }, leaks.caveat));
    fill(leakPanel, ...leakTables(leaks));
    results.hidden = list.stored === 0;
    drillAll.hidden = leaks.total.mistakes === 0;
    const waitMs = Math.max(POLL.ms, POLL.timesTheReply * (performance.now() - began));
    if (list.reviewed < list.stored) timer = window.setTimeout(() => attempt(refresh), waitMs);
  }

  fill(
    root,
    h("div", { class: "row spread" }, h("h1", {}, "Your hands"), drillAll),
    importPanel(signal, () => attempt(refresh)),
    progress,
    results,
  );
  await refresh();
  const opened = table.querySelector(`a[href="#hands/${Number(sessionStorage.getItem("last-hand"))}"]`);
  sessionStorage.removeItem("last-hand");
  if (opened instanceof HTMLElement) opened.focus();
}

/**
 * The list, or with `#hands/12` one hand.
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 * @param {import("./main.js").Visit} visit
 */
export const showHands = (root, params, { part, signal }) =>
  part ? showHand(root, part, params, signal) : showList(root, params, signal);
