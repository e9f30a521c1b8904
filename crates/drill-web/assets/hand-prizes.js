// The prizes that a tournament hand was played for.
import { request } from "./api.js";
import { counted, fill, h } from "./dom.js";
import { failure } from "./errors.js";
import { profile } from "./profile.js";

/** @import {Replay} from "../types/replies.js" */

/**
 * @param {Replay} replay
 * @param {() => unknown} onChange
 */
export function prizesForm({ entry, prizes, steps }, onChange) {
  const typed = h("input", { value: prizes, placeholder: "50, 30, 20", autocomplete: "off" });
  const outcome = h("div", { role: "status" });
  /** @param {?string} text */
  const titled = (text) => (text ? `Prizes: ${text}` : "Prizes: unknown");
  const summary = h("summary", {}, titled(prizes));

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = typed.value.trim();
    try {
      const body = { profile: profile(), prizes: text };
      const { hands } = await request("POST hands/{id}/prizes", body, String(entry.id));
      fill(summary, titled(text));
      fill(
        outcome,
        h("p", { class: "muted" }, `${text ? "Saved for" : "Removed from"} ${counted(hands, "hand")}.`),
      );
      onChange();
    } catch (error) {
      fill(outcome, failure(error));
    }
  }

  return h(
    "details",
    { class: "panel" },
    summary,
    h(
      "form",
      { class: "stack", onsubmit },
      h(
        "p",
        { class: "muted" },
        `Give the prizes only if these ${steps[0].seats.length} players were all who were left in the tournament. They then hold for every hand of this last table. Leave the field empty to remove them.`,
      ),
      h("div", { class: "row" }, h("label", {}, "Prizes, from first place", typed), h("button", {}, "Save")),
      outcome,
    ),
  );
}
