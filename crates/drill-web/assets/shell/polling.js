// Asks how far a solve has come, while its own request is on its way.

const POLL_MS = 400;

/**
 * @template Reply
 * @param {(ticket: string) => Promise<Reply>} solve
 * @param {(ticket: string) => unknown} poll
 */
export function withPolling(solve, poll) {
  const ticket = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const timer = setInterval(() => poll(ticket), POLL_MS);
  return solve(ticket).finally(() => clearInterval(timer));
}
