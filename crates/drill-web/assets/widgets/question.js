// The parts of a drill's panel, wherever the drill was dealt.
import { h } from "../shell/dom.js";
import { OPTION_KEYS } from "../shell/input.js";
import { keyed } from "./fields.js";
import { listItems } from "./parts.js";
import { GRADES } from "./verdict.js";

/** @import {Grade} from "../../types/replies.js" */

export const questionPanel = () => h("section.panel.question", { "aria-live": "polite" });

/** @type {(labels: string[], onChoose: (choice: number) => unknown) => HTMLElement} */
export function optionButtons(labels, onChoose) {
  const buttons = labels.map((label, index) => keyed(OPTION_KEYS[index] ?? "", label, () => onChoose(index)));
  return h("ul.options", listItems(buttons));
}

/** @type {(grade: Grade, next: HTMLElement) => HTMLElement} */
export const outcomeRow = (grade, next) =>
  h("div.row.spread.in-reach.outcome", h(`h2.verdict.${grade}`, GRADES[grade]), next);

/**
 * On a short screen, scrolls down towards a drill's options, as far as leaves its table whole.
 * @param {Element} options
 * @param {Element} table
 */
export function bringIntoReach(options, table) {
  if (document.querySelector(".picker[open]")) return;
  const hidden = options.getBoundingClientRect().bottom - innerHeight;
  scrollBy(0, Math.ceil(Math.max(0, Math.min(hidden, table.getBoundingClientRect().top))));
}
