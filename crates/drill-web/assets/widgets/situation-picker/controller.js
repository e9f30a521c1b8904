// Fetches the chosen chart. The browser remembers the choice.
import { addPlace, addressOf, keepPlace } from "../../shell/address.js";
import { api } from "../../shell/api.js";
import { attempt } from "../../shell/errors.js";
import { Latest } from "../../shell/latest.js";
import { keep, recall } from "../../shell/storage.js";
import { Store } from "../../shell/store.js";
import { USUAL_STACK, anotherSituation, firstState, nearest } from "./state.js";
import { situationMenus } from "./view.js";

/** @import {ChartReply} from "../../../types/replies.js" */
/** @import {ChartSeats} from "../../../types/requests.js" */
/** @import {Visit} from "../../shell/address.js" */
/** @import {Wish} from "./state.js" */

const STORED = "ranges-situation";

/**
 * @param {string} tab The one whose address holds the choice.
 * @param {Visit} visit
 * @param {(chart: ChartReply, seats: ChartSeats) => unknown} onChart
 */
export function situationPicker(tab, { params, leaving }, onChart) {
  const store = new Store(firstState(params, recall(STORED)));
  const lookups = new Latest();

  /** @param {Wish} wish */
  async function choose(wish, place = keepPlace) {
    const signal = lookups.start();
    store.set({ wanted: wish });
    const { players } = wish;
    const table = wish.stack && wish.stack !== USUAL_STACK ? { players, stack: wish.stack } : { players };
    const situations = await api("GET situations", table);
    const { spot, seat, versus } = nearest(situations, wish);
    const chosen = { ...table, spot, seat, versus };
    const chart = await api("GET chart", chosen);
    if (signal.aborted) return;
    store.set({ wanted: chosen, chosen, situations });
    keep(STORED, chosen);
    place(leaving, addressOf("ranges", { tab, ...chosen }));
    onChart(chart, chosen);
  }

  /** @param {Partial<Wish>} changes */
  const change = (changes) => attempt(() => choose({ ...store.state.wanted, ...changes }, addPlace));
  return {
    element: situationMenus(store, change),
    start: () => choose(store.state.wanted),
    shuffle: () => change(anotherSituation(store.state, Math.random)),
  };
}
