// Calls to the server's routes.
import { clearError } from "./errors.js";

/** @import {Replies} from "../types/replies.js" */
/** @import {Requests} from "../types/requests.js" */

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
 * @param {unknown} error
 * @param {number} status
 */
export const hasStatus = (error, status) => error instanceof RequestError && error.status === status;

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
