// Draws a report: its decision, its rules, and its boards as a chart and as tables.
import { isFinal } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { studyAddress } from "../../shell/study-link.js";
import {
  cardText,
  counted,
  evNumber,
  exactPercent,
  mixText,
  percent,
  positionName,
} from "../../shell/words.js";
import { actionColours, bands } from "../../widgets/colours.js";
import { select } from "../../widgets/fields.js";
import { muted, panel, swatch, tableParts, tableRow } from "../../widgets/parts.js";
import { shortLabel } from "../study/strategy.js";
import { reportAddress, sorted } from "./state.js";

/** @import {ReportReply, ReportRow} from "../../../types/replies.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {ReportState} from "./state.js" */

/** @typedef {{run: () => void, pause: () => void, drawRules: () => void}} ReportActions */

const MOST_NAMED_COLUMNS = 20;
const SELDOM = "The solver seldom comes to this decision here.";

/** @param {ReportRow} row */
const nameOf = ({ name, cards }) => (cards.length > 0 ? cards.map(cardText).join("\u00a0") : name);

/** @type {(view: ReportReply, rows: ReportRow[]) => HTMLElement} */
function chart({ actions }, rows) {
  const columns = rows.map((row) =>
    h("span", {
      title: `${nameOf(row)}: ${mixText(actions.map(shortLabel), row.frequencies) || SELDOM}`,
      "--mix": bands(actionColours(actions), row.frequencies, "bottom"),
      onclick: () => row.spot && (location.hash = studyAddress(row.spot)),
    }),
  );
  const isEachNamed = rows.length <= MOST_NAMED_COLUMNS;
  const names = (isEachNamed ? rows : [rows[0], rows[rows.length - 1]]).map((row) => h("span", nameOf(row)));
  return h(
    "div.report-plot",
    h(
      "div.report-axis.muted",
      { "aria-hidden": "true" },
      [1, 0.5, 0].map((share) => h("span", percent(share))),
    ),
    h(
      "div.report-chart",
      { role: "img", "aria-label": "The strategy on each board, in the table's order" },
      columns,
    ),
    h(isEachNamed ? "div.report-names.muted" : "div.row.spread.muted", { "aria-hidden": "true" }, names),
  );
}

/** @type {(view: ReportReply, rows: ReportRow[]) => string} With its rows in this order. Each is one line. */
function csvOf(view, rows) {
  const [headings, ...lines] = view.csv.split(/(?<=\n)/);
  return headings + rows.map((row) => lines[view.rows.indexOf(row)]).join("");
}

/** @type {(view: ReportReply, heading: string, rows: ReportRow[]) => HTMLElement} */
function table({ actions }, heading, rows) {
  /** @param {ReportRow} row */
  function drawRow(row) {
    const name = row.spot
      ? [h("a", { href: studyAddress(row.spot) }, nameOf(row)), h("small", row.texture)]
      : [row.name, h("small", `From ${counted(row.boards, "solved board")}`)];
    const mix = actions.map((_, place) =>
      row.frequencies.length > 0 ? percent(row.frequencies[place]) : "–",
    );
    return tableRow(name, [...mix, exactPercent(row.equity), evNumber(row.ev)]);
  }
  const columns = [heading, ...actions.map(shortLabel), "Equity at start", "EV at start"];
  return h("table.figures.report", tableParts(columns, rows.map(drawRow)));
}

/** @type {(state: ReportState, view: ReportReply) => Content[]} */
function decision({ request }, { title, player, path, actions, pot }) {
  const to = (/** @type {string} */ line) =>
    reportAddress({ ...request, spot: { ...request.spot, line }, rules: request.over === "spot" });
  const steps = path.map((step) =>
    h("a.button", { href: to(step.line), "aria-current": step === path.at(-1) && "step" }, step.label),
  );
  const next = actions.flatMap(({ label, line }) =>
    line === null ? [] : h("a.button", { href: to(line) }, label),
  );
  const seat = positionName(player ?? "");
  return [
    h("h2", title),
    h("div.row.path", { role: "group", "aria-label": "The line so far" }, steps),
    h(
      "p",
      `${seat} acts. Equity and EV are ${seat}'s as the street starts, with ${pot} BB in the pot. EVs are in BB.`,
    ),
    next.length > 0 && h("div.row.path", h("span.muted", "See the reply to"), next),
  ];
}

