// A chart or a push/fold range: its grid, one hand's figures, and the range as text.
import { actionColours, bands } from "./colours.js";
import { fill, h, percent } from "./dom.js";
import { handGrid } from "./hand-grid.js";

/** @import {RangeSheet, SheetCell} from "../types/replies.js" */

const UNITS = { "big-blinds": " BB", "percent-of-prizes": "% of the prizes" };
const GAIN_HEADINGS = { "big-blinds": "big blinds", "percent-of-prizes": "percent of the prizes" };

/** @param {number} share From 0 to 1. */
export const exactPercent = (share) => `${(100 * share).toFixed(1)}%`;

/**
 * @param {number} gain
 * @param {number} decimals
 */
function signed(gain, decimals) {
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
export function describeCell({ actions, gain_unit: unit }, { hand, mix, gain }) {
  if (mix.length === 0) return `${hand}: does not get here`;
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
  const detail = h(
    "p",
    { class: "detail" },
    marked ? describeCell(sheet, marked) : "Point at a hand for its figures.",
  );
  const buttons = cells.map((cell) => {
    const description = describeCell(sheet, cell);
    const show = () => fill(detail, description);
    return h(
      "button",
      {
        class: cell.mix.length === 0 ? "absent" : cell === marked && "own",
        "aria-label": description,
        "--mix": cell.mix.length > 0 ? bands(colours, cell.mix) : "var(--page)",
        onfocus: show,
        onpointerenter: show,
      },
      cell.hand,
      cell.gain != null && h("small", {}, shortGain(cell.gain)),
    );
  });
  const legend = actions.map(({ label, share }, index) =>
    h("span", { class: "swatch", "--mix": colours[index] }, `${label} · ${exactPercent(share)}`),
  );
  const texts = actions
    .filter(({ range }) => range)
    .map(({ label, range }) =>
      h("p", { class: "range-text" }, h("strong", {}, `${label}: `), h("span", {}, range)),
    );
  return h(
    "section",
    { class: "panel sheet" },
    h("h2", {}, title),
    h("div", { class: "row muted" }, legend),
    handGrid(title, buttons),
    detail,
    unit &&
      h("p", { class: "muted" }, `Under each hand is its gain over folding, in ${GAIN_HEADINGS[unit]}.`),
    texts,
    notes.length > 0 && h("p", { class: "muted" }, notes.join(" ")),
  );
}
