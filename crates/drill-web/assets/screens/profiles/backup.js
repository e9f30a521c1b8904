// Restores a profile from an export.
import { upload } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { causeOf, failure } from "../../shell/errors.js";
import { counted } from "../../shell/words.js";

/** @import {Imported} from "../../../types/replies.js" */

const CHARTS = {
  none: "",
  "in-use": " Its charts are in use.",
  "set-aside": " Your own charts stay in use, and its charts are under Ranges, My charts.",
};

/** @param {Imported} imported */
const outcomeText = ({ profile, added, hands, paintings, charts }) =>
  `${profile} has gained ${counted(added, "answer")}, ${counted(hands.added, "hand")} and ${counted(paintings, "painting")}.${CHARTS[charts]}`;

/** @param {(profile: string, outcome: string) => unknown} onRestored */
export function restorePanel(onRestored) {
  const status = h("div", { role: "status" });
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", hidden: true, "aria-label": "An export", onchange: restore });

  async function restore() {
    const file = picker.files?.[0];
    if (!file) return;
    fill(status, `Reading ${file.name}…`);
    try {
      const imported = await upload("POST import", null, file);
      await onRestored(imported.profile, outcomeText(imported));
    } catch (error) {
      fill(status, failure(`nothing was restored from ${file.name}: ${causeOf(error)}`));
    }
    picker.value = "";
  }

  const button = h("button", { onclick: () => picker.click() }, "Restore an export…");
  return h("div.stack", h("div.row", button, picker), status);
}
