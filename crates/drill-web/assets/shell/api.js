// Calls to the server's routes.
import { clearError } from "./errors.js";

/** @import {Replies} from "../../types/replies.js" */
/** @import {Requests} from "../../types/requests.js" */

/**
 * What has come of a request. With neither field, it is on its way.
 * @template Reply
 * @typedef {{reply?: Reply, error?: unknown}} Outcome
 */

export const STATUS = { unreachable: 0, badRequest: 400, notFound: 404, conflict: 409 };

/** A request that was refused, with the server's message, or that got no reply. */
class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @type {(error: unknown, status: number) => boolean} */
export const hasStatus = (error, status) => error instanceof RequestError && error.status === status;

/** @param {unknown} error Whether the same request would be refused again. */
export const isFinal = (error) => hasStatus(error, STATUS.badRequest);

/** @type {<T>(status: number, recover: (error: unknown) => T) => (error: unknown) => T} For `catch`. */
export const onStatus = (status, recover) => (error) => {
  if (!hasStatus(error, status)) throw error;
  return recover(error);
};

/** @type {<Reply>(asked: Promise<Reply>) => Promise<Outcome<Reply>>} */
export const outcomeOf = (asked) => asked.then((reply) => ({ reply })).catch((error) => ({ error }));

/** A queue, in which each piece of work waits for the one before it. */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => Promise<void>} */ work) => (last = last.then(work));
}

/** @param {object} fields Those with no value are left out. */
export const queryOf = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value != null && value !== ""));

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function reach(path, options) {
  return fetch(`api/${path}`, options).catch((error) => {
    if (options.signal?.aborted) throw error;
    throw new RequestError(
      "The trainer cannot be reached. Is `drill serve` still running?",
      STATUS.unreachable,
    );
  });
}

/** @param {Response} response */
async function replyOf(response) {
  const json = await response.json().catch(() => {
    throw new RequestError(
      `The trainer's reply (status ${response.status}) could not be read.`,
      response.status,
    );
  });
  if (!response.ok) throw new RequestError(json.error, response.status);
  return json;
}

/**
 * Calls a route. It throws a `RequestError`.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Requests[Route]} input The body of a POST, or the query of a GET.
 * @param {string} [id] What the route's `{id}` stands for.
 * @param {AbortSignal} [signal] It ends the request, and any solve that the server has started for it.
 * @returns {Promise<Replies[Route]>}
 */
export async function request(route, input, id = "", signal = undefined) {
  const [method, pattern] = route.split(" ");
  const isPost = method === "POST";
  const query = input && !isPost ? `?${queryOf(input)}` : "";
  const options = {
    method,
    headers: { "content-type": "application/json" },
    body: isPost ? JSON.stringify(input) : null,
    signal,
  };
  return replyOf(await reach(pattern.replace("{id}", encodeURIComponent(id)) + query, options));
}

/**
 * Calls a route whose body is a file.
 * @template {"POST hands/import" | "POST import"} Route
 * @param {Route} route
 * @param {Requests[Route]} query
 * @param {File} file
 * @returns {Promise<Replies[Route]>}
 */
export const upload = async (route, query, file) =>
  replyOf(await reach(`${route.split(" ")[1]}?${queryOf(query ?? {})}`, { method: "POST", body: file }));

/**
 * A screen's request. Once one succeeds, the screen's last error is over.
 * @type {typeof request}
 */
export async function api(route, input, id, signal) {
  const reply = await request(route, input, id, signal);
  clearError();
  return reply;
}
