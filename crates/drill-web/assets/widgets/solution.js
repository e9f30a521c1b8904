// What is shown once a drill has been answered.
import { h } from "../shell/dom.js";
import { studyAddress } from "../shell/study-link.js";
import { comboText, evText, mixText, percent } from "../shell/words.js";
import { actionColours, bands } from "./colours.js";
import { bar, muted, panel, swatch, tableParts, tableRow } from "./parts.js";
import { sheetPanel } from "./sheet.js";

/** @import {Solution, SuitMate} from "../../types/replies.js" */

/** @type {(label: string, share: number, figure: string) => HTMLElement[]} */
const gauge = (label, share, figure) => [h("span", label), bar(share), h("span", figure)];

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
  const items = solution.options.map(({ explanation, frequency, ev }, index) => {
    const isChosen = index === choice;
    const label = h("strong", question.options[index], isChosen && h("span.muted", ` · ${chosen}`));
    const title = h("div.row.spread", label, h("span.tag", shown[index] ?? "no grade"));
    const solver = frequency !== null && gauge("Solver", frequency, percent(frequency));
    const numbers =
      ev !== null && h("div.numbers", gauge("EV", (ev - least) / (most - least), evText(ev)), solver);
    const marks = { class: `${shown[index] ?? ""} ${isChosen ? "chosen" : ""}` };
    return h("li.option", marks, title, numbers, h("p", explanation));
  });
  return h("ul.options", items);
}

/**
 * How hero's own cards play, and the same hand in other suits.
 * @param {string} name The class of hand.
 * @param {SuitMate[]} mates Hero's first.
 * @param {string[]} labels
 */
function suitMates(name, mates, labels) {
  const rows = mates.map(({ hand, mix }, index) =>
    tableRow([comboText(hand), index === 0 && " (you)"], mix.map(percent), { class: index === 0 && "yours" }),
  );
  const caption = "The marked cell shows your own cards. Every other cell is an average over suits.";
  return h("table.mates", h("caption", caption), tableParts([name, ...labels], rows));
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
    if (mix.length === 0) return h("span.absent", name);
    const title = `${combo ? comboText(combo.hand) : name}: ${mixText(labels, mix)}`;
    return h("span", { class: name === own && "own", title, "--mix": bands(colours, mix) }, name);
  });
  const legend = labels.map((label, index) =>
    swatch(colours[index], `${label} · ${percent(overall[index])}`),
  );
  const picture = { role: "img", "aria-label": `Strategy for every starting hand, with ${own} marked` };
  const caveat = "Each cell is an average over suits, so your own cards may play differently.";
  const suits = mates.length > 0 ? suitMates(own, mates, labels) : muted(caveat);
  return panel(
    "How your whole range plays",
    h("div.row.muted", legend),
    h("div.grid", picture, cells),
    suits,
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

/** @param {Solution} solution */
export const studyLink = ({ study }) =>
  study && h("a.button", { href: studyAddress(study) }, study.board ? "Study this spot" : "Study this seat");
