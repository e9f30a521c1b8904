// Locking a study's decision, and what the locks change.
import { h } from "../../shell/dom.js";
import { evText } from "../../shell/words.js";
import { instead, menuOf, select } from "../../widgets/fields.js";
import { muted } from "../../widgets/parts.js";
import { seatNames } from "./panels.js";

/** @import {StudyDecision, StudyView} from "../../../types/replies.js" */

/** The least that two decimals show. */
const LEAST_EV = 0.01;

/** @type {(view: StudyView, decision: StudyDecision, setLocks: (locks: string) => void) => HTMLElement} */
export function lockForm(view, { actions, player, other_locks: others }, setLocks) {
  const share = h("input", {
    type: "number",
    required: true,
    min: 0,
    max: 100,
    step: "any",
    inputmode: "decimal",
  });
  const labels = Object.fromEntries(actions.map(({ label }, place) => [place, label]));
  const suggest = (/** @type {string} */ place) =>
    (share.valueAsNumber = Math.round(100 * actions[Number(place)].frequency));
  const action = select("Action", labels, "0", suggest);
  const onsubmit = instead(() => {
    const { step } = actions[menuOf(action).selectedIndex];
    setLocks([others, `${view.line}=${step}=${share.valueAsNumber}`].filter(Boolean).join(";"));
  });
  const advice = `Say how often ${seatNames(view)[player]} takes one action. The hands that lose least by the change make it. The rest of this street and the later ones adapt.`;
  const fields = h("div.row", action, h("label", "How often, %", share), h("button", "Lock and solve"));
  suggest("0");
  return h(
    "details.lock",
    h("summary", "Lock this decision"),
    h("form.stack", { onsubmit }, muted(advice), fields),
  );
}

/**
 * @param {StudyView} view
 * @param {(locks: string) => unknown} setLocks
 */
export function lockNotice({ lock_effect: effect, decision }, setLocks) {
  if (!effect) return null;
  const hasOthers = decision?.has_own_lock && decision.other_locks !== "";
  const advice = `Go back along the line to see how the rest of the play adapts. A change in EV of under ${evText(Math.max(LEAST_EV, effect.error))} may be the solve's error.`;
  const unlock =
    hasOthers && h("button", { onclick: () => setLocks(decision.other_locks) }, "Unlock this decision");
  const buttons = h("div.row", unlock, h("button", { onclick: () => setLocks("") }, "Remove all locks"));
  const locks = h("p", h("strong", "Locked. "), effect.locks.join(" "));
  return h("div.option.acceptable", locks, muted(advice), buttons);
}
