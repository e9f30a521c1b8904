// A grid of hands that is painted by mouse, touch or keys.
import { h } from "../shell/dom.js";
import { handGrid } from "./hand-grid.js";

/** In pixels. A stroke is tested this often along its length, so that a fast one skips no cell. */
const STROKE_STEP = 8;

export const PAINTING_HELP =
  "Drag over hands to paint them, and again to erase. With keys: arrows move, Space paints, and Shift with an arrow paints as it moves.";

/**
 * What is painted is a number, of which 0 is blank.
 * @param {string} label
 * @param {string[]} hands Row by row.
 * @param {{brush: () => number, valueAt: (place: number) => number, paint: (place: number, value: number) => void}} painter
 */
export function paintGrid(label, hands, { brush, valueAt, paint }) {
  /** @type {?{value: number, x: number, y: number}} */
  let stroke = null;

  /** @param {number} place Starting on a cell that has the brush's value erases. */
  const strokeFrom = (place) => (valueAt(place) === brush() ? 0 : brush());

  /** @param {PointerEvent} event */
  function drag({ clientX, clientY, buttons: held }) {
    if (held === 0) stroke = null;
    if (!stroke) return;
    const { x, y, value } = stroke;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / STROKE_STEP);
    for (let step = 1; step <= steps; step++) {
      const under = document.elementFromPoint(
        x + ((clientX - x) * step) / steps,
        y + ((clientY - y) * step) / steps,
      );
      const place = buttons.findIndex((button) => button === under);
      if (place >= 0) paint(place, value);
    }
    stroke = { value, x: clientX, y: clientY };
  }

  const buttons = hands.map((hand, place) => {
    const button = h("button", { type: "button" }, hand);
    button.onpointerdown = (event) => {
      if (event.button !== 0) return;
      stroke = { value: strokeFrom(place), x: event.clientX, y: event.clientY };
      paint(place, stroke.value);
      button.setPointerCapture(event.pointerId);
    };
    // Only a click from a key has no count.
    button.addEventListener("click", (event) => event.detail === 0 && paint(place, strokeFrom(place)));
    return button;
  });
  const element = handGrid(label, buttons, (from, to, { shiftKey }) => {
    if (shiftKey) [from, to].forEach((place) => paint(place, brush()));
  });
  element.classList.add("canvas");
  element.addEventListener("pointermove", drag);
  element.addEventListener("lostpointercapture", () => (stroke = null));
  return { element, buttons };
}
