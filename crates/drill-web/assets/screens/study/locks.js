// Locking a study's decision, and what the locks change.
import { api } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { attempt } from "../../shell/errors.js";
import { profile } from "../../shell/profile.js";
import { evText } from "../../shell/words.js";
import { instead, menuOf, select } from "../../widgets/fields.js";
import { muted } from "../../widgets/parts.js";
import { FORMATS } from "../hands/filters.js";
import { seatNames } from "./panels.js";

/** @import {Position, StudyDecision, StudyView} from "../../../types/replies.js" */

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
 * Offers the reads of the profile's opponents for the player to act. They are fetched when it is opened.
 * @type {(view: StudyView, decision: StudyDecision, setRead: (read: string, seat: Position) => void) => HTMLElement}
 */
export function readForm(view, { player }, setRead) {
  const body = h("div.stack");
  async function offer() {
    const { pools, players } = await api("GET opponents", { profile: profile() });
    const reads = [...pools, ...players].flatMap(({ name, source, format, study_read: read }) =>
      read ? [[read, `${name ?? "The pool"} (${source}, ${FORMATS[format].toLowerCase()})`]] : [],
    );
    if (reads.length === 0) return fill(body, muted("No opponent in your hands has a read yet."));
    const menu = select("Opponent", Object.fromEntries(reads), "", () => {});
    const onsubmit = instead(() => setRead(menuOf(menu).value, view.players[player].position));
    const advice = `On every street, ${seatNames(view)[player]} then folds and bluffs as a model of that opponent does.`;
    return fill(
      body,
      h("form.stack", { onsubmit }, muted(advice), h("div.row", menu, h("button", "Lock to this read"))),
    );
  }
  return h(
    "details",
    { ontoggle: ({ target }) => target.open && attempt(offer) },
    h("summary", "Lock to a read"),
    body,
  );
}

/**
 * @param {StudyView} view
 * @param {(locks: string) => unknown} setLocks
 * @param {() => unknown} removeAll The read too.
 */
export function lockNotice({ lock_effect: effect, decision }, setLocks, removeAll) {
  if (!effect) return null;
  const hasOthers = decision?.has_own_lock && decision.other_locks !== "";
  const advice = `Go back along the line to see how the rest of the play adapts. A change in EV of under ${evText(Math.max(LEAST_EV, effect.error))} may be the solve's error.`;
  const unlock =
    hasOthers && h("button", { onclick: () => setLocks(decision.other_locks) }, "Unlock this decision");
  const buttons = h("div.row", unlock, h("button", { onclick: removeAll }, "Remove all locks"));
  const locks = h("p", h("strong", "Locked. "), effect.locks.join(" "));
  return h("div.option.acceptable", locks, muted(advice), buttons);
}
