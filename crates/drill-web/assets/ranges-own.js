// The tab that loads the player's own charts, from a file or pasted.
import { api, request } from "./api.js";
import { confirm } from "./confirm.js";
import { fill, h, moment } from "./dom.js";
import { failure } from "./errors.js";

const EXAMPLE = `[open] CO
raise: 22+, A2s+, K8s+, Q9s+, J9s+, T8s+, 98s, A9o+, KTo+, QTo+, JTo:0.5

[facing open] BB vs CO BTN
raise: TT+, AQs+, A5s, AKo
call: 99-22, AJs-A6s, K7s+, Q8s+, J8s+, T8s+, AQo-A9o, KTo+`;
const SPOTS =
  "open, isolate, facing small blind limp, facing isolation, facing limp-raise, facing open, squeeze, facing 3-bet, " +
  "facing squeeze, facing squeeze as caller, cold 3-bet, facing 4-bet, cold 4-bet and facing 5-bet";
/** Text that has not been saved yet. */
const DRAFT = "charts-draft";
const STORAGES = [sessionStorage, localStorage];
const MOST_BYTES = 1_000_000;

/** This tab's own comes first. The browser's is for a tab that was closed. */
const draft = () => sessionStorage.getItem(DRAFT) ?? localStorage.getItem(DRAFT);

/** @param {HTMLElement} root */
export async function showOwnCharts(root) {
  let { text: saved } = await api("GET own-charts", null);
  const editor = h(
    "textarea",
    { rows: 14, spellcheck: "false", autocapitalize: "off", placeholder: EXAMPLE },
    draft() ?? saved,
  );
  const earlier = h("div", { class: "stack" });
  const state = h("p", { role: "status" });
  const problem = h("div");
  const remove = h("button", { type: "button", onclick: () => save(null) }, "Use the built-in charts");

  function describe() {
    remove.hidden = saved === null;
    fill(
      state,
      saved === null
        ? "The built-in charts are in use."
        : "Your charts are in use, for every profile. Built-in ones stand in for any that they lack.",
      draft() !== null && " These changes are not saved yet.",
    );
  }

  function keepDraft() {
    const isSaved = editor.value === (saved ?? "").replace(/\r\n?/g, "\n");
    for (const storage of STORAGES)
      if (isSaved) storage.removeItem(DRAFT);
      else storage.setItem(DRAFT, editor.value);
    describe();
  }

  /** @param {string} text It takes the place of what is in the editor, and is saved. */
  async function load(text) {
    const question = {
      title: "Replace your unsaved changes?",
      text: ["The text in the editor has not been saved."],
      yes: "Replace",
      no: "Keep them",
    };
    if (draft() && !(await confirm(root, question))) return;
    editor.value = text;
    STORAGES.forEach((storage) => storage.removeItem(DRAFT));
    await save(editor.value);
  }

  async function drawEarlier() {
    const sets = await request("GET earlier-charts", null);
    const rows = sets.map(({ time, text }) =>
      h(
        "details",
        {},
        h("summary", {}, "Set aside ", moment(time)),
        h("pre", {}, text),
        h("button", { type: "button", onclick: () => load(text) }, "Use these again"),
      ),
    );
    fill(earlier, rows.length > 0 && h("h2", {}, "Your earlier charts"), rows);
  }

  /** @param {?string} text What is in the editor stays there either way. */
  async function save(text) {
    try {
      saved = (await api("POST own-charts", { text })).text;
      fill(problem);
      if (text === null) describe();
      else keepDraft();
      await drawEarlier();
    } catch (error) {
      fill(problem, failure(error));
    }
  }

  /** @param {HTMLInputElement} input */
  function open(input) {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) return fill(problem, failure("that file is over the limit of 1 MB"));
    const reader = new FileReader();
    reader.onerror = () => fill(problem, failure("that file could not be read"));
    reader.onload = () => {
      input.value = "";
      load(String(reader.result));
    };
    reader.readAsText(file);
  }

  editor.addEventListener("input", keepDraft);
  describe();
  const form = h(
    "form",
    {
      class: "panel",
      "aria-label": "My charts",
      onsubmit: (event) => (event.preventDefault(), save(editor.value)),
    },
    state,
    h("label", {}, "Load a file", h("input", { type: "file", onchange: (event) => open(event.target) })),
    h("label", {}, "Or paste your charts", editor),
    problem,
    h("div", { class: "row" }, h("button", { class: "primary" }, "Save and use"), remove),
    earlier,
  );
  const guide = h(
    "section",
    { class: "panel" },
    h("h2", {}, "How to write them"),
    h(
      "p",
      {},
      "A heading names the spot, your seats and, after “vs”, the raiser's. The hands that raise and call follow in the usual notation, and the rest fold.",
    ),
    h("pre", {}, EXAMPLE),
    h(
      "p",
      { class: "muted" },
      `The spots are ${SPOTS}. Charts are six-handed, unless the heading ends in (heads-up) or (nine-handed).`,
    ),
    h(
      "p",
      { class: "muted" },
      "Chart drills, painting, solved spots, reviews and the coach use your charts, and say so. The bots keep to the built-in ones.",
    ),
  );
  fill(root, h("div", { class: "columns" }, form, guide));
  await drawEarlier();
}
