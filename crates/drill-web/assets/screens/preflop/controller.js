// Solves a preflop game as far as a line needs, and keeps the place in the address.
import { addPlace, jsonIn, keepPlace } from "../../shell/address.js";
import { api, outcomeOf, request } from "../../shell/api.js";
import { Latest } from "../../shell/latest.js";
import { withPolling } from "../../shell/polling.js";
import { Store } from "../../shell/store.js";
import { NOT_SOLVING, addressOfPlace, firstState, solved } from "./state.js";
import { drawPreflop } from "./view.js";

/** @import {Show} from "../../shell/address.js" */
/** @import {Place} from "./state.js" */

const LAST_PLACE = "ranges-solver";

/** @type {Show} With no game in the address, it has the place that this tab last showed. */
export async function showPreflop(root, { params, leaving }) {
  const presets = await api("GET preflop/presets", null);
  const isNamed = ["preset", "game", "line"].some((name) => params.has(name));
  const first = isNamed ? params : new URLSearchParams(sessionStorage.getItem(LAST_PLACE) ?? "");
  const store = new Store(
    firstState(presets, { preset: first.get("preset"), own: jsonIn(first, "game"), line: first.get("line") }),
  );
  const solves = new Latest(leaving);

  /** @param {Place} wanted */
  async function load(wanted, remember = addPlace) {
    const signal = solves.start();
    store.set({ ...NOT_SOLVING, isSolving: true });
    /** @param {string} ticket */
    async function poll(ticket) {
      if (!signal.aborted) store.set({ isSlow: true });
      // The solve's own request reports a server that has gone.
      const { reply } = await outcomeOf(request("GET preflop/progress", { ticket }));
      if (reply && !signal.aborted) store.set({ progress: reply });
    }
    const solve = (/** @type {string} */ ticket) =>
      api("POST preflop", { place: wanted, ticket }, "", signal);
    const { reply, error } = await outcomeOf(withPolling(solve, poll));
    if (signal.aborted) return;
    solves.stop();
    if (!reply) return store.set({ ...NOT_SOLVING, refusal: { wanted, error } });
    const next = solved(store.state, wanted.game, reply);
    const address = addressOfPlace(presets, next.place);
    sessionStorage.setItem(LAST_PLACE, address.split("?")[1]);
    remember(leaving, address);
    store.set(next);
  }

  function cancel() {
    solves.stop();
    store.set(NOT_SOLVING);
  }

  drawPreflop(root, store, { load, cancel });
  await load(store.state.place, keepPlace);
}
