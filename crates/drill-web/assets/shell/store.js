// Holds a screen's state, and tells each part of its view when the fields that it shows have changed.

/** @template State */
export class Store {
  /** @type {((before: State) => void)[]} */
  #listeners = [];

  /** @param {State} state It is replaced and never edited, so fields are compared by identity. */
  constructor(state) {
    this.state = state;
  }

  /**
   * @template {unknown[]} Inputs
   * @param {(state: State, ...inputs: Inputs) => State} step
   * @param {Inputs} inputs
   */
  change(step, ...inputs) {
    const before = this.state;
    this.state = step(before, ...inputs);
    for (const listener of this.#listeners) listener(before);
  }

  /** @param {Partial<State>} fields A change that involves no rule. */
  set(fields) {
    this.change((state) => ({ ...state, ...fields }));
  }

  /** @type {(fields: (keyof State)[], listener: (state: State, before: State) => void) => void} */
  onChange(fields, listener) {
    this.#listeners.push((before) => {
      if (fields.some((field) => this.state[field] !== before[field])) listener(this.state, before);
    });
  }

  /** @type {(fields: (keyof State)[], draw: (state: State, before?: State) => void) => void} Now, and on change. */
  watch(fields, draw) {
    this.onChange(fields, draw);
    draw(this.state);
  }
}
