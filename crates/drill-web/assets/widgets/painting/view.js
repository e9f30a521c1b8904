// A painting's grid and brushes, and its difference from the chart.
import { fill, h } from "../../shell/dom.js";
import { actionColours } from "../colours.js";
import { PRIMARY, keyed, markPressed } from "../fields.js";
import { PAINTING_HELP, paintGrid } from "../paint-grid.js";
import { muted } from "../parts.js";
import { describeCell, sheetPanel } from "../sheet.js";
import { paintCell } from "./state.js";

/** @import {Difference} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {PaintingState} from "./state.js" */

const BRUSH_KEYS = { fold: "F", check: "C", call: "C", bet: "R", raise: "R" };

/** @param {Difference} difference */
export const paintingVerdict = ({ summary, misses }) => [
  h("p.score", summary),
  ...misses.map(({ label, range }) => h("p.range-text", h("strong", `${label}: `), range)),
];

/** @param {Store<PaintingState>} store */
function canvas(store) {
  const { sheet } = store.state;
  const colours = actionColours(sheet.actions);
  const hands = sheet.cells.map(({ hand }) => hand);
  const { element, buttons } = paintGrid("Your painting", hands, {
    brush: () => store.state.brush,
    valueAt: (place) => store.state.painted[place],
    paint: (place, action) => store.change(paintCell, place, action),
  });
  store.watch(["painted"], ({ painted }, before) => {
    for (const [place, action] of painted.entries()) {
      if (action === before?.painted[place]) continue;
      const cell = sheet.cells[place];
      const isAbsent = cell.mix.length === 0;
      buttons[place].classList.toggle("absent", isAbsent);
      buttons[place].ariaLabel = isAbsent
        ? describeCell(sheet, cell)
        : `${cell.hand}: ${sheet.actions[action].label}`;
      if (!isAbsent) buttons[place].style.setProperty("--mix", colours[action]);
    }
  });
  store.onChange(["difference"], ({ difference }) => {
    element.classList.remove("canvas");
    difference?.corrections.forEach((right, place) => {
      if (right === null) return;
      buttons[place].classList.add("wrong");
      buttons[place].style.setProperty("--right", colours[right]);
      buttons[place].ariaLabel += `. Wrong: the play is ${sheet.actions[right].label}`;
    });
  });
  return element;
}

/**
 * @param {HTMLElement} root
 * @param {Store<PaintingState>} store
 * @param {string} situation
 * @param {{check: () => void, restart: () => void, wayOn: () => HTMLElement}} actions
 */
export function drawPainting(root, store, situation, { check, restart, wayOn }) {
  const { sheet } = store.state;
  const colours = actionColours(sheet.actions);
  /** @type {(brush: number) => string} A second raise goes by its number. */
  const keyOf = (brush) => {
    const { action } = sheet.actions[brush];
    return sheet.actions[brush - 1]?.action === action ? String(brush + 1) : BRUSH_KEYS[action];
  };
  const brushes = sheet.actions.map(({ label }, brush) =>
    keyed(keyOf(brush), label, () => store.set({ brush }), { class: "brush", "--mix": colours[brush] }),
  );
  const tools = h("div.row.brushes", { role: "group", "aria-label": "Brush" }, brushes);
  const grid = canvas(store);
  const help = muted(PAINTING_HELP);
  const outcome = h("div.stack", { role: "status" });
  const clear = h("button", { onclick: restart }, "Clear");
  const buttons = h("div.row", keyed("S", "Show the difference", check, PRIMARY), clear, wayOn());
  const title = [h("h2", `Paint: ${sheet.title}`), h("p", situation)];
  const columns = h("div.columns.even", h("section.panel.sheet", title, tools, grid, help, outcome, buttons));

  store.watch(["brush"], ({ brush }) => markPressed(brushes, brush));
  store.onChange(["difference"], ({ difference }) => {
    if (!difference) return;
    tools.remove();
    help.remove();
    fill(
      outcome,
      paintingVerdict(difference),
      muted("This result is stored under Progress."),
      difference.misses.length > 0 && muted("Wrong hands are outlined, with a corner in the right colour."),
    );
    const retry = keyed("T", "Try it again", restart, PRIMARY);
    fill(buttons, retry, wayOn());
    retry.focus({ preventScroll: true });
    columns.append(sheetPanel(sheet));
  });

  const hadFocus = root.contains(document.activeElement);
  fill(root, columns);
  if (hadFocus) grid.querySelector("button")?.focus({ preventScroll: true });
}
