// Whose tab this is, and each profile's filters. A new tab starts with the profile last picked in any tab.
import { request } from "./api.js";
import { byId, fill } from "./dom.js";
import { keep, recall } from "./storage.js";

/** @import {SpotFilters, Street} from "../../types/requests.js" */

/** @typedef {{subjects: string[], street: ?Street, difficulty: ?string, dealing: ?string, spot: SpotFilters}} Filters */

export const DEFAULT_PROFILE = "default";
/** @type {Filters} */
export const NO_FILTERS = { subjects: [], street: null, difficulty: null, dealing: null, spot: {} };

/** @param {string} name Neither letter case nor the Unicode spelling tells two profiles apart. */
const keyOf = (name) => name.trim().toLowerCase().normalize();

/** @type {(one: string, other: string) => boolean} */
export const isSameName = (one, other) => keyOf(one) === keyOf(other);

/** @param {string} name */
const filtersKey = (name) => `filters:${keyOf(name)}`;

const lastPicked = () => localStorage.getItem("profile") ?? DEFAULT_PROFILE;

export const profile = () => sessionStorage.getItem("profile") ?? lastPicked();

/** @param {string} name */
export const exportAddress = (name) => `api/export?${new URLSearchParams({ profile: name })}`;

/** @param {string} name */
export function pickProfile(name) {
  sessionStorage.setItem("profile", name);
  localStorage.setItem("profile", name);
}

/** @returns {Filters} */
export const savedFilters = () => ({ ...NO_FILTERS, ...recall(filtersKey(profile())) });

/** @param {Filters} filters */
export function saveFilters({ subjects, street, difficulty, dealing, spot }) {
  keep(filtersKey(profile()), { subjects, street, difficulty, dealing, spot });
}

/** @type {(from: string, to: string) => void} */
function moveItem(from, to) {
  const value = localStorage.getItem(from);
  localStorage.removeItem(from);
  if (value !== null) localStorage.setItem(to, value);
}

/** @type {(from: string, to: string) => void} */
export const moveFilters = (from, to) => moveItem(filtersKey(from), filtersKey(to));

/** @param {string} name */
export const dropFilters = (name) => localStorage.removeItem(filtersKey(name));

/**
 * Leaves a profile that is gone for the one that takes its place.
 * @param {string} gone
 * @param {string} successor
 * @returns {boolean} Whether this tab had it.
 */
export function leaveProfile(gone, successor) {
  const isOurs = isSameName(profile(), gone);
  if (isOurs) sessionStorage.setItem("profile", successor);
  if (isSameName(lastPicked(), gone)) localStorage.setItem("profile", successor);
  return isOurs;
}

export function showName() {
  fill(byId("profile"), profile()).ariaLabel = `Profile: ${profile()}`;
}

/** Takes this tab's profile's new name, where another browser has renamed or merged it. */
export async function followRename() {
  const name = profile();
  // Whatever is asked next reports a server that has gone.
  const current = await request("GET profiles/current", { name }).catch(() => name);
  if (isSameName(current, name)) return;
  moveFilters(name, current);
  leaveProfile(name, current);
  showName();
}

export function startProfile() {
  sessionStorage.setItem("profile", profile());
  // Release 0.1.0 stores one set of filters for the whole browser. They go to the profile that used them last.
  moveItem("practice", filtersKey(lastPicked()));
  showName();
}
