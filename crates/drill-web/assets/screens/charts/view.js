// The tabs that browse the preflop charts and paint them. Their widgets hold all of the state.
import { addressOf } from "../../shell/address.js";
import { fill, h } from "../../shell/dom.js";
import { settingLink } from "../../shell/drill-link.js";
import { keyed } from "../../widgets/fields.js";
import { paintRange } from "../../widgets/painting/controller.js";
import { sheetPanel } from "../../widgets/sheet.js";
import { situationPicker } from "../../widgets/situation-picker/controller.js";

/** @import {Show} from "../../shell/address.js" */

/** @type {Show} */
export function showCharts(root, visit) {
  const view = h("div.stack.one-sheet");
  const picker = situationPicker("charts", visit, ({ key, sheet }, seats) => {
    const drill = key && h("a.button.primary", { href: settingLink({ chart: seats }) }, "Drill this chart");
    const paint = h(
      "a.button",
      { href: addressOf("ranges", { tab: "paint", ...seats }) },
      "Paint it from memory",
    );
    fill(view, sheetPanel(sheet), h("div.row", drill, paint));
  });
  fill(root, picker.element, view);
  return picker.start();
}

/** @type {Show} */
export function showPainting(root, visit) {
  const view = h("div");
  const picker = situationPicker("paint", visit, ({ sheet }) =>
    paintRange(view, sheet, sheet.notes[0], () => keyed("N", "Another range", picker.shuffle)),
  );
  fill(root, picker.element, view);
  return picker.start();
}
