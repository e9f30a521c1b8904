// The seat editor: who sits at the practice table.
import { fill, h, select } from "./dom.js";
import { felt, plate } from "./felt.js";

/** @typedef {{name: string, archetype: ?string, skill: string, stack: number}} Bot */
/** @typedef {{bots: Bot[], stack: number, visibility: string}} Config */

/** @type {Record<string, string>} */
export const ARCHETYPES = {
  nit: "Nit", tag: "TAG", lag: "LAG", maniac: "Maniac", "calling-station": "Calling Station", "loose-fish": "Loose Fish",
  "old-man": "Old Man", "monster-tag": "Monster TAG", "": "Mystery",
};
/** @type {Record<string, string>} */
export const SKILLS = { novice: "Novice", beginner: "Beginner", medium: "Medium", hard: "Hard", ultra: "Ultra" };
export const VISIBILITY = { nothing: "Nothing", stats: "Statistics", reads: "Reads and tells", everything: "Everything" };

const PRESETS = {
  "Mixed table": "tag:medium nit:medium lag:medium calling-station:medium maniac:medium",
  "Soft game": "calling-station:novice loose-fish:beginner old-man:novice loose-fish:novice nit:beginner",
  "Tough game": "tag:ultra lag:hard monster-tag:ultra tag:hard lag:ultra",
  "Full ring": "nit:medium tag:medium old-man:medium loose-fish:beginner tag:hard lag:medium calling-station:medium nit:hard",
  "Heads-up": "lag:hard",
  "Guess the players": ":medium :medium :medium :medium :medium",
};

/**
 * @param {string} profile
 * @param {number} index
 * @returns {Bot}
 */
function bot(profile, index) {
  const [archetype, skill] = profile.split(":");
  return { name: `Seat ${index + 2}`, archetype: archetype || null, skill, stack: 100 };
}

/**
 * @param {string} label
 * @param {{stack: number}} owner
 * @param {() => void} onChange
 */
function stackField(label, owner, onChange) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => ((owner.stack = Math.round(Number(target.value))), onChange());
  return h("label", {}, label, h("input", { type: "number", min: 10, max: 1000, value: owner.stack, oninput }));
}

/**
 * @param {HTMLElement} root
 * @param {(config: Config) => Promise<void>} onStart
 */
export function showEditor(root, onStart) {
  /** @type {Config} */
  const config = JSON.parse(localStorage.getItem("table") ?? "null") ?? { bots: PRESETS["Mixed table"].split(" ").map(bot), stack: 100, visibility: "reads" };
  const [table, form] = [h("div"), h("div", { class: "stack" })];
  let chosen = 0;

  function drawTable() {
    const seats = config.bots.map(({ name, archetype, skill, stack }, index) => ({
      style: index === chosen ? "acting" : "",
      plate: h("button", { class: "plate", "aria-pressed": String(index === chosen), onclick: () => choose(index) },
        h("strong", {}, name), h("small", {}, ARCHETYPES[archetype ?? ""]), h("small", {}, SKILLS[skill]), h("small", {}, `${stack} BB`)),
    }));
    const hero = { style: "hero", plate: plate("BTN", h("strong", {}, "You"), h("small", {}, `${config.stack} BB`)) };
    fill(table, felt([hero, ...seats], [], "Pick a seat to edit it"));
  }

  /** @param {number} index */
  function choose(index, focus = true) {
    chosen = index;
    const seat = config.bots[index];
    const edit = (/** @type {Partial<Bot>} */ change) => (Object.assign(seat, change), drawTable());
    const { bots } = config;
    const name = h("input", { value: seat.name, maxlength: 40, oninput: (event) => edit({ name: event.target.value }) });
    fill(form,
      h("div", { class: "fields" }, h("label", {}, "Name", name), stackField("Stack (BB)", seat, drawTable),
        select("Archetype", ARCHETYPES, seat.archetype ?? "", (archetype) => edit({ archetype: archetype || null })),
        select("Skill", SKILLS, seat.skill, (skill) => edit({ skill }))),
      h("div", { class: "row" },
        h("button", { disabled: bots.length >= 8, onclick: () => choose(bots.push(bot("tag:medium", bots.length)) - 1) }, "Add a seat"),
        h("button", { disabled: bots.length <= 1, onclick: () => (bots.splice(index, 1), choose(0)) }, "Remove this seat")));
    drawTable();
    if (focus) form.querySelector("select")?.focus();
  }

  const start = () => (localStorage.setItem("table", JSON.stringify(config)), onStart(config));
  const presets = Object.entries(PRESETS).map(([name, seats]) =>
    h("button", { onclick: () => ((config.bots = seats.split(" ").map(bot)), choose(0, false)) }, name));
  fill(root, h("div", { class: "row", role: "group", "aria-label": "Presets" }, presets),
    h("div", { class: "columns" }, table,
      h("section", { class: "panel" }, h("h1", {}, "Set up the table"), h("h2", {}, "This seat"), form, h("h2", {}, "You"),
        h("div", { class: "fields" }, stackField("Your stack (BB)", config, drawTable),
          select("Show of opponents", VISIBILITY, config.visibility, (level) => (config.visibility = level))),
        h("button", { class: "primary", onclick: start }, "Sit down"))));
  choose(0, false);
}
