// Where the mistakes in the stored hands are.
import { h, headings, tiles } from "./dom.js";

/** @import {HandLeak, Leaks} from "../types/replies.js" */

/** @param {Leaks} leaks */
export const leakTotals = ({ total, not_counted: notCounted }) =>
  tiles({
    "Decisions graded": total.decisions.toLocaleString("en"),
    Mistakes: total.mistakes.toLocaleString("en"),
    "EV lost": `${total.ev_lost.toFixed(1)} BB`,
    "Not graded": notCounted.toLocaleString("en"),
  });

/** @param {[string, HandLeak[]]} group */
const drawGroup = ([title, leaks]) =>
  h(
    "table",
    { class: "figures leak-list" },
    headings([title, "Mistakes", "EV lost"]),
    h(
      "tbody",
      {},
      leaks.map(({ name, mistakes, decisions, ev_lost: lost }) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, name),
          h("td", {}, `${mistakes} of ${decisions}`),
          h("td", {}, lost > 0 ? `${lost.toFixed(2)}\u00a0BB` : "–"),
        ),
      ),
    ),
  );

/** @param {Leaks} leaks */
export const leakTables = ({ total, errors, streets, seats, pots }) => [
  h("h2", {}, "Leaks"),
  total.decisions > 0 &&
    Object.entries({ Error: errors, Street: streets, Seat: seats, Pot: pots }).map(drawGroup),
  h(
    "p",
    { class: "muted" },
    "Each count is out of the graded decisions of that kind. A mistake against a chart has no EV.",
  ),
];
