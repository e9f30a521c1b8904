// Small things that many screens show.
import { h } from "../shell/dom.js";
import { dateOf, dateText, percent } from "../shell/words.js";

/** @import {Content, Props} from "../shell/dom.js" */

/** @param {Content[]} content */
export const muted = (...content) => h("p.muted", ...content);

/** @param {string[]} notes */
export const footnotes = (notes) => notes.length > 0 && muted(notes.join(" "));

/** @type {(title: string, ...content: Content[]) => HTMLElement} */
export const panel = (title, ...content) => h("section.panel", h("h2", title), ...content);

/** @type {(summary: Content, ...content: Content[]) => HTMLDetailsElement} */
export const folded = (summary, ...content) => h("details", h("summary", summary), ...content);

/** @param {Content[]} items */
export const listItems = (items) => items.map((item) => h("li", item));

export const solvingBar = () => h("progress", { "aria-label": "Solving" });

/** @param {number} share From 0 to 1. */
export const bar = (share) => h("span.bar", h("i", { "--share": percent(share) }));

/** @type {(colour: string, label: string) => HTMLElement} */
export const swatch = (colour, label) => h("span.swatch", { "--mix": colour }, label);

/** @param {Record<string, string>} values By label. */
export function tiles(values) {
  const tile = (/** @type {string} */ label) =>
    h("div.panel", h("span.muted", label), h("strong", values[label]));
  return h("div.tiles", Object.keys(values).map(tile));
}

/** @param {number} seconds Since 1970. */
export const moment = (seconds) =>
  h("time.muted", { datetime: dateOf(seconds).toISOString() }, dateText(dateOf(seconds)));

/** @type {(columns: string[], rows: HTMLElement[]) => HTMLElement[]} A table's head and body. */
export function tableParts(columns, rows) {
  const headings = columns.map((label) => h("th", { scope: "col" }, label));
  return [h("thead", h("tr", headings)), h("tbody", rows)];
}

/** @type {(heading: Content, cells: Content[], props?: Props) => HTMLElement} */
export function tableRow(heading, cells, props) {
  const data = cells.map((cell) => h("td", cell));
  return h("tr", props, h("th", { scope: "row" }, heading), data);
}
