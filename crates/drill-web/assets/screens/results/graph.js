// A graph of running totals, by the number of hands.
import { h } from "../../shell/dom.js";
import { counted } from "../../shell/words.js";

/** @typedef {{name: string, values: number[]}} Series Its name is its class too. */

const SIZE = 1000;
const TICKS = 4;
const STEPS = [1, 2, 5, 10];

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Element[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number[]} values Round amounts from the highest down, which span these and 0. */
export function scaleOf(values) {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (most - least || 1) / TICKS;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * (STEPS.find((it) => it * unit >= rough) ?? 1);
  const top = Math.ceil(most / step);
  const count = Math.max(1, top - Math.floor(least / step)) + 1;
  return Array.from({ length: count }, (_, place) => (top - place) * step);
}

/**
 * @param {number[]} hands The place of each point. The lines start from nothing.
 * @param {Series[]} series
 * @param {{label: string, amountText: (amount: number) => string, onPoint: (place: number) => void}} options
 */
export function graph(hands, series, { label, amountText, onPoint }) {
  const scale = scaleOf(series.flatMap((it) => it.values));
  const last = hands.length - 1;
  const x = (/** @type {number} */ count) => (SIZE * count) / hands[last];
  const y = (/** @type {number} */ amount) =>
    (SIZE * (scale[0] - amount)) / (scale[0] - scale[scale.length - 1]);
  const rules = scale.map((amount) =>
    svg("line", { class: amount === 0 ? "zero" : "rule", x1: 0, x2: SIZE, y1: y(amount), y2: y(amount) }),
  );
  const lines = series.map(({ name, values }) => {
    const points = values.map((amount, place) => `${x(hands[place])},${y(amount)}`);
    return svg("polyline", { class: name, points: [`0,${y(0)}`, ...points].join(" ") });
  });
  const cursor = svg("line", { class: "zero", x1: SIZE, x2: SIZE, y1: 0, y2: SIZE });
  const frame = {
    viewBox: `0 0 ${SIZE} ${SIZE}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  };
  const picture = svg("svg", frame, ...rules, cursor, ...lines.reverse());

  /** @param {number} place */
  function point(place) {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(x(hands[place])));
    onPoint(place);
  }
  picture.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const place = hands.findIndex((count) => x(count) >= (SIZE * (clientX - left)) / width);
    point(place < 0 ? last : place);
  });
  picture.addEventListener("pointerleave", () => point(last));
  const span = h("div.span.row.spread.muted", h("span", "0"), h("span", counted(hands[last], "hand")));
  const amounts = scale.map((amount) => h("span", amountText(amount)));
  return h("div.graph", h("div.scale.muted", { "aria-hidden": "true" }, amounts), picture, span);
}
