// The chart of answers by day, in the player's own time zone.
import { h, percent } from "./dom.js";

/** @import {Activity} from "../types/replies.js" */

const MOST_DAYS = 60;
const LEAST_DAYS = 14;

/** @param {{answers: number, mistakes: number}} score */
export const accuracy = ({ answers, mistakes }) => (answers > 0 ? percent(1 - mistakes / answers) : "–");

/**
 * The start of a local day. The calendar does the counting, since not every day has 24 hours.
 * @param {number} daysAgo
 */
function midnight(daysAgo) {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo);
}

/** The earliest time that the chart can show, in seconds. */
export const chartStart = () => midnight(MOST_DAYS - 1).getTime() / 1000;

/**
 * Each day up to today, from the first with an answer or else from two weeks back.
 * @param {Activity[]} activity
 */
function localDays(activity) {
  const days = Array.from({ length: MOST_DAYS }, (_, index) => ({
    start: midnight(MOST_DAYS - 1 - index),
    answers: 0,
    mistakes: 0,
  }));
  const byDate = new Map(days.map((day) => [day.start.toDateString(), day]));
  for (const { time, answers, mistakes } of activity) {
    const day = byDate.get(new Date(1000 * time).toDateString());
    if (!day) continue;
    day.answers += answers;
    day.mistakes += mistakes;
  }
  return days.slice(days.findIndex((day, index) => day.answers > 0 || index === MOST_DAYS - LEAST_DAYS));
}

/** @param {Date} day */
const dayText = (day) => day.toLocaleDateString(undefined, { day: "numeric", month: "short" });

/** @param {Activity[]} activity */
export function chart(activity) {
  const days = localDays(activity);
  const most = Math.max(...days.map((day) => day.answers));
  const columns = days.map((day) => {
    if (day.answers === 0) return h("span", { class: "empty" });
    const label = `${dayText(day.start)}: ${day.answers} answered, ${accuracy(day)} right`;
    return h("span", {
      role: "img",
      title: label,
      "aria-label": label,
      "--share": percent(day.answers / most),
      "--right": accuracy(day),
    });
  });
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, "Answers by day"),
    h(
      "div",
      { class: "row muted" },
      h("span", { class: "swatch", "--mix": "var(--best)" }, "Right"),
      h("span", { class: "swatch", "--mix": "var(--mistake)" }, "Mistakes"),
      h("span", {}, most > 0 ? `Tallest day: ${most}` : `No answers in the last ${MOST_DAYS} days`),
    ),
    h("div", { class: "chart" }, columns),
    h(
      "div",
      { class: "row spread muted" },
      h("span", {}, dayText(days[0].start)),
      h("span", {}, `Today, ${dayText(midnight(0))}`),
    ),
    h(
      "p",
      { class: "muted" },
      `Days are in your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ")}.`,
    ),
  );
}
