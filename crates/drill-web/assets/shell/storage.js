// JSON that the browser keeps.

/** @param {string} key */
export const recall = (key) => JSON.parse(localStorage.getItem(key) ?? "null");

/** @type {(key: string, value: unknown) => void} */
export const keep = (key, value) => localStorage.setItem(key, JSON.stringify(value));
