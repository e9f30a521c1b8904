// What one kind of game has won, in one currency.
import { fill, h } from "../../shell/dom.js";
import { counted, moneyText } from "../../shell/words.js";
import { select } from "../../widgets/fields.js";
import { muted } from "../../widgets/parts.js";
import { FORMATS } from "../hands/filters.js";
import { graph } from "./graph.js";

/** @import {GraphPoint, Sums, Winnings} from "../../../types/replies.js" */

/** @typedef {"money" | "big_blinds"} Unit */

/** @type {[keyof Sums, string][]} */
const LINES = [
  ["net", "Won"],
  ["all_in_adjusted", "All-in adjusted"],
  ["showdown", "At showdown"],
  ["non_showdown", "Without showdown"],
  ["ev_lost", "EV lost"],
];

/** @param {number} amount */
const bigBlindText = (amount) => `${(Math.round(10 * amount) / 10 + 0).toLocaleString("en")}\u00a0BB`;

/** @type {(winnings: Winnings, title: string, unit: Unit) => HTMLElement[]} */
function drawGraph({ currency, points, total }, title, unit) {
  const amountText =
    unit === "money" ? (/** @type {number} */ amount) => moneyText(currency, amount) : bigBlindText;
  /** @type {(point: GraphPoint, name: keyof Sums) => number} A loss is drawn below zero. */
  const amountAt = (point, name) => (name === "ev_lost" ? -1 : 1) * point[unit][name];
  const legend = h("dl.legend");
  const place = h("p.muted");

  /** @param {GraphPoint} point */
  function showPoint(point) {
    fill(
      legend,
      LINES.map(([name, label]) =>
        h("div", { class: name }, h("dt", label), h("dd", amountText(amountAt(point, name)))),
      ),
    );
    fill(place, `After ${counted(point.hands, "hand")}${point.day && `, on ${point.day}`}.`);
  }
  showPoint(total);
  const series = LINES.map(([name]) => ({ name, values: points.map((point) => amountAt(point, name)) }));
  const options = {
    label: `${title}: winnings by hand`,
    amountText,
    onPoint: (/** @type {number} */ at) => showPoint(points[at]),
  };
  return [
    legend,
    graph(
      points.map((point) => point.hands),
      series,
      options,
    ),
    place,
  ];
}

/** @param {Winnings} winnings */
export function drawWinnings(winnings) {
  const { format, currency, reviewed, total } = winnings;
  const title = `${FORMATS[format]}${currency ? ` in ${currency}` : ""}`;
  const picture = h("div.stack", drawGraph(winnings, title, currency ? "money" : "big_blinds"));
  /** @type {Record<Unit, string>} */
  const units = { money: "Money", big_blinds: "Big blinds" };
  const menu =
    currency && select("Unit", units, "money", (unit) => fill(picture, drawGraph(winnings, title, unit)));
  const rate = bigBlindText((100 * total.big_blinds.net) / total.hands);
  const notes = [
    "Winnings are after rake. All-in adjusted counts each all-in with cards to come at its average.",
    total.money.net * total.big_blinds.net < 0 &&
      "The money and the big blinds point different ways, since the hands are at several stakes.",
    format === "tournament" && "These are chips, each hand's in its own big blinds, and not prizes.",
    reviewed < total.hands && `Mistakes are those of the ${counted(reviewed, "hand")} reviewed so far.`,
  ];
  const heading = h("div", h("h2", title), h("p", `${counted(total.hands, "hand")}, at ${rate} per 100.`));
  return h(
    "section.panel.winnings",
    h("div.row.spread", heading, menu),
    picture,
    muted(notes.filter(Boolean).join(" ")),
  );
}
