// Sets up the practice table. Every edit is saved as it is made.
import { api, outcomeOf } from "../../shell/api.js";
import { keep, recall } from "../../shell/storage.js";
import { Store } from "../../shell/store.js";
import { firstState } from "./state.js";
import { drawEditor } from "./view.js";

/** @import {OpenedTable} from "../../../types/replies.js" */

const STORED = "table";

/** @type {(root: HTMLElement, onOpened: (table: OpenedTable) => void) => void} */
export function showEditor(root, onOpened) {
  const store = new Store(firstState(recall(STORED)));

  async function open() {
    store.set({ isOpening: true, error: null });
    const { reply, error } = await outcomeOf(api("POST tables", store.state.config));
    if (reply) onOpened(reply);
    else store.set({ isOpening: false, error });
  }

  store.onChange(["config"], ({ config }) => keep(STORED, config));
  drawEditor(root, store, open);
}
