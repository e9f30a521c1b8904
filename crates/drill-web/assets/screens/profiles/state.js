// The dialog that picks, creates, renames, merges and deletes profiles.
import { isSameName } from "../../shell/profile.js";

/** @typedef {{answers: string, hands: string | false}} Holdings What a profile would lose, in words. */
/**
 * @typedef {{name: "list", news?: string}
 *   | {name: "rename", of: string}
 *   | {name: "merge" | "delete", of: string, holdings: Holdings}
 *   | {name: "failed", error: unknown, retry: () => void}} DialogPage
 */
/** @typedef {{stored: string[], page: ?DialogPage}} ProfilesState `stored` has the names that the server has. */

/** @type {(state: ProfilesState, name: string) => string | undefined} */
export const storedAs = ({ stored }, name) => stored.find((it) => isSameName(it, name));

/** @type {(state: ProfilesState, own: string) => string[]} This tab's is listed before the server has heard of it. */
export const namesOf = (state, own) => (storedAs(state, own) ? state.stored : [own, ...state.stored]);
