// What is shown once a drill has been answered.
import { actionColours, bands } from "./colours.js";
import { bar, h, headings, percent } from "./dom.js";
import { sheetPanel } from "./sheet.js";

/** @import {Solution, SuitMate} from "../types/replies.js" */

/** What each basis is called, as in "Graded by the chart". */
export const GRADERS = {
  solved: "the solver",
  quick: "a quick solve",
  "push-fold": "the solver",
  chart: "the chart",
  equity: "equity and price",
  rule: "the topic's rule",
  estimate: "the coach's estimate, which is not a solver",
};

/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/**
 * Rounds first, so that a loss too small to show has no minus sign.
 * @param {number} ev In big blinds.
 */
export const evNumber = (ev) => (Math.round(100 * ev) / 100).toFixed(2);

/** @param {number} ev In big blinds. */
export const evText = (ev) => `${evNumber(ev)} BB`;

/** @param {string} hand Such as `AhKd`. */
export const comboText = (hand) => hand.replace(/[cdhs]/g, (suit) => `${SUIT_SYMBOLS[suit]}\ufe0e`);

/**
 * Each option with its grade and reason, and its bars where it has an EV.
 * @param {{question: {options: string[]}, solution: Solution, choice: ?number, grades?: (?string)[]}} answer
 *   Any `grades` stand in for the solution's.
 * @param {string} [chosen] What marks the choice.
 */
export function gradedOptions({ question, solution, choice, grades }, chosen = "your answer") {
  const shown = grades ?? solution.options.map((option) => option.grade);
  const evs = solution.options.map((option) => option.ev ?? 0);
  const [least, most] = [Math.min(0, ...evs), Math.max(0, ...evs)];
  const items = solution.options.map(({ explanation, frequency, ev }, index) =>
    h(
      "li",
      { class: `option ${shown[index] ?? ""} ${index === choice ? "chosen" : ""}` },
      h(
        "div",
        { class: "row spread" },
        h(
          "strong",
          {},
          question.options[index],
          index === choice && h("span", { class: "muted" }, ` · ${chosen}`),
        ),
        h("span", { class: "tag" }, shown[index] ?? "no grade"),
      ),
      ev !== null &&
        h(
          "div",
          { class: "numbers" },
          h("span", {}, "EV"),
          bar((ev - least) / (most - least)),
          h("span", {}, evText(ev)),
          frequency !== null && [h("span", {}, "Solver"), bar(frequency), h("span", {}, percent(frequency))],
        ),
      h("p", {}, explanation),
    ),
  );
  return h("ul", { class: "options" }, items);
}

/**
 * How hero's own cards play, and the same hand in other suits.
 * @param {string} name The class of hand.
 * @param {SuitMate[]} mates Hero's first.
 * @param {string[]} labels
 */
function suitMates(name, mates, labels) {
  const rows = mates.map(({ hand, mix }, index) =>
    h(
      "tr",
      { class: index === 0 && "yours" },
      h("th", { scope: "row" }, comboText(hand), index === 0 && " (you)"),
      mix.map((share) => h("td", {}, percent(share))),
    ),
  );
  return h(
    "table",
    { class: "mates" },
    h("caption", {}, "The marked cell shows your own cards. Every other cell is an average over suits."),
    headings([name, ...labels]),
    h("tbody", {}, rows),
  );
}

/**
 * The 13×13 grid, with hero's hand marked. A stored spot may lack the suit-mates.
 * @param {Solution} solution
 */
function strategyGrid({ strategy, hand_class: own, action_labels: labels }) {
  if (!strategy || !own) return null;
  const { actions, overall, grid, suit_mates: mates = [] } = strategy;
  const colours = actionColours(actions);
  const cells = grid.map(({ hand: name, mix: average }) => {
    const combo = name === own ? mates.at(0) : undefined;
    const mix = combo?.mix ?? average;
    if (mix.length === 0) return h("span", { class: "absent" }, name);
    return h(
      "span",
      {
        class: name === own && "own",
        title: `${combo ? comboText(combo.hand) : name}: ${mix.map((share, index) => `${labels[index]} ${percent(share)}`).join(", ")}`,
        "--mix": bands(colours, mix),
      },
      name,
    );
  });
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, "How your whole range plays"),
    h(
      "div",
      { class: "row muted" },
      labels.map((label, index) =>
        h("span", { class: "swatch", "--mix": colours[index] }, `${label} · ${percent(overall[index])}`),
      ),
    ),
    h(
      "div",
      { class: "grid", role: "img", "aria-label": `Strategy for every starting hand, with ${own} marked` },
      cells,
    ),
    mates.length > 0
      ? suitMates(own, mates, labels)
      : h(
          "p",
          { class: "muted" },
          "Each cell is an average over suits, so your own cards may play differently.",
        ),
  );
}

/**
 * The solver's strategy, or a preflop drill's ranges. The first of those is hero's.
 * @param {Solution} solution
 */
export function solutionGrids(solution) {
  const ranges = (solution.ranges ?? []).map((sheet, index) =>
    sheetPanel(sheet, index === 0 ? solution.hand_class : null),
  );
  return [strategyGrid(solution), ...ranges].filter((grid) => grid !== null);
}
