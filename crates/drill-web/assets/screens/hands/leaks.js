// Where the mistakes in the stored hands are.
import { h } from "../../shell/dom.js";
import { muted, tableParts, tableRow, tiles } from "../../widgets/parts.js";

/** @import {HandLeak, Leaks} from "../../../types/replies.js" */

/** @param {Leaks} leaks */
export const leakTotals = ({ total, not_counted: notCounted }) =>
  tiles({
    "Decisions graded": total.decisions.toLocaleString("en"),
    Mistakes: total.mistakes.toLocaleString("en"),
    "EV lost": `${total.ev_lost.toFixed(1)} BB`,
    "Not graded": notCounted.toLocaleString("en"),
  });

/** @param {[string, HandLeak[]]} group */
function drawGroup([title, leaks]) {
  const cost = (/** @type {number} */ lost) => (lost > 0 ? `${lost.toFixed(2)}\u00a0BB` : "–");
  const rows = leaks.map(
    ({ name, mistakes, decisions, ev_lost: lost, ev_lost_but_one: rest, is_habit: isHabit }) =>
      tableRow(name, [`${mistakes} of ${decisions}`, cost(lost), isHabit ? cost(rest) : "–"]),
  );
  return h("table.figures.leak-list", tableParts([title, "Mistakes", "EV lost", "As a habit"], rows));
}

/** @param {Leaks} leaks */
export const leakTables = ({ total, errors, streets, seats, pots }) => [
  h("h2", "Leaks"),
  total.decisions > 0 &&
    Object.entries({ Error: errors, Street: streets, Seat: seats, Pot: pots }).map(drawGroup),
  muted(
    "Each count is out of the graded decisions of that kind. A mistake is a habit once it comes up in three hands. Habits are ranked by what they cost without their worst hand.",
  ),
];
