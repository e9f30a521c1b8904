// The package's functions. Each takes and gives plain data, and throws a DrillError on bad input.

/** @import { Dealing, DifficultyLevel, TrainingTopic } from "../generated/types.js" */
/** @import { Drill, Equity, Feedback, Question, Solution, TopicInfo, Valuation } from "../generated/types.js" */

import { call } from "./call.js";

export { DrillError } from "./call.js";

/**
 * A whole number below 2^64. Past 2^53, give it as a string or a BigInt.
 * @typedef {string | number | bigint} Seed
 */

/**
 * Any of a topic's names, as `topics()` lists them.
 * @typedef {TrainingTopic | (string & {})} Topic
 */

/**
 * What to deal. Names are read in any letter case, and an unknown field is refused.
 * @typedef {object} DrillRequest
 * @property {Topic | readonly Topic[]} [topics] By name, number (`T10`) or prefix (`RV`). The seed picks one.
 * @property {Topic} [topic] Another name for `topics`.
 * @property {"preflop" | "flop" | "turn" | "river"} [street] Keeps to this street's topics.
 * @property {"beginner" | "intermediate" | "advanced" | DifficultyLevel} [difficulty] The default is beginner.
 * @property {Dealing} [dealing] The default is sound. Raw deals are not for teaching.
 * @property {string} [branch] Deals only this branch key. It needs one topic.
 * @property {Seed} [seed] The default is a fresh one.
 */

/**
 * The sixteen topics, with their names and branch keys.
 * @returns {TopicInfo[]}
 */
export function topics() {
  return call("topics", { dealing: "sound" });
}

/**
 * Deals a drill. It holds the answer, so send a client only its `question`.
 * @param {DrillRequest} [request]
 * @returns {Drill}
 */
export function deal(request = {}) {
  return call("deal", { request });
}

/**
 * Deals up to 10,000 drills, with no question twice.
 * @param {number} count
 * @param {DrillRequest} [request]
 * @returns {Drill[]}
 */
export function batch(count, request = {}) {
  return call("batch", { count, request });
}

/**
 * What to show before the learner has answered. It has no key, grade, reason or seed.
 * @param {Drill} drill
 * @returns {Question}
 */
export function question(drill) {
  return call("question", { drill });
}

/**
 * Grades a choice as best, acceptable or a mistake, with the reasons.
 * @param {Drill} drill
 * @param {string} choice A choice's ID, such as `A`.
 * @returns {Feedback}
 */
export function grade(drill, choice) {
  return call("grade", { drill, choice });
}

/**
 * Every choice's grade and reasons.
 * @param {Drill} drill
 * @returns {Solution}
 */
export function solution(drill) {
  return call("solution", { drill });
}

/**
 * One string that deals the drill again. Keep it from the learner until they have replied.
 * @param {Drill} drill
 * @returns {string}
 */
export function ticket(drill) {
  return call("ticket", { drill });
}

/**
 * Deals a ticket's drill again.
 * @param {string} ticket
 * @returns {Drill}
 */
export function redeal(ticket) {
  return call("redeal", { ticket });
}

/**
 * The all-in equity of two to six hands or ranges, such as `AhKh` or `TT+, AQs+`.
 * @param {readonly string[]} ranges
 * @param {{ board?: string, samples?: number, seed?: Seed }} [options] With `samples`, it is estimated.
 * @returns {Equity}
 */
export function equity(ranges, options = {}) {
  return call("equity", { ranges, options });
}

/**
 * What each tournament stack is worth by ICM, with the bubble factors.
 * @param {readonly number[]} stacks
 * @param {readonly number[]} payouts From first place down.
 * @param {{ table?: number }} [options] In a field of over ten, how many of the first stacks are one table.
 * @returns {Valuation}
 */
export function icm(stacks, payouts, options = {}) {
  return call("icm", { stacks, payouts, options });
}
