// The tab that solves all-in or fold for a tournament table.
import { addPlace, addressOf, jsonIn, keepPlace } from "./address.js";
import { api } from "./api.js";
import { fill, h, select } from "./dom.js";
import { settingLink } from "./drill-link.js";
import { failure } from "./errors.js";
import { positionName } from "./felt.js";
import { paintRange } from "./ranges-paint.js";
import { exactPercent, sheetPanel } from "./sheet.js";
import { tournamentForm } from "./tournament-form.js";

/** @import {RangeSheet, SolvedTable, TournamentForm} from "../types/replies.js" */

const STORED = "ranges-tournament";
const FIRST_PRESET = "bubble";

/** @param {number} depth */
const inBlinds = (depth) => `${Number(depth.toFixed(1))} BB`;

/** @param {?number} percentage */
const orDash = (percentage) => (percentage === null ? "–" : exactPercent(percentage / 100));

/**
 * @param {SolvedTable} solved
 * @param {(sheet: RangeSheet, table: string) => unknown} onPaint
 */
function results({ seats, notes, warning }, onPaint) {
  const chooser = h("div", { class: "row" });
  const view = h("div");
  const hasPrizes = seats[0].equity !== null;
  const stacks = seats.map(
    ({ position, big_blinds: depth }) => `${positionName(position)} ${inBlinds(depth)}`,
  );
  const table = `The stacks are ${stacks.join(", ")}, playing for ${hasPrizes ? "your prizes" : "chips"}.`;
  const buttons = seats.map(({ position, ranges }, place) =>
    h("button", { onclick: () => showSeat(place), disabled: ranges.length === 0 }, positionName(position)),
  );

  /** @param {number} place */
  function showSeat(place) {
    const { ranges } = seats[place];
    let sheet = ranges[0];
    const titles = ranges.map(({ title, actions }) => `${title} · ${exactPercent(actions[1].share)}`);
    const show = (/** @type {string} */ index) => fill(view, sheetPanel((sheet = ranges[Number(index)])));
    buttons.forEach((button, index) => (button.ariaPressed = String(index === place)));
    fill(
      chooser,
      select("Decision", Object.fromEntries(titles.entries()), "0", show),
      h("button", { onclick: () => onPaint(sheet, table) }, "Paint it from memory"),
    );
    show("0");
  }

  const rows = seats.map(({ big_blinds: depth, equity, jams }, place) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, buttons[place]),
      h("td", {}, inBlinds(depth)),
      hasPrizes && h("td", {}, orDash(equity)),
      h("td", {}, orDash(jams)),
    ),
  );
  const headings = ["Seat", "Stack", hasPrizes && "Share of prizes", "Jams first in"].map(
    (label) => label && h("th", { scope: "col" }, label),
  );
  showSeat(seats.findIndex(({ ranges }) => ranges.length > 0));
  return [
    warning && h("p", { class: "panel warning" }, warning),
    h(
      "section",
      { class: "panel" },
      h(
        "table",
        { class: "seats" },
        h("caption", {}, "Choose a seat to see its jams and calls."),
        h("thead", {}, h("tr", {}, headings)),
        h("tbody", {}, rows),
      ),
      chooser,
    ),
    view,
    h("p", { class: "muted" }, notes.join(" ")),
  ];
}

/** @param {?TournamentForm} form One from an address may have any shape. */
const isWhole = (form) =>
  Array.isArray(form?.stacks) && form.stacks.length > 1 && Array.isArray(form.payouts);

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 */
export async function showTournament(root, params) {
  const choices = await api("GET tournaments", null);
  const usual = choices.presets.find(({ name }) => name === FIRST_PRESET)?.form;
  /** @type {TournamentForm} */
  const first = [jsonIn(params, "table"), JSON.parse(localStorage.getItem(STORED) ?? "null"), usual].find(
    isWhole,
  );
  const drill = h("a", { class: "button" }, "Drill push/fold");
  const status = h("div", { role: "status" });
  const solution = h("div", { class: "stack solution" });
  const easel = h("div", { hidden: true });
  /** @type {?TournamentForm} The table to solve next. */
  let wanted = null;
  let isSolving = false;
  let isEdited = false;

  /** @param {TournamentForm} form */
  function remember(form, place = keepPlace) {
    localStorage.setItem(STORED, JSON.stringify(form));
    place(root, addressOf("ranges", { tab: "tournament", table: JSON.stringify(form) }));
    drill.href = settingLink({ tournament: form });
  }

  function showStale() {
    isEdited = true;
    solution.ariaBusy = "true";
    if (!isSolving) fill(status, h("p", { class: "muted" }, "Press Solve to bring the ranges up to date."));
  }

  /** @param {TournamentForm} form One table is solved at a time, and only the latest waits its turn. */
  async function onSolve(form) {
    remember(form);
    wanted = form;
    isEdited = false;
    if (isSolving) return;
    isSolving = true;
    solution.ariaBusy = "true";
    fill(status, h("progress", { "aria-label": "Solving" }));
    while (wanted) await solve(wanted);
    isSolving = false;
    if (isEdited) showStale();
  }

  /** @param {TournamentForm} form */
  async function solve(form) {
    wanted = null;
    try {
      const solved = await api("POST push-fold", form);
      if (wanted) return;
      fill(status);
      fill(solution, results(solved, paint)).ariaBusy = null;
    } catch (error) {
      fill(solution);
      if (!wanted) fill(status, failure(error));
    }
  }

  /** @param {boolean} isPainting */
  function swap(isPainting) {
    columns.hidden = isPainting;
    easel.hidden = !isPainting;
    if (!isPainting) fill(easel);
    (isPainting ? easel : solution).querySelector("button")?.focus();
  }

  /** @type {(sheet: RangeSheet, table: string) => void} */
  function paint(sheet, table) {
    paintRange(easel, sheet, table, () => h("button", { onclick: () => swap(false) }, "Back to the table"));
    swap(true);
  }

  const form = tournamentForm(choices, first, status, {
    onEdit: (edited) => (remember(edited), showStale()),
    onReplace: (preset) => remember(preset, addPlace),
    onSolve,
  });
  const columns = h(
    "div",
    { class: "columns form-first" },
    h("div", { class: "stack" }, form, h("div", { class: "row" }, drill)),
    solution,
  );
  fill(root, columns, easel);
  await onSolve(first);
}
