// The tab that browses the preflop charts.
import { addressOf } from "./address.js";
import { fill, h } from "./dom.js";
import { settingLink } from "./drill-link.js";
import { sheetPanel } from "./sheet.js";
import { situationPicker } from "./situation-picker.js";

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 */
export async function showCharts(root, params) {
  const view = h("div", { class: "stack one-sheet" });
  const picker = situationPicker("charts", params, ({ key, sheet }, seats) =>
    fill(
      view,
      sheetPanel(sheet),
      h(
        "div",
        { class: "row" },
        key && h("a", { class: "button primary", href: settingLink({ chart: seats }) }, "Drill this chart"),
        h(
          "a",
          { class: "button", href: addressOf("ranges", { tab: "paint", ...seats }) },
          "Paint it from memory",
        ),
      ),
    ),
  );
  fill(root, picker.element, view);
  await picker.start();
}
