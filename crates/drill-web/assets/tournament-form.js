// The form that describes a tournament table. The server reads the amounts, so they stay as they are typed.
import { fill, h, select } from "./dom.js";
import { positionName } from "./felt.js";

/** @import {TournamentChoices, TournamentForm} from "../types/replies.js" */

/** The last table that was no preset, which "My own" brings back. */
const OWN_TABLE = "ranges-own-tournament";
const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"];

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} onInput
 */
const field = (label, value, onInput) =>
  h(
    "label",
    {},
    label,
    h("input", { value, autocomplete: "off", oninput: (event) => onInput(event.target.value) }),
  );

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(isChecked: boolean) => unknown} onChange
 */
const tickBox = (label, checked, onChange) =>
  h(
    "label",
    { class: "tick" },
    h("input", { type: "checkbox", checked, onchange: (event) => onChange(event.target.checked) }),
    label,
  );

/**
 * @param {string} legend
 * @param {HTMLElement[]} fields
 */
const group = (legend, fields) =>
  h("fieldset", {}, h("legend", {}, legend), h("div", { class: "amounts" }, fields));

/**
 * A blank prize is none.
 * @param {TournamentForm} draft
 * @returns {TournamentForm}
 */
function finished(draft) {
  const prizes = draft.stacks.map((_, place) => draft.payouts[place]?.trim() ?? "");
  const paid = prizes.slice(0, prizes.findLastIndex(Boolean) + 1);
  return { ...draft, stacks: [...draft.stacks], payouts: paid.map((prize) => prize || "0") };
}

/**
 * @param {TournamentChoices} choices
 * @param {TournamentForm} first
 * @param {HTMLElement} status Shown beside the button.
 * @param {Record<"onEdit" | "onReplace" | "onSolve", (form: TournamentForm) => unknown>} listeners
 */
export function tournamentForm({ presets, tables }, first, status, { onEdit, onReplace, onSolve }) {
  let draft = structuredClone(first);
  /** @type {string[]} The stacks of seats that have been taken away, which come back with them. */
  let benched = [];
  const fields = h("div", { class: "stack" });
  const solve = () => onSolve(finished(draft));
  const matchingPreset = () =>
    presets.find(({ form }) => JSON.stringify(form) === JSON.stringify(finished(draft)))?.name ?? "";
  const titles = Object.fromEntries(presets.map(({ name, title }) => [name, title]));
  const sizes = Object.fromEntries(tables.map(({ length }) => [length, String(length)]));

  const presetMenu = select("Preset", { "": "My own", ...titles }, matchingPreset(), (name) => {
    if (!matchingPreset()) localStorage.setItem(OWN_TABLE, JSON.stringify(draft));
    const own = JSON.parse(localStorage.getItem(OWN_TABLE) ?? "null");
    draft = structuredClone(presets.find((it) => it.name === name)?.form ?? own ?? draft);
    benched = [];
    draw();
    onReplace(finished(draft));
    solve();
  });
  const sizeMenu = select("Players", sizes, "", (count) => {
    // Seats come and go at the front, so that the blinds keep their stacks.
    const known = [...benched, ...draft.stacks];
    benched = known.slice(0, -Number(count));
    draft.stacks = [...Array(Number(count)).fill(known[0]), ...known].slice(-Number(count));
    draw();
    edited();
  });
  const menuOf = (/** @type {HTMLElement} */ label) =>
    /** @type {HTMLSelectElement} */ (label.querySelector("select"));

  function edited() {
    menuOf(presetMenu).value = matchingPreset();
    onEdit(finished(draft));
  }

  function draw() {
    const seats = tables.find(({ length }) => length === draft.stacks.length) ?? [];
    menuOf(sizeMenu).value = String(seats.length);
    fill(
      fields,
      group(
        "Stacks before posting, in chips or as 12.5bb",
        seats.map((seat, place) =>
          field(positionName(seat), draft.stacks[place], (text) => (draft.stacks[place] = text)),
        ),
      ),
      group("Blinds", [
        field("Small blind", draft.small_blind, (text) => (draft.small_blind = text)),
        field("Big blind", draft.big_blind, (text) => (draft.big_blind = text)),
        field("Ante", draft.ante, (text) => (draft.ante = text)),
      ]),
      tickBox(
        "The big blind alone pays the ante",
        draft.big_blind_ante,
        (isOn) => (draft.big_blind_ante = isOn),
      ),
      group(
        "Payouts. Leave them blank to play for chips",
        seats.map((_, place) =>
          field(ORDINALS[place], draft.payouts[place] ?? "", (text) => (draft.payouts[place] = text)),
        ),
      ),
      tickBox(
        "Allow a second caller",
        draft.max_callers !== 1,
        (isOn) => (draft.max_callers = isOn ? null : 1),
      ),
    );
  }

  fields.addEventListener("input", edited);
  fields.addEventListener(
    "change",
    (event) => event.target instanceof HTMLInputElement && event.target.type === "checkbox" && edited(),
  );
  draw();
  return h(
    "form",
    { class: "panel", "aria-label": "Tournament", onsubmit: (event) => (event.preventDefault(), solve()) },
    h("div", { class: "row" }, presetMenu, sizeMenu),
    fields,
    status,
    h("button", { class: "primary" }, "Solve"),
  );
}
