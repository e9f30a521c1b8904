// The server's routes, and the shapes of what they send.
import { clearError } from "./errors.js";

/**
 * @typedef {{rank: number, suit: "Clubs" | "Diamonds" | "Hearts" | "Spades"}} Card
 * @typedef {"best" | "acceptable" | "mistake"} Grade
 * @typedef {{position: string, stack: number, bet: number, is_hero: boolean, is_active: boolean}} Seat
 * @typedef {{subject: string, difficulty: string, seed: string, title: string, text: string, big_blind: number,
 *   pot: number, hand: Card[], board: Card[], seats: Seat[], table_size?: number, options: string[]}} Question
 * @typedef {{actions: {action: string, amount: number}[], overall: number[],
 *   grid: {hand: string, combos: number, mix: number[]}[], suit_mates?: {hand: string, mix: number[]}[]}} Strategy
 * @typedef {{grade: Grade, explanation: string, frequency: ?number, ev: ?number}} OptionResult
 * @typedef {{number: number, time: number, choice: number, grade: Grade, question: Question,
 *   solution: {key: string, options: OptionResult[], notes: string[], strategy: ?Strategy}}} Answer
 * @typedef {{answers: number, mistakes: number, ev_lost: number}} Score
 * @typedef {{subject: string, title: string, score: Score}} Scored
 * @typedef {{total: Score, due: number, days: {time: number, score: Score}[],
 *   subjects: (Scored & {mastery: number, difficulty: string})[], leaks: (Scored & {key: string})[]}} Progress
 * @typedef {{count: number, chances: number}} Ratio
 * @typedef {{stats?: Record<string, Ratio>, read?: {family: string, confidence: number},
 *   patterns?: {hints: string[]}, profile?: {archetype: string, skill: string}}} Dossier
 * @typedef {"fold" | "check_or_call" | {raise_to: number}} Action
 * @typedef {{text: string, reason: string, exploit: ?string}} Advice
 * @typedef {{street: string, played: string, grade: Grade, advice: Advice, topic: ?string, key?: string, sizing?: string}} Review
 * @typedef {Seat & {name: string, cards: ?Card[], last_action: ?string, won: number, dossier: ?Dossier}} Player
 * @typedef {{turn: number, hand_number: number, big_blind: number, pot: number, board: Card[], seats: Player[],
 *   legal: ?{to_call: number, raise: ?[number, number]}, thinking: ?{player: number, think_ms: number, limit_ms: number},
 *   is_over: boolean, log: string[], reviews: Review[], net: number, visibility: string}} TableState
 */

export const STATUS = { unreachable: 0, badRequest: 400, notFound: 404, conflict: 409 };

/** A request that was refused, with the server's message, or that got no reply. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
    /** Whether the same request would be refused again. */
    this.isFinal = status === STATUS.badRequest;
  }
}

/**
 * Calls a route: with a body it is a POST. It throws a `RequestError`.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export async function request(path, body, method = body ? "POST" : "GET") {
  const options = { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new RequestError("The trainer cannot be reached. Is `drill serve` still running?", STATUS.unreachable);
  });
  const json = await response.json().catch(() => {
    throw new RequestError(`The trainer's reply (status ${response.status}) could not be read.`, response.status);
  });
  if (!response.ok) throw new RequestError(json.error, response.status);
  return json;
}

/**
 * A screen's request. Once one succeeds, the screen's last error is over.
 * @type {typeof request}
 */
export async function api(path, body, method) {
  const reply = await request(path, body, method);
  clearError();
  return reply;
}
