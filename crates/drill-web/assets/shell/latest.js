// The guard against stale replies. Work takes a signal as it starts, and its reply is dropped if that has fired.

/** Work of which only the latest counts. */
export class Latest {
  #controller = new AbortController();

  /** @param {AbortSignal} [parent] All of the work ends with it. */
  constructor(parent) {
    parent?.addEventListener("abort", () => this.stop());
    this.parent = parent;
    this.start();
  }

  /** It fires when the present work is stopped or replaced. */
  get signal() {
    return this.#controller.signal;
  }

  start() {
    this.stop();
    if (!this.parent?.aborted) this.#controller = new AbortController();
    return this.signal;
  }

  stop() {
    this.#controller.abort();
  }
}
