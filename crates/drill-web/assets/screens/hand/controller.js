// Fetches a stored hand and its review, and keeps its step in the address.
import { addressOf, keepPlace } from "../../shell/address.js";
import { api, outcomeOf, request } from "../../shell/api.js";
import { attempt } from "../../shell/errors.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { confirm } from "../../widgets/confirm.js";
import { firstState, moveTo, reviewed } from "./state.js";
import { arrowSteps, drawHand, noSuchHand } from "./view.js";

/** @import {Show} from "../../shell/address.js" */

/** @type {Show} */
export async function showHand(root, { part: id, params, leaving }) {
  sessionStorage.setItem("last-hand", id);
  const filter = { profile: profile(), hand: Number(id) };
  const isOurs = /^\d{1,15}$/.test(id) && (await api("GET hands", filter)).fitting > 0;
  if (!isOurs) return root.append(noSuchHand());
  const replay = await api("GET hands/{id}", null, id);
  const store = new Store(firstState(replay, parseInt(params.get("step") ?? "") || 0));
  const reviews = new Latest(leaving);

  async function review() {
    const signal = reviews.start();
    store.set({ review: {} });
    const outcome = await outcomeOf(api("GET hands/{id}/review", null, id, signal));
    if (!signal.aborted) store.change(reviewed, outcome);
  }

  /** @param {string} prizes */
  async function savePrizes(prizes) {
    const saving = await outcomeOf(request("POST hands/{id}/prizes", { profile: profile(), prizes }, id));
    store.set(saving.reply ? { saving, prizes } : { saving });
    if (saving.reply) review();
  }

  async function remove() {
    const text = ["This deletes the hand, with its verdicts and drills. Your own files are not touched."];
    if (!(await confirm(root, { title: "Delete this hand?", text, yes: "Delete", no: "Keep" }))) return;
    await api("POST hands/delete", { filter: { ...filter, profile: profile() }, count: 1 });
    location.replace("#hands");
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => arrowSteps(event) && store.change(moveTo, store.state.step + arrowSteps(event));

  addEventListener("keydown", onKey, { signal: leaving });
  store.watch(["step", "hasMoved"], ({ step, hasMoved }) => {
    if (hasMoved) keepPlace(leaving, addressOf(`hands/${replay.entry.id}`, { step: step + 1 }));
  });
  drawHand(root, store, { review, savePrizes, remove: () => attempt(remove) });
  await review();
}
