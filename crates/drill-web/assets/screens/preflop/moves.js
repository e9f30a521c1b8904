// The line so far, and the ways to go on from it.
import { h } from "../../shell/dom.js";
import { studyAddress } from "../../shell/study-link.js";
import { exactPercent } from "../../shell/words.js";
import { actionColours } from "../../widgets/colours.js";
import { NOTATION, instead, menuOf, select } from "../../widgets/fields.js";
import { folded, muted } from "../../widgets/parts.js";
import { withLock, withoutLock } from "./state.js";

/** @import {PreflopView} from "../../../types/replies.js" */
/** @import {Place} from "./state.js" */

/** @typedef {{place: Place, view: PreflopView, load: (place: Place) => unknown}} Here */

/** @param {Here} here Each step leads to the place after it. */
function path({ place, view, load }) {
  const steps = [{ label: "Start", line: "" }, ...view.path].map(({ label, line }) =>
    h(
      "button",
      { onclick: () => load({ ...place, line }), "aria-current": line === place.line && "step" },
      label,
    ),
  );
  return h("nav.row.path", { "aria-label": "The line" }, steps);
}

/** @param {Here} here */
function otherMoves({ place, view, load }) {
  const size = h("input", { required: true, inputmode: "decimal", ...NOTATION });
  const raise = () =>
    load({ ...place, line: `${place.line}, raise ${size.value.trim().replace(/\s*bb$/i, "")}bb` });
  const others = view.left_out.map(({ label, line }) =>
    h("button", { onclick: () => load({ ...place, line }) }, label),
  );
  return folded(
    "Play something else",
    h(
      "div.stack",
      muted(
        "The game is solved again from here with your action. A raise takes the place of the usual size.",
      ),
      others.length > 0 && h("div.row", others),
      view.can_resize &&
        h(
          "form.row.lock",
          { onsubmit: instead(raise) },
          h("label", "Raise to, in BB", size),
          h("button", "Raise"),
        ),
    ),
  );
}

/** @param {Here} here */
function lockForm({ place, view, load }) {
  const labels = Object.fromEntries(view.next.map(({ step, label }) => [step, label]));
  const raise = view.next.find(({ step }) => step.startsWith("raise")) ?? view.next[0];
  const action = select("Action", labels, raise.step, () => {});
  const hands = h("input", { required: true, placeholder: "e.g. 50%", ...NOTATION });
  const onsubmit = instead(() => load(withLock(place, menuOf(action).value, hands.value)));
  return folded(
    "Lock this player",
    h(
      "div.stack",
      muted("Fix how much of the range takes an action, or type the hands. Everyone else adapts."),
      h("form.row.lock", { onsubmit }, action, h("label", "Share or range", hands), h("button", "Lock")),
    ),
  );
}

/** @param {string} lock Its line, action and hands, parted by equals signs. */
function lockInWords(lock) {
  const [line, action, hands] = lock.split("=").map((part) => part.trim());
  return `Locked: “${action}” with ${hands}, ${line ? `after “${line}”` : "first in"}`;
}

/** @param {Here} here */
function locks({ place, load }) {
  const unlock = (/** @type {string} */ lock) =>
    h("button", { onclick: () => load(withoutLock(place, lock)), "aria-label": `Unlock ${lock}` }, "Unlock");
  return place.game.locks.map((lock) => h("div.row.spread", h("span", lockInWords(lock)), unlock(lock)));
}

/** @param {Here} here */
export function movesPanel(here) {
  const { place, view, load } = here;
  const { sheet, study } = view;
  const colours = actionColours(sheet?.actions ?? []);
  const next = sheet?.actions.map(({ label, share }, index) =>
    h(
      "button.study-action",
      { onclick: () => load({ ...place, line: view.next[index].line }), "--mix": colours[index] },
      label,
      h("b", exactPercent(share)),
    ),
  );
  return h(
    "section.panel.node",
    path(here),
    h("p", sheet ? `${sheet.title}:` : view.story),
    next && h("div.options", { role: "group", "aria-label": "Actions" }, next),
    study &&
      h("div.row", h("a.button.primary", { href: studyAddress(study) }, "Study a flop with these ranges")),
    (view.can_resize || view.left_out.length > 0) && otherMoves(here),
    view.next.length > 1 && lockForm(here),
    locks(here),
  );
}