/** @type {(state: ReportState, view: ReportReply, actions: ReportActions) => Content[]} */
function rules({ request, order }, view, { drawRules }) {
  const drill = (/** @type {number | "any"} */ rule) => reportAddress(request, { rule, order });
  const isWhole = view.done === view.needed;
  if (!request.rules)
    return [
      muted("Turn this into a rule for each texture, and see what following it costs."),
      h("div.row", h("button.primary", { onclick: drawRules }, "Draw the rules")),
    ];
  const items = view.rules.map(({ boards, text, cost_in_words: cost, is_sound: isSound }, place) => {
    const words = isSound
      ? h("p", h("strong", text))
      : h("p.caution", `No simple rule works well here. The best that was found: ${text}`);
    return h(
      "div.leak",
      h("div", h("span.muted", boards), words, muted(cost)),
      isWhole && isSound && h("a.button", { href: drill(place), "aria-label": `Drill: ${boards}` }, "Drill"),
    );
  });
  return [
    items,
    !isWhole && muted("Each rule appears once the boards are solved and its cost is measured."),
    isWhole && items.length === 0 && h("p", `${SELDOM} So there is no rule.`),
    items.length > 0 &&
      muted("A rule can differ from the solver's commonest play, where the two are worth about the same."),
    isWhole &&
      view.rules.filter((rule) => rule.is_sound).length > 1 &&
      h("div.row", h("a.button.primary", { href: drill("any") }, "Drill all the rules")),
  ];
}

/** @type {(state: ReportState, actions: ReportActions) => Content} */
function status({ view, isRunning, error }, { run, pause }) {
  if (error) return h("div.panel", failure(error, !isFinal(error) && tryAgain(run)));
  if (view && view.done === view.needed && !isRunning) return null;
  const words = view ? `${view.done} of ${view.needed} solves are done.` : isRunning ? "Solving…" : "Paused.";
  const button = h("button", { onclick: isRunning ? pause : run }, isRunning ? "Pause" : "Go on");
  const meter = h("progress", { "aria-label": "Solving", max: view?.needed, value: view?.done });
  return h("div.panel.solving", h("div.row.spread", words, button), meter);
}

/** @type {(store: Store<ReportState>, view: ReportReply) => HTMLElement} */
function orderMenu(store, { actions }) {
  const byAction = Object.fromEntries(actions.map((action, place) => [place, shortLabel(action)]));
  const orders = { ...byAction, texture: "Texture", equity: "Equity", ev: "EV" };
  return select("Sort by", orders, store.state.order, (order) => store.set({ order }));
}

/** @type {(root: HTMLElement, store: Store<ReportState>, actions: ReportActions) => void} */
export function drawReport(root, store, actions) {
  const progress = h("div.study-status", { role: "status" });
  const [head, ruleList, controls, boards, textures, body] = Array.from({ length: 6 }, () => h("div.stack"));
  const download = h("a.button", { download: "report.csv" }, "Download CSV");
  const { over, spot, flops } = store.state.request;

  store.watch(["view", "isRunning", "error"], (state) => fill(progress, status(state, actions)));
  store.onChange(["view", "order", "request"], (state, before) => {
    const { view, order } = state;
    if (!view) return;
    const rows = sorted(view.rows, order, view.textures);
    const colours = actionColours(view.actions);
    const legend = view.actions.map(({ label }, place) => swatch(colours[place], label));
    // These stay as they are while the rest fills in, so that they keep the focus.
    if (!before.view) {
      fill(head, ...decision(state, view));
      fill(controls, h("div.row.spread", orderMenu(store, view), download), h("div.row.muted", legend));
      fill(
        body,
        h("section.panel", head),
        panel(over === "spot" ? "The rule" : "Rules", ruleList),
        over !== "spot" && panel("By texture", textures),
        panel(over === "spot" ? "The solver" : "Each board", over !== "spot" && controls, boards),
        muted(view.notes.join(" ")),
      );
    }
    download.href = `data:text/csv,${encodeURIComponent(csvOf(view, rows))}`;
    if (!before.view || state.request.rules) fill(ruleList, ...rules(state, view, actions));
    const means = [
      ...sorted(view.textures, order, view.textures),
      ...view.suits,
      ...(view.overall ? [view.overall] : []),
    ];
    fill(textures, table(view, "Texture", means));
    const dash = rows.some((row) => row.frequencies.length === 0) && muted(`A dash: ${SELDOM.toLowerCase()}`);
    fill(boards, over !== "spot" && chart(view, rows), table(view, "Board", rows), dash);
  });
  const away =
    over === "flops"
      ? h("a", { href: reportAddress({ spot: { ...spot, line: null }, flops }) }, "Choose another matchup")
      : h("a", { href: studyAddress(spot ?? {}) }, "Back to the study");
  fill(root, progress, body, h("p", away));
}
