// A study's starting range, to paint or to paste.
import { fill, h } from "../../shell/dom.js";
import { Store } from "../../shell/store.js";
import { percent, positionName } from "../../shell/words.js";
import { select } from "../../widgets/fields.js";
import { paintGrid } from "../../widgets/paint-grid.js";
import { paintHand } from "./state.js";

/** @import {StudyRange} from "../../../types/replies.js" */
/** @import {RangeName, RangeState} from "./state.js" */
/** @import {FormActions} from "./view.js" */

const WEIGHTS = { 100: "100%", 75: "75%", 50: "50%", 25: "25%" };
const IN_RANGE = "#1c7a4b";

/**
 * @param {RangeName} name
 * @param {StudyRange} first
 * @param {FormActions} actions
 */
export function rangeEditor(name, first, { typeRange, setRange }) {
  const hands = first.cells.map(([hand]) => String(hand));
  const store = new Store(/** @type {RangeState} */ ({ text: "", weights: [], brush: 1 }));
  const heading = h("h3");
  const area = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off" });
  const brushes = select("Brush", WEIGHTS, "100", (weight) => store.set({ brush: Number(weight) / 100 }));
  const reset = h(
    "button",
    { type: "button", onclick: () => setRange({ [name]: undefined }) },
    "Use the preflop range",
  );
  const { element, buttons } = paintGrid("", hands, {
    brush: () => store.state.brush,
    valueAt: (place) => store.state.weights[place],
    paint(place, weight) {
      if (store.state.weights[place] === weight) return;
      store.change(paintHand, place, hands[place], weight);
      setRange({ [name]: store.state.text });
    },
  });

  area.onchange = () => setRange({ [name]: area.value.trim() || undefined });
  area.oninput = () => {
    store.set({ text: area.value });
    typeRange({ [name]: area.value.trim() || undefined });
  };
  store.onChange(["text"], ({ text }) => {
    if (area.value !== text) area.value = text;
  });
  store.onChange(["weights"], ({ weights }, before) => {
    for (const [place, weight] of weights.entries()) {
      if (weight === before.weights[place]) continue;
      const level = `linear-gradient(to top, ${IN_RANGE} ${percent(weight)}, var(--page) 0)`;
      buttons[place].style.setProperty("--mix", level);
      buttons[place].ariaLabel = `${hands[place]}: ${percent(weight)}`;
    }
  });

  /** @type {(range: StudyRange, unread?: ?string) => void} Typed text stays in sight, though no range is read from it. */
  function show({ position, text, combos, share, cells }, unread) {
    const seat = positionName(position);
    fill(heading, unread ? seat : `${seat}: ${Math.round(combos)} combos, ${percent(share)} of hands`);
    area.ariaLabel = `${seat}'s range as text`;
    element.ariaLabel = `${seat}'s range`;
    store.set({ text: unread || text, weights: cells.map(([, weight]) => (unread ? 0 : Number(weight))) });
  }

  return { show, element: h("div.stack", heading, h("div.row", brushes, reset), element, area) };
}
