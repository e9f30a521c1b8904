// The prizes that a tournament hand was played for.
import { fill, h } from "../../shell/dom.js";
import { failure } from "../../shell/errors.js";
import { counted } from "../../shell/words.js";
import { instead } from "../../widgets/fields.js";
import { muted } from "../../widgets/parts.js";

/** @import {Store} from "../../shell/store.js" */
/** @import {HandState} from "./state.js" */

/** @type {(store: Store<HandState>, save: (prizes: string) => void) => HTMLElement} */
export function prizesForm(store, save) {
  const { prizes, replay } = store.state;
  const typed = h("input", { value: prizes, placeholder: "50, 30, 20", autocomplete: "off" });
  const outcome = h("div", { role: "status" });
  const summary = h("summary");
  const advice = `With the entries and the starting stack, as in “900, 540, 300, 120x6; 180 entries; 5000 chips”, the prizes hold for every hand of this tournament. Give the prizes alone only if these ${replay.steps[0].seats.length} players were all who were left; they then hold for this last table. Leave the field empty to remove them.`;
  const fields = h("div.row", h("label", "Prizes, from first place", typed), h("button", "Save"));
  const onsubmit = instead(() => save(typed.value.trim()));
  store.watch(["prizes"], ({ prizes }) => fill(summary, `Prizes: ${prizes || "unknown"}`));
  store.onChange(["saving"], ({ prizes, saving: { reply, error } }) => {
    const verb = prizes ? "Saved for" : "Removed from";
    fill(outcome, reply ? muted(`${verb} ${counted(reply.hands, "hand")}.`) : failure(error));
  });
  return h("details.panel", summary, h("form.stack", { onsubmit }, muted(advice), fields, outcome));
}
