// The list of stored hands, and its filters.
import { counted, h, headings, select } from "./dom.js";
import { handText, positionName } from "./felt.js";
import { evText } from "./solution.js";

/** @import {HandEntry} from "../types/replies.js" */
/** @import {HandFilter} from "../types/requests.js" */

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
const POTS = {
  "": "Any",
  unraised: "Unraised",
  "single-raised": "Single-raised",
  "three-bet": "3-bet",
  "four-bet": "4-bet or more",
};
const SEATS = ["UTG", "UTG1", "UTG2", "LJ", "HJ", "CO", "BTN", "SB", "BB"];

/**
 * @param {HandFilter} filter
 * @param {string[]} sources
 * @param {(changes: object) => unknown} change
 */
export function filterRow(filter, sources, change) {
  /** @type {(names: string[], title: (name: string) => string) => Record<string, string>} */
  const anyOf = (names, title) => ({
    "": "Any",
    ...Object.fromEntries(names.map((name) => [name, title(name)])),
  });
  const offered = filter.source ? [...sources, filter.source] : sources;
  return h(
    "div",
    { class: "row hand-filters" },
    select("Sort by", ORDERS, filter.order ?? "costliest", (order) => change({ order })),
    select("Show", MISTAKES, filter.mistake_on ?? (filter.with_mistakes ? "any" : ""), (shown) =>
      change({ with_mistakes: shown !== "", mistake_on: shown === "any" ? null : shown || null }),
    ),
    select("Seat", anyOf(SEATS, positionName), filter.seat ?? "", (seat) => change({ seat: seat || null })),
    select("Pot", POTS, filter.pot_kind ?? "", (kind) => change({ pot_kind: kind || null })),
    select("From", anyOf(offered, String), filter.source ?? "", (source) =>
      change({ source: source || null }),
    ),
  );
}

/** @param {HandEntry} entry A history's own clock has no time zone, so it is shown as it is written. */
export function whenText({ played_at: playedAt, added }) {
  const moment = new Date(playedAt ? playedAt.replace(" ", "T") : 1000 * added);
  return isNaN(moment.valueOf()) || (playedAt && !playedAt.includes(" "))
    ? playedAt
    : moment.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {?number} net In big blinds. */
export const netText = (net) =>
  net === null ? "Unknown" : `${net >= 0.05 ? "+" : ""}${Number(net.toFixed(1))}\u00a0BB`;

/** @param {HandEntry["score"]} score */
function drawScore(score) {
  if (!score) return h("span", { class: "muted" }, "Waiting…");
  const { ev_lost: lost, mistakes, not_counted: ungraded } = score;
  const counts = [mistakes > 0 && counted(mistakes, "mistake"), ungraded > 0 && `${ungraded} not graded`];
  return [
    lost > 0 && h("strong", { class: "verdict mistake" }, evText(lost)),
    h("small", {}, counts.filter(Boolean).join(", ") || "None found"),
  ];
}

/** @param {HandEntry} entry */
const drawRow = (entry) =>
  h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("a", { href: `#hands/${entry.id}` }, handText(entry.cards ?? [], entry.board) || "Unknown cards"),
      h(
        "small",
        {},
        [positionName(entry.position), POTS[entry.pot_kind], entry.source, whenText(entry)].join(" · "),
      ),
    ),
    h("td", {}, netText(entry.net)),
    h("td", {}, drawScore(entry.score)),
  );

/** @param {HandEntry[]} hands */
export const handTable = (hands) =>
  h(
    "table",
    { class: "figures hand-list" },
    headings(["Hand", "Result", "EV lost"]),
    h("tbody", {}, hands.map(drawRow)),
  );
