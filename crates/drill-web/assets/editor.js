// The seat editor: who sits at the practice table.
import { fill, h, select } from "./dom.js";
import { failure } from "./errors.js";
import { felt, plate } from "./felt.js";
import { ARCHETYPES, MOST_BOTS, MOST_LETTERS, PRESETS, SKILLS, STACKS, VISIBILITY } from "./table-config.js";
import {
  botsOf,
  extraBot,
  faults,
  saveConfig,
  savedConfig,
  seatNumber,
  sharedNames,
} from "./table-config.js";

/** @import {SeatConfig, TableConfig} from "../types/requests.js" */

/**
 * @param {string} label
 * @param {number} stack
 * @param {(stack: number) => void} onChange
 */
function stackField(label, stack, onChange) {
  return h(
    "label",
    {},
    label,
    h("input", {
      type: "number",
      ...STACKS,
      value: stack,
      oninput: (event) => onChange(event.target.valueAsNumber),
    }),
  );
}

/** @param {number} stack Not a number while its field is empty. */
const stackText = (stack) => `${Number.isFinite(stack) ? stack : "?"} BB`;

/**
 * Every edit is saved as it is made.
 * @param {HTMLElement} root
 * @param {(config: TableConfig) => Promise<void>} onStart
 */
export function showEditor(root, onStart) {
  const config = savedConfig();
  const table = h("div");
  const form = h("div", { class: "stack" });
  const notes = h("div", { class: "notes", role: "status" });
  const sitDown = h("button", { class: "primary", onclick: start }, "Sit down");
  let chosen = 0;

  function draw() {
    const found = faults(config);
    const seats = config.bots.map(({ name, archetype, skill, stack }, index) => ({
      style: `${index === chosen ? "acting" : ""} ${found.some((fault) => fault.index === index) ? "faulty" : ""}`,
      plate: h(
        "button",
        { class: "plate", "aria-pressed": String(index === chosen), onclick: () => choose(index) },
        h("strong", {}, name.trim() || "No name"),
        h("small", {}, ARCHETYPES[archetype ?? ""]),
        h("small", {}, SKILLS[skill]),
        h("small", {}, stackText(stack)),
      ),
    }));
    const hero = {
      style: "hero",
      plate: plate("BTN", h("strong", {}, "You"), h("small", {}, stackText(config.stack))),
    };
    fill(table, felt([hero, ...seats], [], "Pick a seat to edit it"));
    fill(
      notes,
      found.map(({ text }) => h("p", { class: "failure" }, text)),
      sharedNames(config.bots).map((text) => h("p", { class: "muted" }, text)),
    );
  }

  /** @param {Partial<TableConfig>} change */
  function edit(change) {
    saveConfig(Object.assign(config, change));
    draw();
  }

  /**
   * @param {SeatConfig[]} bots
   * @param {number} index The one to edit next.
   */
  function seatBots(bots, index, focus = true) {
    edit({ bots });
    choose(index, focus);
  }

  /** @param {number} index */
  function choose(index, focus = true) {
    chosen = index;
    const seat = config.bots[index];
    const editSeat = (/** @type {Partial<SeatConfig>} */ change) =>
      edit({ bots: config.bots.with(index, { ...config.bots[index], ...change }) });
    const name = h("input", {
      value: seat.name,
      maxlength: MOST_LETTERS,
      oninput: (event) => editSeat({ name: event.target.value }),
    });
    const add = () => seatBots([...config.bots, extraBot(config.bots)], config.bots.length);
    const remove = () => seatBots(config.bots.toSpliced(index, 1), 0);
    fill(
      form,
      h("h2", {}, `Seat ${seatNumber(index)}`),
      h(
        "div",
        { class: "fields" },
        h("label", {}, "Name", name),
        stackField("Stack (BB)", seat.stack, (stack) => editSeat({ stack })),
        select("Archetype", ARCHETYPES, seat.archetype ?? "", (archetype) =>
          editSeat({ archetype: archetype || null }),
        ),
        select("Skill", SKILLS, seat.skill, (skill) => editSeat({ skill })),
      ),
      h(
        "div",
        { class: "row" },
        h("button", { disabled: config.bots.length >= MOST_BOTS, onclick: add }, "Add a seat"),
        h("button", { disabled: config.bots.length <= 1, onclick: remove }, "Remove this seat"),
      ),
    );
    draw();
    if (focus) form.querySelector("select")?.focus();
  }

  async function start() {
    const [fault] = faults(config);
    if (fault) {
      choose(fault.index ?? chosen, false);
      return notes.scrollIntoView({ block: "center" });
    }
    draw();
    sitDown.disabled = true;
    await onStart(config).catch((error) => fill(notes, failure(error)));
    sitDown.disabled = false;
  }

  /** @type {?SeatConfig[]} The player's own seats, which a preset has replaced. */
  let replaced = null;
  const undo = h("button", { hidden: true, onclick: undoPreset }, "Back to my seats");

  function undoPreset() {
    seatBots(replaced ?? config.bots, 0, false);
    undo.hidden = true;
  }

  /** @param {string} seats */
  function usePreset(seats) {
    const isPreset = Object.values(PRESETS).some(
      (it) => JSON.stringify(botsOf(it)) === JSON.stringify(config.bots),
    );
    if (!isPreset) replaced = config.bots;
    undo.hidden = replaced === null;
    seatBots(botsOf(seats), 0, false);
  }

  const presets = Object.entries(PRESETS).map(([name, seats]) =>
    h("button", { onclick: () => usePreset(seats) }, name),
  );
  fill(
    root,
    h("div", { class: "row presets", role: "group", "aria-label": "Presets" }, presets, undo),
    h(
      "div",
      { class: "columns editor" },
      table,
      h(
        "section",
        { class: "panel" },
        h("h1", {}, "Set up the table"),
        form,
        h("h2", {}, "You"),
        h(
          "div",
          { class: "fields" },
          stackField("Your stack (BB)", config.stack, (stack) => edit({ stack })),
          select("Show of opponents", VISIBILITY, config.visibility, (visibility) => edit({ visibility })),
        ),
        notes,
        sitDown,
      ),
    ),
  );
  choose(0, false);
}
