// The chart of answers by day, in the player's own time zone.
import { h } from "../../shell/dom.js";
import { percent } from "../../shell/words.js";
import { muted, panel, swatch } from "../../widgets/parts.js";
import { MOST_DAYS } from "./state.js";

/** @import {LocalDay} from "./state.js" */

/** @param {{answers: number, mistakes: number}} score */
export const accuracy = ({ answers, mistakes }) => (answers > 0 ? percent(1 - mistakes / answers) : "–");

/** @param {Date} day */
const dayText = (day) => day.toLocaleDateString(undefined, { day: "numeric", month: "short" });

/** @param {LocalDay[]} days */
export function chart(days) {
  const most = Math.max(...days.map((day) => day.answers));
  const columns = days.map((day) => {
    if (day.answers === 0) return h("span.empty");
    const title = `${dayText(day.start)}: ${day.answers} answered, ${accuracy(day)} right`;
    const sizes = { "--share": percent(day.answers / most), "--right": accuracy(day) };
    return h("span", { role: "img", title, "aria-label": title, ...sizes });
  });
  const scale = h("span", most > 0 ? `Tallest day: ${most}` : `No answers in the last ${MOST_DAYS} days`);
  const today = days[days.length - 1];
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  return panel(
    "Answers by day",
    h("div.row.muted", swatch("var(--best)", "Right"), swatch("var(--mistake)", "Mistakes"), scale),
    h("div.chart", columns),
    h("div.row.spread.muted", h("span", dayText(days[0].start)), h("span", `Today, ${dayText(today.start)}`)),
    muted(`Days are in your time zone, ${zone}.`),
  );
}
