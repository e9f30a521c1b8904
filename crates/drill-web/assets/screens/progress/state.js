// The progress screen. Its days are in the player's own time zone.
import { dateOf } from "../../shell/words.js";

/** @import {Activity, Answer, PaintedRange, Progress} from "../../../types/replies.js" */
/** @import {Outcome} from "../../shell/api.js" */

/** @typedef {{start: Date, answers: number, mistakes: number}} LocalDay */
/**
 * @typedef {object} ProgressState
 * @property {Progress} progress
 * @property {LocalDay[]} days
 * @property {PaintedRange[]} paintings
 * @property {Answer[]} mistakes From the latest.
 * @property {boolean} hasOlder
 * @property {?Outcome<Answer[]>} older The request for the next page of them.
 */

export const MOST_DAYS = 60;
const LEAST_DAYS = 14;
const PAGE = 20;

/** @type {(today: Date, daysAgo: number) => Date} The calendar counts, since not every day has 24 hours. */
const midnight = (today, daysAgo) =>
  new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo);

/** @param {Date} today The earliest time that the chart can show, in seconds. */
export const chartStart = (today) => midnight(today, MOST_DAYS - 1).getTime() / 1000;

/** @type {(activity: Activity[], today: Date) => LocalDay[]} From the first with an answer, or from two weeks back. */
export function localDays(activity, today) {
  const starts = Array.from({ length: MOST_DAYS }, (_, index) => midnight(today, MOST_DAYS - 1 - index));
  const days = starts.map((start) => ({ start, answers: 0, mistakes: 0 }));
  const byDate = new Map(days.map((day) => [day.start.toDateString(), day]));
  for (const { time, answers, mistakes } of activity) {
    const day = byDate.get(dateOf(time).toDateString());
    if (!day) continue;
    day.answers += answers;
    day.mistakes += mistakes;
  }
  return days.slice(days.findIndex((day, index) => day.answers > 0 || index === MOST_DAYS - LEAST_DAYS));
}

/** @type {(state: ProgressState, older: Outcome<Answer[]>) => ProgressState} */
export function withMistakes(state, older) {
  if (!older.reply) return { ...state, older };
  return {
    ...state,
    mistakes: [...state.mistakes, ...older.reply],
    hasOlder: older.reply.length >= PAGE,
    older: null,
  };
}
