// Locking a study's decision, and what the locks change.
import { h, select } from "./dom.js";
import { evText } from "./solution.js";
import { seatNames } from "./study-panels.js";

/** @import {StudyDecision, StudyView} from "../types/replies.js" */

/**
 * @param {StudyView} view
 * @param {StudyDecision} decision
 * @param {(locks: string) => unknown} setLocks
 */
export function lockForm(view, { actions, player, other_locks: others }, setLocks) {
  let chosen = actions[0];
  const share = h("input", {
    type: "number",
    required: true,
    min: 0,
    max: 100,
    step: "any",
    inputmode: "decimal",
  });
  /** @param {string} place */
  const choose = (place) => {
    chosen = actions[Number(place)];
    share.valueAsNumber = Math.round(100 * chosen.frequency);
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    setLocks([others, `${view.line}=${chosen.step}=${share.valueAsNumber}`].filter(Boolean).join(";"));
  };
  const labels = Object.fromEntries(actions.map(({ label }, place) => [place, label]));
  choose("0");
  return h(
    "details",
    { class: "lock" },
    h("summary", {}, "Lock this decision"),
    h(
      "form",
      { class: "stack", onsubmit },
      h(
        "p",
        { class: "muted" },
        `Say how often ${seatNames(view)[player]} takes one action. The hands that lose least by the change make it. The rest of this street and the later ones adapt.`,
      ),
      h(
        "div",
        { class: "row" },
        select("Action", labels, "0", choose),
        h("label", {}, "How often, %", share),
        h("button", {}, "Lock and solve"),
      ),
    ),
  );
}

/**
 * @param {StudyView} view
 * @param {(locks: string) => unknown} setLocks
 */
export function lockNotice({ lock_effect: effect, decision }, setLocks) {
  if (!effect) return null;
  const hasOthers = decision?.has_own_lock && decision.other_locks !== "";
  return h(
    "div",
    { class: "option acceptable" },
    h("p", {}, h("strong", {}, "Locked. "), effect.locks.join(" ")),
    h(
      "p",
      { class: "muted" },
      `Go back along the line to see how the other player adapts. A change in EV of under ${evText(Math.max(0.01, effect.error))} may be the solve's error.`,
    ),
    h(
      "div",
      { class: "row" },
      hasOthers && h("button", { onclick: () => setLocks(decision.other_locks) }, "Unlock this decision"),
      h("button", { onclick: () => setLocks("") }, "Remove all locks"),
    ),
  );
}
