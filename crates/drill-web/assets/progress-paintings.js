// The paintings of the progress screen.
import { h, moment, percent } from "./dom.js";
import { paintingVerdict } from "./ranges-paint.js";

/** @import {PaintedRange} from "../types/replies.js" */

/** @param {PaintedRange} painting */
const drawPainting = ({ title, time, difference }) =>
  h(
    "details",
    { class: "review" },
    h(
      "summary",
      {},
      `${title} `,
      h("span", { class: "muted" }, `${percent(difference.score)} right`),
      " ",
      moment(time),
    ),
    h("div", { class: "stack" }, paintingVerdict(difference)),
  );

/** @param {PaintedRange[]} latest */
export const paintingsPanel = (latest) =>
  latest.length > 0 &&
  h("section", { class: "panel" }, h("h2", {}, "Recent paintings"), latest.map(drawPainting));
