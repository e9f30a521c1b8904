// Draws a solved preflop game at one place, or the painting of its range.
import { catchFocus, fill, h } from "../../shell/dom.js";
import { settingLink } from "../../shell/drill-link.js";
import { positionName } from "../../shell/words.js";
import { paintRange } from "../../widgets/painting/controller.js";
import { folded, muted, tableParts, tableRow } from "../../widgets/parts.js";
import { UNITS, sheetPanel, signed } from "../../widgets/sheet.js";
import { solveStatus } from "../../widgets/solving.js";
import { gameForm } from "./form.js";
import { movesPanel } from "./moves.js";

/** @import {PreflopProgress, PreflopView} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {Place, PreflopState} from "./state.js" */

/** @typedef {{load: (place: Place) => unknown, cancel: () => void}} PreflopActions */

/** @param {PreflopProgress} progress */
const describe = ({ iterations, expected_iterations: expected }) => ({
  text: `Solving: iteration ${iterations} of about ${expected}.`,
  share: iterations / expected,
});

/** @param {PreflopView} view */
function seatsPanel({ game, seats, unit }) {
  const rows = seats.map(({ position, big_blinds: depth, ev }) =>
    tableRow(positionName(position), [`${Number(depth.toFixed(1))} BB`, signed(ev, 2) + UNITS[unit]]),
  );
  const table = h("table.seats", tableParts(["Seat", "Stack", "An average hand"], rows));
  return h("section.panel", muted(game), folded("What each seat wins", table));
}

/** @type {(store: Store<PreflopState>, view: PreflopView) => HTMLElement} */
function practice(store, { no_drill: cause }) {
  if (cause) return muted(`This cannot be drilled, since ${cause}.`);
  return h(
    "div.row",
    h("a.button.primary", { href: settingLink({ preflop: store.state.place }) }, "Drill this decision"),
    h("button", { onclick: () => store.set({ isPainting: true }) }, "Paint it from memory"),
  );
}

/** @type {(root: HTMLElement, store: Store<PreflopState>, actions: PreflopActions) => void} */
export function drawPreflop(root, store, actions) {
  const moves = h("div.stack");
  const range = h("div.stack.solution");
  const easel = h("div", { hidden: true });
  const columns = h("div.columns.form-first", h("div.stack", gameForm(store, actions), moves), range);

  store.onChange(["isSolving"], ({ isSolving }) => {
    range.ariaBusy = isSolving ? "true" : null;
    // A second click would be meant for the place that is on its way.
    moves.inert = isSolving;
  });
  store.onChange(["view"], ({ place, view }, before) => {
    if (!view) return;
    fill(moves, movesPanel({ place, view, load: actions.load }));
    fill(range, view.sheet && [sheetPanel(view.sheet), practice(store, view)], seatsPanel(view));
    if (before.view)
      catchFocus(moves.querySelector(".options button") ?? moves.querySelector("[aria-current]"));
  });
  store.onChange(["isPainting"], ({ isPainting, view }) => {
    columns.hidden = isPainting;
    easel.hidden = !isPainting;
    const back = () => h("button", { onclick: () => store.set({ isPainting: false }) }, "Back to the game");
    if (isPainting && view?.sheet) paintRange(easel, view.sheet, `${view.game} ${view.story}`, back);
    else fill(easel);
    (isPainting ? easel : range).querySelector("button")?.focus();
  });
  fill(root, solveStatus(store, actions, describe), columns, easel);
}
