// Whose tab this is, and each profile's filters. A new tab starts with the profile last picked in any tab.
import { queryOf } from "./api.js";

/** @import {HandFilter, SpotFilters, Street} from "../types/requests.js" */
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

/** @param {HandFilter} filter */
export const handsAddress = (filter) => `api/hands/export?${queryOf(filter)}`;

/** @param {string} name */
export function pickProfile(name) {
  sessionStorage.setItem("profile", name);
  localStorage.setItem("profile", name);
}

/** @returns {Filters} */
export const savedFilters = () => ({
  ...NO_FILTERS,
  ...JSON.parse(localStorage.getItem(filtersKey(profile())) ?? "{}"),
});

/** @param {Filters} filters */
export function saveFilters({ subjects, street, difficulty, dealing, spot }) {
  const filters = { subjects, street, difficulty, dealing, spot };
  localStorage.setItem(filtersKey(profile()), JSON.stringify(filters));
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

sessionStorage.setItem("profile", profile());
// Release 0.1.0 stores one set of filters for the whole browser. They go to the profile that used them last.
moveItem("practice", filtersKey(lastPicked()));
