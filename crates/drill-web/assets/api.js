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
 * Calls a route. It throws a `RequestError`.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Requests[Route]} input The body of a POST, or the query of a GET.
 * @param {string} [id] What the route's `{id}` stands for.
 * @returns {Promise<Replies[Route]>}
 */
export async function request(route, input, id = "") {
  const [method, pattern] = route.split(" ");
  const isPost = method === "POST";
  const query = input && !isPost ? `?${new URLSearchParams(Object.entries(input))}` : "";
  const path = pattern.replace("{id}", id) + query;
  const options = {
    method,
    headers: { "content-type": "application/json" },
    body: isPost ? JSON.stringify(input) : null,
  };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new RequestError(
      "The trainer cannot be reached. Is `drill serve` still running?",
      STATUS.unreachable,
    );
  });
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
 * A screen's request. Once one succeeds, the screen's last error is over.
 * @type {typeof request}
 */
export async function api(route, input, id) {
  const reply = await request(route, input, id);
  clearError();
  return reply;
}
