// A study's decision: the grid, and the combos of the hand that is pointed at.
import { fill, h } from "../../shell/dom.js";
import { Store } from "../../shell/store.js";
import { comboText, evNumber, mixText, percent } from "../../shell/words.js";
import { actionColours, bands } from "../../widgets/colours.js";
import { tickBox } from "../../widgets/fields.js";
import { handGrid } from "../../widgets/hand-grid.js";
import { muted, tableParts } from "../../widgets/parts.js";

/** @import {GridCell, StudyAction, StudyCombo, StudyDecision} from "../../../types/replies.js" */

const LEAST_WEIGHT = 0.01;

/** @param {{label: string}} action Without its share of the pot. */
export const shortLabel = ({ label }) => label.replace(/ \(\d.*\)/, "");

/**
 * @param {StudyCombo[]} combos Of one class.
 * @param {StudyAction[]} actions
 * @param {?string} own The hand that was really held.
 */
function comboTable(combos, actions, own) {
  const rows = combos.map(({ hand, holding, reach, equity, strategy, evs }) => {
    const weight = h(
      "small",
      reach < LEAST_WEIGHT ? `weight under ${LEAST_WEIGHT}` : `weight ${reach.toFixed(2)}`,
    );
    return h(
      "tr",
      { class: hand === own && "yours" },
      h("th", { scope: "row", title: holding }, comboText(hand), hand === own && " (you)", weight),
      h("td", equity === null ? "–" : percent(equity)),
      strategy.map((share, action) => h("td", percent(share), h("small", evNumber(evs[action])))),
    );
  });
  const caption = h(
    "caption.muted",
    "How often each combo takes an action, with that action's EV in BB below.",
  );
  const columns = [combos[0].class, "Equity", ...actions.map(shortLabel)];
  return h("table.figures.combos", caption, tableParts(columns, rows));
}

/** @type {(decision: StudyDecision, seat: string) => HTMLElement} */
export function strategyPanel({ actions, grid, unlocked_grid: unlocked, combos, own_hand: held }, seat) {
  const colours = actionColours(actions);
  const detail = h("div.combo-detail");
  const holder = h("div");
  const heldClass = combos.find((combo) => combo.hand === held)?.class;
  const store = new Store({ cells: grid, pinned: heldClass, shown: heldClass });

  /** @param {GridCell} cell */
  function drawCell({ hand, mix }) {
    const pin = () => store.set({ pinned: hand, shown: hand });
    const props = {
      class: hand === heldClass ? "own" : mix.length === 0 && "absent",
      "aria-label": `${hand}: ${mixText(actions.map(shortLabel), mix) || "does not get here"}`,
      "--mix": bands(colours, mix),
      onfocus: pin,
      onclick: pin,
      onpointerenter: () => store.set({ shown: hand }),
    };
    return h("button", props, hand);
  }

  store.watch(["cells"], ({ cells }) => {
    const element = handGrid(`${seat}'s strategy`, cells.map(drawCell));
    element.onpointerleave = () => store.set({ shown: store.state.pinned ?? store.state.shown });
    fill(holder, element);
  });
  store.watch(["shown"], ({ shown }) => {
    const own = combos.filter((combo) => combo.class === shown);
    if (!shown) fill(detail, muted("Pick a hand for each combo's frequencies, EVs and equity."));
    else fill(detail, own.length > 0 ? comboTable(own, actions, held) : muted(`${shown} does not get here.`));
  });
  const compare =
    unlocked &&
    tickBox("Show the grid without the locks", false, (isOn) => store.set({ cells: isOn ? unlocked : grid }));
  return h("section.panel.strategy", h("h2", `How ${seat} plays`), compare, holder, detail);
}
