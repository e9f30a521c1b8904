// The row that chooses topics, street, difficulty, hands and solved spots.
import { fill, h } from "../../shell/dom.js";
import { select } from "../../widgets/fields.js";
import { spotPicker } from "./spot-picker.js";
import { rowFilters } from "./state.js";

/** @import {Filters} from "../../shell/profile.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {DrillState} from "./state.js" */
/** @import {DrillActions} from "./view.js" */

const STREETS = { "": "Any", preflop: "Preflop", flop: "Flop", turn: "Turn", river: "River" };
const DEALINGS = { "": "Any hand", sound: "Textbook hands" };
/** @type {Record<string, string>} */
export const LEVELS = {
  "": "Adaptive",
  beginner: "Beginner",
  intermediate: "Intermediate",
  advanced: "Advanced",
};

/** @type {(store: Store<DrillState>, actions: DrillActions) => HTMLElement} */
export function filterBar(store, actions) {
  const holder = h("div");
  const summary = h("summary.button");
  const spots = spotPicker(store, actions);
  const change = (/** @type {Partial<Filters>} */ changes) =>
    actions.change({ ...rowFilters(store.state), ...changes });
  const ticked = () =>
    [...holder.querySelectorAll("input:checked")].map((box) => box.getAttribute("value") ?? "");
  const tick = () => change({ subjects: ticked() });

  store.watch(["practice"], ({ subjects, practice }) => {
    const chosen = subjects.filter(({ subject }) => practice.subjects.includes(subject));
    const topics = chosen.length === 1 ? chosen[0].title : `${chosen.length || "All"} topics`;
    fill(summary, practice.dealing === "sound" ? `Textbook: ${topics}` : topics);
  });
  store.watch(["given"], (state) => {
    const { subjects, street, difficulty, dealing } = rowFilters(state);
    const boxes = state.subjects.map(({ subject: value, title }) =>
      h(
        "label",
        h("input", { type: "checkbox", value, checked: subjects.includes(value), onchange: tick }),
        title,
      ),
    );
    const hands = select("Hands", DEALINGS, dealing === "sound" ? "sound" : "", (name) =>
      change({ dealing: name || null }),
    );
    hands.classList.add("wide");
    const row = h(
      "div.row.filters",
      { onkeydown: (event) => event.key === "Escape" && closePickers(holder) },
      // Pickers that share a name are open one at a time.
      h("details.picker", { name: "filters" }, summary, h("div.panel", hands, boxes)),
      select("Street", STREETS, street ?? "", (name) => change({ street: name || null })),
      select("Difficulty", LEVELS, difficulty ?? "", (level) => change({ difficulty: level || null })),
      spots,
    );
    fill(holder, row);
  });
  return holder;
}

/** @param {HTMLElement} parent */
export function closePickers(parent) {
  for (const picker of parent.querySelectorAll("details")) picker.open = false;
}
