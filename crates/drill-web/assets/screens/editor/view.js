// Draws the seats, and the form of the one that is picked.
import { fill, h } from "../../shell/dom.js";
import { failure } from "../../shell/errors.js";
import { felt, plate } from "../../widgets/felt.js";
import { field, select } from "../../widgets/fields.js";
import { muted } from "../../widgets/parts.js";
import {
  ARCHETYPES,
  MOST_BOTS,
  MOST_LETTERS,
  PRESETS,
  SKILLS,
  STACKS,
  VISIBILITY,
  faults,
  seatNumber,
  sharedNames,
} from "./seats.js";
import { addSeat, editSeat, editTable, pickSeat, removeSeat, undoPreset, usePreset } from "./state.js";

/** @import {SeatConfig, TableConfig} from "../../../types/requests.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {EditorState} from "./state.js" */

/** @type {(label: string, stack: number, onChange: (stack: number) => void) => HTMLElement} */
const stackField = (label, stack, onChange) =>
  field(label, { type: "number", ...STACKS, value: stack }, (input) => onChange(input.valueAsNumber));

/** @param {number} stack Not a number while its field is empty. */
const stackText = (stack) => `${Number.isFinite(stack) ? stack : "?"} BB`;

/** @param {Store<EditorState>} store */
function drawSeats(store) {
  const { config, pick } = store.state;
  const faulty = faults(config).map((fault) => fault.index);
  const seats = config.bots.map(({ name, archetype, skill, stack }, index) => ({
    style: `${index === pick.index ? "acting" : ""} ${faulty.includes(index) ? "faulty" : ""}`,
    plate: h(
      "button.plate",
      { "aria-pressed": String(index === pick.index), onclick: () => store.change(pickSeat, index, true) },
      h("strong", name.trim() || "No name"),
      [ARCHETYPES[archetype ?? ""], SKILLS[skill], stackText(stack)].map((line) => h("small", line)),
    ),
  }));
  const hero = {
    style: "hero",
    plate: plate("BTN", h("strong", "You"), h("small", stackText(config.stack))),
  };
  return felt([hero, ...seats], [], "Pick a seat to edit it");
}

/** @param {Store<EditorState>} store */
function seatForm(store) {
  const {
    config: { bots },
    pick,
  } = store.state;
  const seat = bots[pick.index];
  const edit = (/** @type {Partial<SeatConfig>} */ changes) => store.change(editSeat, changes);
  const fields = [
    field("Name", { value: seat.name, maxlength: MOST_LETTERS }, (input) => edit({ name: input.value })),
    stackField("Stack (BB)", seat.stack, (stack) => edit({ stack })),
    select("Archetype", ARCHETYPES, seat.archetype ?? "", (name) => edit({ archetype: name || null })),
    select("Skill", SKILLS, seat.skill, (skill) => edit({ skill })),
  ];
  const buttons = [
    h("button", { disabled: bots.length >= MOST_BOTS, onclick: () => store.change(addSeat) }, "Add a seat"),
    h("button", { disabled: bots.length <= 1, onclick: () => store.change(removeSeat) }, "Remove this seat"),
  ];
  return [h("h2", `Seat ${seatNumber(pick.index)}`), h("div.fields", fields), h("div.row", buttons)];
}

/** @param {TableConfig} config */
const drawNotes = (config) => [
  faults(config).map(({ text }) => h("p.failure", text)),
  sharedNames(config.bots).map((text) => muted(text)),
];

/** @type {(root: HTMLElement, store: Store<EditorState>, open: () => void) => void} */
export function drawEditor(root, store, open) {
  const { stack, visibility } = store.state.config;
  const table = h("div");
  const form = h("div.stack");
  const notes = h("div.notes", { role: "status" });
  const sitDown = h("button.primary", { onclick: openOrShowFault }, "Sit down");
  const undo = h("button", { onclick: () => store.change(undoPreset) }, "Back to my seats");
  const presets = Object.entries(PRESETS).map(([name, seats]) =>
    h("button", { onclick: () => store.change(usePreset, seats) }, name),
  );
  const edit = (/** @type {Partial<TableConfig>} */ changes) => store.change(editTable, changes);
  const own = h(
    "div.fields",
    stackField("Your stack (BB)", stack, (stack) => edit({ stack })),
    select("Show of opponents", VISIBILITY, visibility, (visibility) => edit({ visibility })),
  );

  function openOrShowFault() {
    const [fault] = faults(store.state.config);
    if (!fault) return open();
    store.change(pickSeat, fault.index ?? store.state.pick.index, false);
    notes.scrollIntoView({ block: "center" });
  }

  store.watch(["config", "pick", "error"], ({ config, error }) => {
    fill(table, drawSeats(store));
    fill(notes, error ? failure(error) : drawNotes(config));
  });
  store.watch(["pick"], ({ pick }) => {
    fill(form, seatForm(store));
    if (pick.takesFocus) form.querySelector("select")?.focus();
  });
  store.watch(["replaced"], ({ replaced }) => (undo.hidden = replaced === null));
  store.watch(["isOpening"], ({ isOpening }) => (sitDown.disabled = isOpening));
  const settings = h("section.panel", h("h1", "Set up the table"), form, h("h2", "You"), own, notes, sitDown);
  fill(
    root,
    h("div.row.presets", { role: "group", "aria-label": "Presets" }, presets, undo),
    h("div.columns.editor", table, settings),
  );
}
