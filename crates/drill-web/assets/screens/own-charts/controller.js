// Saves the player's charts. The browser keeps any text that is not saved yet.
import { api, request } from "../../shell/api.js";
import { Store } from "../../shell/store.js";
import { confirm } from "../../widgets/confirm.js";
import { firstState, loaded, typed } from "./state.js";
import { drawOwnCharts } from "./view.js";

/** @import {Show} from "../../shell/address.js" */

const DRAFT = "charts-draft";
const MOST_BYTES = 1_000_000;
const REPLACING = {
  title: "Replace your unsaved changes?",
  text: ["The text in the editor has not been saved."],
  yes: "Replace",
  no: "Keep them",
};

/** This tab's own comes first. The browser's is for a tab that was closed. */
const draft = () => sessionStorage.getItem(DRAFT) ?? localStorage.getItem(DRAFT);

/** @param {?string} text */
function keepDraft(text) {
  for (const storage of [sessionStorage, localStorage])
    if (text === null) storage.removeItem(DRAFT);
    else storage.setItem(DRAFT, text);
}

/** @type {Show} */
export async function showOwnCharts(root) {
  const store = new Store(firstState((await api("GET own-charts", null)).text, draft()));
  const refuse = (/** @type {unknown} */ error) => store.set({ problem: { error } });
  const listEarlier = async () => store.set({ earlier: await request("GET earlier-charts", null) });

  /** @param {string} text */
  function type(text) {
    store.change(typed, text);
    keepDraft(store.state.isUnsaved ? text : null);
  }

  /** @param {?string} text What is in the editor stays there either way. */
  async function save(text) {
    try {
      const reply = await api("POST own-charts", { text });
      store.set({ saved: reply.text, problem: null });
      if (text !== null) type(store.state.text);
      await listEarlier();
    } catch (error) {
      refuse(error);
    }
  }

  /** @param {string} text It takes the place of what is in the editor, and is saved. */
  async function load(text) {
    if (draft() && !(await confirm(root, REPLACING))) return;
    store.change(loaded, text);
    keepDraft(null);
    await save(store.state.text);
  }

  /** @param {HTMLInputElement} input */
  function openFile(input) {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) return refuse("that file is over the limit of 1 MB");
    const reader = new FileReader();
    reader.onerror = () => refuse("that file could not be read");
    reader.onload = () => {
      input.value = "";
      load(String(reader.result));
    };
    reader.readAsText(file);
  }

  drawOwnCharts(root, store, { type, load, save, openFile });
  await listEarlier();
}
