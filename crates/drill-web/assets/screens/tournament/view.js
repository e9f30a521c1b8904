// Draws a tournament's seats and ranges, or the painting of one range.
import { fill, h } from "../../shell/dom.js";
import { settingLink } from "../../shell/drill-link.js";
import { exactPercent, positionName } from "../../shell/words.js";
import { markPressed, select } from "../../widgets/fields.js";
import { paintRange } from "../../widgets/painting/controller.js";
import { muted, tableParts, tableRow } from "../../widgets/parts.js";
import { sheetPanel } from "../../widgets/sheet.js";
import { tournamentForm } from "./form.js";

/** @import {RangeSheet, SolvedTable} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {TournamentState} from "./state.js" */

/** @typedef {{solve: () => void, pickPreset: (name: string) => void}} TournamentActions */

/** @param {number} depth */
const inBlinds = (depth) => `${Number(depth.toFixed(1))} BB`;

/** @param {?number} percentage */
const orDash = (percentage) => (percentage === null ? "–" : exactPercent(percentage / 100));

/** @param {SolvedTable} solved */
const hasPrizes = ({ seats }) => seats[0].equity !== null;

/** @param {SolvedTable} solved */
function tableText(solved) {
  const stacks = solved.seats.map((seat) => `${positionName(seat.position)} ${inBlinds(seat.big_blinds)}`);
  return `The stacks are ${stacks.join(", ")}, playing for ${hasPrizes(solved) ? "your prizes" : "chips"}.`;
}

/** @type {(solved: SolvedTable, pickSeat: (seat: number) => void) => HTMLElement} */
function seatTable(solved, pickSeat) {
  const rows = solved.seats.map(({ position, ranges, big_blinds: depth, equity, jams }, seat) => {
    const button = h(
      "button",
      { onclick: () => pickSeat(seat), disabled: ranges.length === 0 },
      positionName(position),
    );
    return tableRow(button, [inBlinds(depth), ...(hasPrizes(solved) ? [orDash(equity)] : []), orDash(jams)]);
  });
  const columns = ["Seat", "Stack", ...(hasPrizes(solved) ? ["Share of prizes"] : []), "Jams first in"];
  return h(
    "table.seats",
    h("caption", "Choose a seat to see its jams and calls."),
    tableParts(columns, rows),
  );
}

/** @type {(store: Store<TournamentState>, paint: (sheet: RangeSheet, table: string) => void) => HTMLElement} */
function results(store, paint) {
  const solution = h("div.stack.solution");
  const chooser = h("div.row");
  const view = h("div");
  const pickSeat = (/** @type {number} */ seat) => store.set({ seat, decision: 0 });

  store.onChange(["solved"], ({ solved: { reply } }) => {
    if (!reply) return fill(solution);
    const seats = h("section.panel", seatTable(reply, pickSeat), chooser);
    fill(
      solution,
      reply.warning && h("p.panel.warning", reply.warning),
      seats,
      view,
      muted(reply.notes.join(" ")),
    );
  });
  store.onChange(["solved", "seat"], ({ solved: { reply }, seat }) => {
    if (!reply) return;
    const { ranges } = reply.seats[seat];
    const titles = ranges.map(({ title, actions: [, played] }) => `${title} · ${exactPercent(played.share)}`);
    const onclick = () => paint(ranges[store.state.decision], tableText(reply));
    markPressed(solution.querySelectorAll(".seats button"), seat);
    fill(
      chooser,
      select("Decision", Object.fromEntries(titles.entries()), "0", (index) =>
        store.set({ decision: Number(index) }),
      ),
      h("button", { onclick }, "Paint it from memory"),
    );
  });
  store.onChange(["solved", "seat", "decision"], ({ solved: { reply }, seat, decision }) => {
    const menu = chooser.querySelector("select");
    if (!reply || !menu) return;
    menu.selectedIndex = decision;
    fill(view, sheetPanel(reply.seats[seat].ranges[decision]));
  });
  store.onChange(["isSolving", "isEdited"], ({ isSolving, isEdited, solved }) => {
    solution.ariaBusy = isSolving || isEdited || !solved.reply ? "true" : null;
  });
  return solution;
}

/** @type {(root: HTMLElement, store: Store<TournamentState>, actions: TournamentActions) => void} */
export function drawTournament(root, store, actions) {
  const drill = h("a.button", "Drill push/fold");
  const easel = h("div", { hidden: true });
  const solution = results(store, (sheet, table) => {
    paintRange(easel, sheet, table, () => h("button", { onclick: () => swap(false) }, "Back to the table"));
    swap(true);
  });
  const form = h("div.stack", tournamentForm(store, actions), h("div.row", drill));
  const columns = h("div.columns.form-first", form, solution);

  /** @param {boolean} isPainting */
  function swap(isPainting) {
    columns.hidden = isPainting;
    easel.hidden = !isPainting;
    if (!isPainting) fill(easel);
    (isPainting ? easel : solution).querySelector("button")?.focus();
  }

  store.watch(["table"], ({ table }) => (drill.href = settingLink({ tournament: table })));
  fill(root, columns, easel);
}
