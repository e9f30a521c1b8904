// A study's decision: the grid, and the combos of the hand that is pointed at.
import { actionColours, bands } from "./colours.js";
import { fill, h, headings, percent } from "./dom.js";
import { handGrid } from "./hand-grid.js";
import { comboText, evNumber } from "./solution.js";

/** @import {GridCell, StudyAction, StudyCombo, StudyDecision} from "../types/replies.js" */

const LEAST_WEIGHT = 0.01;

/** @param {StudyAction} action Without its share of the pot. */
export const shortLabel = ({ label }) => label.replace(/ \(\d.*\)/, "");

/**
 * @param {StudyCombo[]} combos Of one class.
 * @param {StudyAction[]} actions
 * @param {?string} own The hand that was really held.
 */
function comboTable(combos, actions, own) {
  const rows = combos.map(({ hand, holding, reach, equity, strategy, evs }) =>
    h(
      "tr",
      { class: hand === own && "yours" },
      h(
        "th",
        { scope: "row", title: holding },
        comboText(hand),
        hand === own && " (you)",
        h("small", {}, reach < LEAST_WEIGHT ? `weight under ${LEAST_WEIGHT}` : `weight ${reach.toFixed(2)}`),
      ),
      h("td", {}, equity === null ? "–" : percent(equity)),
      strategy.map((share, action) => h("td", {}, percent(share), h("small", {}, evNumber(evs[action])))),
    ),
  );
  return h(
    "table",
    { class: "figures combos" },
    h(
      "caption",
      { class: "muted" },
      "How often each combo takes an action, with that action's EV in BB below.",
    ),
    headings([combos[0].class, "Equity", ...actions.map(shortLabel)]),
    h("tbody", {}, rows),
  );
}

/**
 * @param {StudyDecision} decision
 * @param {string} seat Whose it is.
 */
export function strategyPanel({ actions, grid, unlocked_grid: unlocked, combos, own_hand: held }, seat) {
  const colours = actionColours(actions);
  const detail = h("div", { class: "combo-detail" });
  const holder = h("div");
  const heldClass = combos.find((combo) => combo.hand === held)?.class;
  let pinned = heldClass;

  /** @param {string} hand */
  function show(hand) {
    const own = combos.filter((combo) => combo.class === hand);
    fill(
      detail,
      own.length > 0
        ? comboTable(own, actions, held)
        : h("p", { class: "muted" }, `${hand} does not get here.`),
    );
  }

  /** @param {GridCell[]} cells */
  function draw(cells) {
    const buttons = cells.map(({ hand, mix }) =>
      h(
        "button",
        {
          class: hand === heldClass ? "own" : mix.length === 0 && "absent",
          "aria-label": `${hand}: ${mix.map((share, action) => `${shortLabel(actions[action])} ${percent(share)}`).join(", ") || "does not get here"}`,
          "--mix": mix.length > 0 ? bands(colours, mix) : "var(--page)",
          onfocus: () => show((pinned = hand)),
          onclick: () => show((pinned = hand)),
          onpointerenter: () => show(hand),
        },
        hand,
      ),
    );
    const element = handGrid(`${seat}'s strategy`, buttons);
    element.addEventListener("pointerleave", () => pinned && show(pinned));
    fill(holder, element);
  }

  draw(grid);
  if (heldClass) show(heldClass);
  else fill(detail, h("p", { class: "muted" }, "Pick a hand for each combo's frequencies, EVs and equity."));
  const compare =
    unlocked &&
    h(
      "label",
      { class: "tick" },
      h("input", { type: "checkbox", onchange: (event) => draw(event.target.checked ? unlocked : grid) }),
      "Show the grid without the locks",
    );
  return h("section", { class: "panel strategy" }, h("h2", {}, `How ${seat} plays`), compare, holder, detail);
}
