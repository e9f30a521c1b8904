// A study's starting range, to paint or to paste.
import { fill, h, percent, select } from "./dom.js";
import { positionName } from "./felt.js";
import { paintGrid } from "./paint-grid.js";

/** @import {StudyRange} from "../types/replies.js" */

const WEIGHTS = { 100: "100%", 75: "75%", 50: "50%", 25: "25%" };
const IN_RANGE = "#1c7a4b";

/**
 * @param {StudyRange} first
 * @param {Record<"onInput" | "onChange", (text: string | undefined) => unknown>} listeners With no text, the chart's
 *   range is wanted again.
 */
export function rangeEditor(first, { onInput, onChange }) {
  const hands = first.cells.map(([hand]) => String(hand));
  const heading = h("h3");
  /** @type {HTMLTextAreaElement} */
  const text = h("textarea", {
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => onInput(text.value.trim() || undefined),
    onchange: () => onChange(text.value.trim() || undefined),
  });
  /** @type {number[]} */
  let weights = [];
  let brush = 1;

  /** @type {(place: number, weight: number) => void} */
  function colour(place, weight) {
    weights[place] = weight;
    buttons[place].style.setProperty(
      "--mix",
      `linear-gradient(to top, ${IN_RANGE} ${percent(weight)}, var(--page) 0)`,
    );
    buttons[place].ariaLabel = `${hands[place]}: ${percent(weight)}`;
  }

  /** @type {(place: number, weight: number) => void} Where a hand is listed twice, the later weight counts. */
  function paint(place, weight) {
    if (weights[place] === weight) return;
    colour(place, weight);
    text.value = [text.value, `${hands[place]}:${weight}`].filter(Boolean).join(",");
    onChange(text.value);
  }

  /**
   * @param {StudyRange} range
   * @param {?string} [unread] Typed text that stays in sight, though the range is not read from it.
   */
  function show({ position, text: notation, combos, share, cells }, unread) {
    const name = positionName(position);
    fill(heading, unread ? name : `${name}: ${Math.round(combos)} combos, ${percent(share)} of hands`);
    text.ariaLabel = `${name}'s range as text`;
    element.ariaLabel = `${name}'s range`;
    text.value = unread || notation;
    weights = [];
    cells.forEach(([, weight], place) => colour(place, unread ? 0 : Number(weight)));
  }

  const { element, buttons } = paintGrid("", hands, {
    brush: () => brush,
    valueAt: (place) => weights[place],
    paint,
  });
  const brushes = select("Brush", WEIGHTS, "100", (weight) => (brush = Number(weight) / 100));
  const reset = h("button", { type: "button", onclick: () => onChange(undefined) }, "Use the chart");
  show(first);
  return {
    show,
    element: h("div", { class: "stack" }, heading, h("div", { class: "row" }, brushes, reset), element, text),
  };
}
