// Solves a tournament table, and keeps it in the address and the browser.
import { addPlace, addressOf, jsonIn, keepPlace } from "../../shell/address.js";
import { api, oneAtATime, outcomeOf } from "../../shell/api.js";
import { Latest } from "../../shell/latest.js";
import { keep, recall } from "../../shell/storage.js";
import { Store } from "../../shell/store.js";
import { firstState, presetOf, usePreset, withSolution } from "./state.js";
import { drawTournament } from "./view.js";

/** @import {TournamentForm} from "../../../types/replies.js" */
/** @import {Show} from "../../shell/address.js" */

const STORED = "ranges-tournament";
/** The last table that was no preset, which "My own" brings back. */
const OWN_TABLE = "ranges-own-tournament";

/** @param {TournamentForm} table */
const placeOf = (table) => addressOf("ranges", { tab: "tournament", table: JSON.stringify(table) });

/** @type {Show} */
export async function showTournament(root, { params, leaving }) {
  const choices = await api("GET tournaments", null);
  const store = new Store(firstState(choices, [jsonIn(params, "table"), recall(STORED)]));
  const solves = new Latest(leaving);
  const inOrder = oneAtATime();

  /** One table is solved at a time, and only the latest waits its turn. */
  async function solve() {
    const signal = solves.start();
    const { table } = store.state;
    store.set({ isSolving: true, isEdited: false });
    await inOrder(async () => {
      if (signal.aborted) return;
      const outcome = await outcomeOf(api("POST push-fold", table));
      if (!signal.aborted) store.change(withSolution, outcome);
    });
  }

  /** @param {string} name It is a step for Back to undo. */
  function pickPreset(name) {
    const { draft } = store.state;
    if (!presetOf(choices, draft)) keep(OWN_TABLE, draft);
    const picked = usePreset(store.state, name, recall(OWN_TABLE));
    addPlace(leaving, placeOf(picked.table));
    store.set(picked);
    solve();
  }

  store.watch(["table"], ({ table }) => {
    keep(STORED, table);
    keepPlace(leaving, placeOf(table));
  });
  drawTournament(root, store, { solve, pickPreset });
  await solve();
}
