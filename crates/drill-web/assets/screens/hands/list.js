// The list of stored hands, and its filters.
import { h } from "../../shell/dom.js";
import {
  counted,
  evText,
  handText,
  netText,
  positionName,
  positionNames,
  whenText,
} from "../../shell/words.js";
import { select } from "../../widgets/fields.js";
import { tableParts, tableRow } from "../../widgets/parts.js";

/** @import {HandEntry} from "../../../types/replies.js" */
/** @import {HandFilter} from "../../../types/requests.js" */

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
const POT_KINDS = {
  unraised: "Unraised",
  "single-raised": "Single-raised",
  "three-bet": "3-bet",
  "four-bet": "4-bet or more",
};
const POSITIONS = ["UTG", "UTG1", "UTG2", "LJ", "HJ", "CO", "BTN", "SB", "BB"];

/** @type {(filter: HandFilter, sources: string[], change: (changes: object) => void) => HTMLElement} */
export function filterRow(filter, sources, change) {
  /** @type {(label: string, choices: Record<string, string>, name: "seat" | "pot_kind" | "source") => HTMLElement} */
  const menu = (label, choices, name) =>
    select(label, { "": "Any", ...choices }, filter[name] ?? "", (value) =>
      change({ [name]: value || null }),
    );
  const offered = filter.source ? [...sources, filter.source] : sources;
  return h(
    "div.row.hand-filters",
    select("Sort by", ORDERS, filter.order ?? "costliest", (order) => change({ order })),
    select("Show", MISTAKES, filter.mistake_on ?? (filter.with_mistakes ? "any" : ""), (shown) =>
      change({ with_mistakes: shown !== "", mistake_on: shown === "any" ? null : shown || null }),
    ),
    menu("Seat", positionNames(POSITIONS), "seat"),
    menu("Pot", POT_KINDS, "pot_kind"),
    menu("From", Object.fromEntries(offered.map((source) => [source, source])), "source"),
  );
}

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
  const facts = [positionName(entry.position), POT_KINDS[entry.pot_kind], entry.source, whenText(entry)];
  return tableRow([link, h("small", facts.join(" · "))], [netText(entry.net), drawScore(entry.score)]);
}

/** @param {HandEntry[]} hands */
export const handTable = (hands) =>
  h("table.figures.hand-list", tableParts(["Hand", "Result", "EV lost"], hands.map(drawRow)));
