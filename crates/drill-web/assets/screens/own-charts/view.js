// Draws the editor of charts, the sets that were put aside, and the guide.
import { fill, h } from "../../shell/dom.js";
import { failure } from "../../shell/errors.js";
import { instead } from "../../widgets/fields.js";
import { folded, moment, muted, panel } from "../../widgets/parts.js";

/** @import {EarlierCharts} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {ChartsState} from "./state.js" */

/**
 * @typedef {object} ChartsActions
 * @property {(text: string) => void} type
 * @property {(text: string) => void} load
 * @property {(text: ?string) => void} save
 * @property {(input: HTMLInputElement) => void} openFile
 */

const EXAMPLE = `[open] CO
raise: 22+, A2s+, K8s+, Q9s+, J9s+, T8s+, 98s, A9o+, KTo+, QTo+, JTo:0.5

[facing open] BB vs CO BTN
raise: TT+, AQs+, A5s, AKo
call: 99-22, AJs-A6s, K7s+, Q8s+, J8s+, T8s+, AQo-A9o, KTo+`;
const SPOTS =
  "open, isolate, facing small blind limp, facing isolation, facing limp-raise, facing open, squeeze, facing 3-bet, " +
  "facing squeeze, facing squeeze as caller, cold 3-bet, facing 4-bet, cold 4-bet and facing 5-bet";

const guide = () =>
  panel(
    "How to write them",
    h(
      "p",
      "A heading names the spot, your seats and, after “vs”, the raiser's. The hands that raise and call follow in the usual notation, and the rest fold.",
    ),
    h("pre", EXAMPLE),
    muted(
      `The spots are ${SPOTS}. Charts are six-handed, unless the heading ends in (heads-up) or (nine-handed).`,
    ),
    muted(
      "Chart drills, painting, solved spots, reviews and the coach use your charts, and say so. The bots keep to the built-in ones.",
    ),
  );

/** @type {(root: HTMLElement, store: Store<ChartsState>, actions: ChartsActions) => void} */
export function drawOwnCharts(root, store, { type, load, save, openFile }) {
  const editor = h(
    "textarea",
    { rows: 14, spellcheck: "false", autocapitalize: "off", placeholder: EXAMPLE },
    store.state.text,
  );
  const status = h("p", { role: "status" });
  const refusal = h("div");
  const setAside = h("div.stack");
  const remove = h("button", { type: "button", onclick: () => save(null) }, "Use the built-in charts");
  /** @param {EarlierCharts} charts */
  const drawEarlier = ({ time, text }) =>
    folded(
      ["Set aside ", moment(time)],
      h("pre", text),
      h("button", { type: "button", onclick: () => load(text) }, "Use these again"),
    );

  editor.oninput = () => type(editor.value);
  store.onChange(["text"], ({ text }) => {
    if (editor.value !== text) editor.value = text;
  });
  store.watch(["saved", "isUnsaved"], ({ saved, isUnsaved }) => {
    const own = "Your charts are in use, for every profile. Built-in ones stand in for any that they lack.";
    remove.hidden = saved === null;
    fill(
      status,
      saved === null ? "The built-in charts are in use." : own,
      isUnsaved && " These changes are not saved yet.",
    );
  });
  store.onChange(["problem"], ({ problem }) => fill(refusal, problem && failure(problem.error)));
  store.onChange(["earlier"], ({ earlier }) =>
    fill(setAside, earlier.length > 0 && h("h2", "Your earlier charts"), earlier.map(drawEarlier)),
  );
  const form = h(
    "form.panel",
    { "aria-label": "My charts", onsubmit: instead(() => save(store.state.text)) },
    status,
    h("label", "Load a file", h("input", { type: "file", onchange: (event) => openFile(event.target) })),
    h("label", "Or paste your charts", editor),
    refusal,
    h("div.row", h("button.primary", "Save and use"), remove),
    setAside,
  );
  fill(root, h("div.columns", form, guide()));
}
