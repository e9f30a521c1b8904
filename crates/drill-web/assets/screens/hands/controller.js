// Fetches the list of hands while any are reviewed or watched for, and keeps its filter in the address.
import { api } from "../../shell/api.js";
import { attempt } from "../../shell/errors.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { counted } from "../../shell/words.js";
import { confirm } from "../../widgets/confirm.js";
import { givenOrLast, rememberFilter } from "./filters.js";
import { importer } from "./import.js";
import { filtered, firstState, listed, unlessSame } from "./state.js";
import { drawHands, exportLink } from "./view.js";

/** @import {Show} from "../../shell/address.js" */

/** How often to look for new verdicts. Slow replies are asked for less often, to leave the cores to the reviews. */
const POLL = { ms: 1500, timesTheReply: 10 };

/** @type {Show} With no parameters, it has the filter that this tab last had. */
export async function showHands(root, { params, leaving }) {
  const store = new Store(firstState(givenOrLast(params), profile()));
  const polls = new Latest();

  async function refresh() {
    if (leaving.aborted) return;
    const signal = polls.start();
    const began = performance.now();
    const { filter } = store.state;
    const [list, leaks, watched] = await Promise.all([
      api("GET hands", filter),
      api("GET hands/leaks", filter),
      api("GET hands/watched", { profile: filter.profile }),
    ]);
    if (signal.aborted) return;
    rememberFilter(leaving, "hands", filter);
    if (list.hands.length === 0 && filter.offset) return change({});
    store.change(listed, list, leaks);
    store.set({ watched: unlessSame(store.state.watched, watched) });
    const pauseMs = Math.max(POLL.ms, POLL.timesTheReply * (performance.now() - began));
    if (list.reviewed < list.stored || watched.length > 0)
      setTimeout(() => signal.aborted || attempt(refresh), pauseMs);
  }

  /** @param {object} changes */
  function change(changes) {
    store.change(filtered, changes);
    return attempt(refresh);
  }

  /** @param {number} count */
  async function remove(count) {
    const { filter } = store.state;
    const hands = counted(count, "hand");
    const text = [
      `This deletes the ${hands} that the filters show, with their verdicts and drills. Your own files are not touched.`,
    ];
    const question = {
      title: `Delete ${hands}?`,
      text,
      yes: "Delete",
      no: "Keep",
      other: exportLink(filter),
    };
    if (await confirm(root, question)) await api("POST hands/delete", { filter, count });
    await refresh();
  }

  const add = importer(store, () => attempt(refresh));
  drawHands(root, store, { change, add, remove: (count) => attempt(() => remove(count)) }, leaving);
  await refresh();
  const opened = root.querySelector(`a[href="#hands/${Number(sessionStorage.getItem("last-hand"))}"]`);
  sessionStorage.removeItem("last-hand");
  if (opened instanceof HTMLElement) opened.focus();
}
