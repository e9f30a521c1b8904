// The tab that browses the preflop charts.
import { fill, h } from "./dom.js";
import { sheetPanel } from "./sheet.js";
import { situationPicker } from "./situation-picker.js";

/** @param {HTMLElement} root */
export async function showCharts(root) {
  const view = h("div", { class: "stack one-sheet" });
  const picker = situationPicker(({ key, sheet }) =>
    fill(
      view,
      sheetPanel(sheet),
      h(
        "div",
        { class: "row" },
        key &&
          h(
            "a",
            {
              class: "button primary",
              href: `#drill?${new URLSearchParams({ subject: "preflop-charts", key })}`,
            },
            "Drill this chart",
          ),
        h("a", { class: "button", href: "#ranges?tab=paint" }, "Paint it from memory"),
      ),
    ),
  );
  fill(root, picker.element, view);
  await picker.start();
}
