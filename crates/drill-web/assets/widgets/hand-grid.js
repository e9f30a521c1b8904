// A grid of starting hands or of cards, 13 to a row, as buttons that take one stop of the Tab key.
import { h } from "../shell/dom.js";

const COLUMNS = 13;
/** @type {Record<string, {rows: number, columns: number}>} */
const STEPS = {
  ArrowUp: { rows: -1, columns: 0 },
  ArrowDown: { rows: 1, columns: 0 },
  ArrowLeft: { rows: 0, columns: -1 },
  ArrowRight: { rows: 0, columns: 1 },
};

/** @type {(line: number, lines: number) => number} */
const onGrid = (line, lines) => Math.min(lines - 1, Math.max(0, line));

/**
 * @param {string} label
 * @param {HTMLButtonElement[]} cells Row by row.
 * @param {(from: number, to: number, event: KeyboardEvent) => unknown} [onStep] Called when an arrow key moves on.
 */
export function handGrid(label, cells, onStep) {
  const placeOf = (/** @type {Event} */ event) =>
    cells.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const makeTheStop = (/** @type {number} */ stop) =>
    cells.forEach((cell, place) => (cell.tabIndex = place === stop ? 0 : -1));

  /** @param {KeyboardEvent} event */
  function move(event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const from = placeOf(event);
    const row = onGrid(Math.floor(from / COLUMNS) + step.rows, cells.length / COLUMNS);
    const to = row * COLUMNS + onGrid((from % COLUMNS) + step.columns, COLUMNS);
    cells[to].focus();
    onStep?.(from, to, event);
  }

  makeTheStop(0);
  return h(
    "div.grid",
    {
      role: "group",
      "aria-label": label,
      onkeydown: move,
      onfocusin: (event) => makeTheStop(placeOf(event)),
    },
    cells,
  );
}
