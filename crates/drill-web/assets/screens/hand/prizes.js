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
  const advice = `Give the prizes only if these ${replay.steps[0].seats.length} players were all who were left in the tournament. They then hold for every hand of this last table. Leave the field empty to remove them.`;
  const fields = h("div.row", h("label", "Prizes, from first place", typed), h("button", "Save"));
  const onsubmit = instead(() => save(typed.value.trim()));
  store.watch(["prizes"], ({ prizes }) => fill(summary, `Prizes: ${prizes || "unknown"}`));
  store.onChange(["saving"], ({ prizes, saving: { reply, error } }) => {
    const verb = prizes ? "Saved for" : "Removed from";
    fill(outcome, reply ? muted(`${verb} ${counted(reply.hands, "hand")}.`) : failure(error));
  });
  return h("details.panel", summary, h("form.stack", { onsubmit }, muted(advice), fields, outcome));
}
