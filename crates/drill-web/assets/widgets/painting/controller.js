// Painting a whole range from memory. This tab keeps the painting until it is checked or cleared.
import { api } from "../../shell/api.js";
import { attempt } from "../../shell/errors.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { checked, firstState } from "./state.js";
import { drawPainting } from "./view.js";

/** @import {RangeSheet} from "../../../types/replies.js" */

/**
 * @param {HTMLElement} root
 * @param {RangeSheet} sheet
 * @param {string} situation What has happened so far.
 * @param {() => HTMLElement} wayOn Makes the button that leaves this painting.
 */
export function paintRange(root, sheet, situation, wayOn) {
  const draftKey = `painting:${profile()}:${sheet.title}:${situation}`;
  const store = new Store(firstState(sheet, sessionStorage.getItem(draftKey) ?? ""));

  async function check() {
    const difference = await api("POST paint", { sheet, painted: store.state.painted, profile: profile() });
    sessionStorage.removeItem(draftKey);
    store.change(checked, difference);
  }

  function restart() {
    sessionStorage.removeItem(draftKey);
    paintRange(root, sheet, situation, wayOn);
  }

  store.onChange(["painted"], ({ painted }) => sessionStorage.setItem(draftKey, painted.join("")));
  drawPainting(root, store, situation, { check: () => attempt(check), restart, wayOn });
}
