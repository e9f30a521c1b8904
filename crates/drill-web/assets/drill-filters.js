// The row that chooses topics, street, difficulty, hands and solved spots.
import { fill, h, select } from "./dom.js";

/** @import {Filters} from "./profile.js" */
/** @import {SubjectEntry} from "../types/replies.js" */
/** @typedef {Omit<Filters, "spot">} RowFilters */

const STREETS = { "": "Any", preflop: "Preflop", flop: "Flop", turn: "Turn", river: "River" };
const DEALINGS = { "": "Any hand", sound: "Textbook hands" };
/** @type {Record<string, string>} */
export const LEVELS = {
  "": "Adaptive",
  beginner: "Beginner",
  intermediate: "Intermediate",
  advanced: "Advanced",
};

/**
 * @param {Filters} first
 * @param {SubjectEntry[]} subjects
 * @param {HTMLElement} spotPicker
 * @param {(filters: RowFilters) => unknown} onChange
 */
export function filterRow(first, subjects, spotPicker, onChange) {
  /** @type {RowFilters} */
  const filters = {
    subjects: subjects.map(({ subject }) => subject).filter((subject) => first.subjects.includes(subject)),
    street: first.street,
    difficulty: first.difficulty?.toLowerCase() ?? null,
    dealing: first.dealing,
  };
  const summary = h("summary", { class: "button" });
  const describe = () => {
    const chosen = subjects.filter(({ subject }) => filters.subjects.includes(subject));
    const topics = chosen.length === 1 ? chosen[0].title : `${chosen.length || "All"} topics`;
    fill(summary, filters.dealing === "sound" ? `Textbook: ${topics}` : topics);
  };
  const change = (/** @type {Partial<RowFilters>} */ changes) => {
    Object.assign(filters, changes);
    describe();
    onChange({ ...filters });
  };
  const ticked = () =>
    change({
      subjects: [...picker.querySelectorAll("input:checked")].map((box) => box.getAttribute("value") ?? ""),
    });
  const boxes = subjects.map(({ subject, title }) =>
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        value: subject,
        checked: filters.subjects.includes(subject),
        onchange: ticked,
      }),
      title,
    ),
  );
  const hands = select("Hands", DEALINGS, filters.dealing === "sound" ? "sound" : "", (dealing) =>
    change({ dealing: dealing || null }),
  );
  hands.classList.add("wide");
  /** @type {HTMLDetailsElement} */
  const picker = h("details", { class: "picker" }, summary, h("div", { class: "panel" }, hands, boxes));
  describe();
  /** @type {HTMLElement} */
  const row = h(
    "div",
    { class: "row filters", onkeydown: (event) => event.key === "Escape" && closePickers(row) },
    picker,
    select("Street", STREETS, filters.street ?? "", (street) => change({ street: street || null })),
    select("Difficulty", LEVELS, filters.difficulty ?? "", (level) => change({ difficulty: level || null })),
    spotPicker,
  );
  // Pickers that share a name are open one at a time.
  for (const details of row.querySelectorAll("details")) details.name = "filters";
  return row;
}

/** @param {HTMLElement} parent */
export function closePickers(parent) {
  for (const picker of parent.querySelectorAll("details")) picker.open = false;
}
