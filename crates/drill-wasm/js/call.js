// Passes a call to the WebAssembly module, as JSON.

import { call as callModule } from "../generated/module.js";

/** Bad input. The message names the cause. */
export class DrillError extends Error {
  name = "DrillError";
}

const SEED_FIELDS = ["seed", "rng_seed"];

/**
 * Refuses the values that JSON would change without a word.
 * @param {string} field
 * @param {unknown} value
 * @returns {unknown}
 */
function exact(field, value) {
  const isSeed = SEED_FIELDS.includes(field);
  if (typeof value === "bigint") return isSeed ? String(value) : Number(value);
  if (value instanceof Map || value instanceof Set) {
    throw new DrillError("give a plain object or an array, in place of a Map or a Set");
  }
  if (typeof value !== "number") return value;
  if (!Number.isFinite(value)) throw new DrillError(`${value} is not a finite number`);
  if (isSeed && value > Number.MAX_SAFE_INTEGER) {
    throw new DrillError(`seed ${value} has been rounded by JavaScript; give it as a string or a BigInt`);
  }
  return value;
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} args
 * @returns {any}
 */
export function call(name, args) {
  try {
    return JSON.parse(callModule(name, JSON.stringify(args, exact)));
  } catch (thrown) {
    throw typeof thrown === "string" ? new DrillError(thrown) : thrown;
  }
}
