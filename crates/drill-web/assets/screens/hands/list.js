// The list of stored hands, and its filters.
import { h } from "../../shell/dom.js";
import { counted, evText, handText, netText, positionName, whenText } from "../../shell/words.js";
import { select } from "../../widgets/fields.js";
import { tableParts, tableRow } from "../../widgets/parts.js";
import { MENUS, POT_KINDS, filterFields } from "./filters.js";

/** @import {HandEntry} from "../../../types/replies.js" */
/** @import {HandFilter} from "../../../types/requests.js" */
/** @import {Choices} from "./filters.js" */

const ORDERS = {
  costliest: "EV lost",
  "biggest-pot": "Biggest pot",
  "biggest-loss": "Biggest loss",
  newest: "Newest",
};
const MISTAKES = {
  "": "All hands",
  any: "Any mistake",
  preflop: "Preflop mistake",
  flop: "Flop mistake",
  turn: "Turn mistake",
  river: "River mistake",
};

/** @type {(filter: HandFilter, choices: Choices, change: (changes: object) => void) => HTMLElement} */
export const filterRow = (filter, choices, change) =>
  h(
    "div.row.hand-filters",
    select("Sort by", ORDERS, filter.order ?? "costliest", (order) => change({ order })),
    select("Show", MISTAKES, filter.mistake_on ?? (filter.with_mistakes ? "any" : ""), (shown) =>
      change({ with_mistakes: shown !== "", mistake_on: shown === "any" ? null : shown || null }),
    ),
    filterFields(filter, choices, MENUS, change),
  );

/** @param {HandEntry["score"]} score */
function drawScore(score) {
  if (!score) return h("span.muted", "Waiting…");
  const { ev_lost: lost, mistakes, not_counted: ungraded } = score;
  const counts = [mistakes > 0 && counted(mistakes, "mistake"), ungraded > 0 && `${ungraded} not graded`];
  return [
    lost > 0 && h("strong.verdict.mistake", evText(lost)),
    h("small", counts.filter(Boolean).join(", ") || "None found"),
  ];
}

/** @param {HandEntry} entry */
function drawRow(entry) {
  const cards = handText(entry.cards ?? [], entry.board) || "Unknown cards";
  const link = h("a", { href: `#hands/${entry.id}` }, cards);
  const stakes = entry.stakes ? ` ${entry.stakes} BB` : entry.format === "tournament" ? " tournament" : "";
  const facts = [
    positionName(entry.position),
    POT_KINDS[entry.pot_kind],
    entry.source + stakes,
    whenText(entry),
  ];
  return tableRow([link, h("small", facts.join(" · "))], [netText(entry.net), drawScore(entry.score)]);
}

/** @param {HandEntry[]} hands */
export const handTable = (hands) =>
  h("table.figures.hand-list", tableParts(["Hand", "Result", "EV lost"], hands.map(drawRow)));
