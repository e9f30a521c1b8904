// A chart or a solved range: its grid, one hand's figures, and the range as text.
import { fill, h } from "../shell/dom.js";
import { exactPercent, percent } from "../shell/words.js";
import { actionColours, bands } from "./colours.js";
import { handGrid } from "./hand-grid.js";
import { footnotes, muted, swatch } from "./parts.js";

/** @import {RangeSheet, SheetCell} from "../../types/replies.js" */

export const UNITS = { "big-blinds": " BB", "percent-of-prizes": "% of the prizes" };
const EV_DECIMALS = { "big-blinds": 2, "percent-of-prizes": 3 };
const GAIN_HEADINGS = { "big-blinds": "big blinds", "percent-of-prizes": "percent of the prizes" };

/**
 * @param {number} gain
 * @param {number} decimals
 */
export function signed(gain, decimals) {
  const size = Math.abs(gain).toFixed(decimals);
  if (Number(size) === 0) return "0";
  return (gain < 0 ? "−" : "+") + size;
}

/** @param {number} gain It gets two digits, to fit a cell. */
function shortGain(gain) {
  const size = Math.abs(gain);
  if (size >= 9.95) return signed(gain, 0);
  return size >= 0.995 ? signed(gain, 1) : signed(gain, 2).replace("0.", ".");
}

/**
 * @param {RangeSheet} sheet
 * @param {SheetCell} cell
 */
export function describeCell({ actions, gain_unit: unit }, { hand, mix, gain, evs }) {
  if (mix.length === 0) return `${hand}: does not get here`;
  if (unit && evs) {
    const worths = actions.map(
      ({ label }, index) => `${label} ${percent(mix[index])}, EV ${signed(evs[index], EV_DECIMALS[unit])}`,
    );
    return `${hand}: ${worths.join(" · ")}`;
  }
  const plays = actions.flatMap(({ label }, index) =>
    mix[index] > 0 ? [`${label} ${percent(mix[index])}`] : [],
  );
  const worth = unit && gain != null ? `. Gain over folding: ${signed(gain, 3)}${UNITS[unit]}` : "";
  return `${hand}: ${plays.join(", ")}${worth}`;
}

/**
 * @param {RangeSheet} sheet
 * @param {?string} [own] The hand to mark.
 */
export function sheetPanel(sheet, own) {
  const { title, notes, actions, cells, gain_unit: unit } = sheet;
  const colours = actionColours(actions);
  const marked = cells.find(({ hand }) => hand === own);
  const detail = h("p.detail", marked ? describeCell(sheet, marked) : "Point at a hand for its figures.");
  const buttons = cells.map((cell) => {
    const description = describeCell(sheet, cell);
    const show = () => fill(detail, description);
    return h(
      "button",
      {
        class: cell.mix.length === 0 ? "absent" : cell === marked && "own",
        "aria-label": description,
        "--mix": bands(colours, cell.mix),
        onfocus: show,
        onpointerenter: show,
      },
      cell.hand,
      cell.gain != null && h("small", shortGain(cell.gain)),
    );
  });
  const legend = actions.map(({ label, share }, index) =>
    swatch(colours[index], `${label} · ${exactPercent(share)}`),
  );
  const passive = actions[0].action === "check" ? "checking" : "folding";
  const gainText = actions.length > 2 ? `the most that it gains over ${passive}` : `its gain over ${passive}`;
  const texts = actions
    .filter(({ range }) => range)
    .map(({ label, range }) => h("p.range-text", h("strong", `${label}: `), h("span", range)));
  return h(
    "section.panel.sheet",
    h("h2", title),
    h("div.row.muted", legend),
    handGrid(title, buttons),
    detail,
    unit && muted(`Under each hand is ${gainText}, in ${GAIN_HEADINGS[unit]}.`),
    texts,
    footnotes(notes),
  );
}
