// Solves a study's spot, opens its form and its drills, and keeps the place in the address.
import { addPlace, addressOf, keepPlace } from "../../shell/address.js";
import { api, outcomeOf, request } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { Latest } from "../../shell/latest.js";
import { withPolling } from "../../shell/polling.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { readStudy, studyAddress } from "../../shell/study-link.js";
import { drillStudy } from "../study-drill/controller.js";
import { spotForm } from "../study-form/controller.js";
import { NOT_SOLVING, firstState, solved } from "./state.js";
import { drawStudy } from "./view.js";

/** @import {StudyView} from "../../../types/replies.js" */
/** @import {StudySpot} from "../../../types/requests.js" */
/** @import {Show} from "../../shell/address.js" */
/** @import {FormState} from "../study-form/state.js" */
/** @import {StudyState} from "./state.js" */

/** @type {(spot: StudySpot, store: Store<StudyState>, signal: AbortSignal) => Promise<StudyView>} */
function solveWithProgress(spot, store, signal) {
  /** @param {string} ticket */
  async function poll(ticket) {
    store.set({ isSlow: true });
    // The solve's own request reports a server that has gone.
    const { reply } = await outcomeOf(request("GET study/progress", { ticket }));
    if (reply && !signal.aborted) store.set({ progress: reply });
  }
  return withPolling((ticket) => api("POST study", { spot, ticket }, "", signal), poll);
}

/** @type {Show} With no parameters, it has the spot that this tab last studied. */
export async function showExplorer(root, { params, leaving }) {
  const first = params.size > 0 ? params : new URLSearchParams(sessionStorage.getItem("study") ?? "");
  const store = new Store(firstState(readStudy(first)));
  const solves = new Latest(leaving);
  const drills = new Latest(leaving);
  const body = drawStudy(root, store, { load, cancel, startDrill, showForm: () => showForm(null) });

  /** @type {(place: typeof keepPlace, address: string) => void} */
  function remember(place, address) {
    if (!leaving.aborted) sessionStorage.setItem("study", address.split("?")[1]);
    place(leaving, address);
  }

  /** @param {StudyState["page"]} page */
  function turnTo(page) {
    solves.stop();
    drills.stop();
    store.set({ ...NOT_SOLVING, page });
  }

  /** @param {?string} firstPot */
  function showForm(firstPot) {
    const { spot, view } = store.state;
    turnTo("form");
    if (view) addPlace(leaving, studyAddress(spot, { form: "open" }));
    /** @param {FormState} form */
    const onEdit = ({ draft, firstPot }) => remember(keepPlace, studyAddress(draft, { form: firstPot }));
    const name = spot.read?.split(",").slice(2).join(",");
    const who = spot.read_seat ?? "Your opponent";
    const read = name && h("p.caution", `${who} will be locked to the read of ${name}.`);
    fill(body, read, spotForm(spot, firstPot, { onEdit, onSolve: load, back: view && backToTheTree }));
  }

  function backToTheTree() {
    remember(addPlace, studyAddress(store.state.spot));
    turnTo("tree");
  }

  /** @param {URLSearchParams} start */
  function drill(start) {
    const { spot, view } = store.state;
    if (!view) return;
    turnTo("drill");
    drillStudy(
      body,
      {
        title: "Drill this spot",
        back: "Back to the study",
        start,
        deal: (seed, signal) => api("POST study/drill", { ...spot, profile: profile(), seed }, "", signal),
        onPlace: (place) => remember(keepPlace, studyAddress(spot, place)),
        leave: backToTheTree,
      },
      drills.start(),
    );
  }

  function startDrill() {
    addPlace(leaving, studyAddress(store.state.spot, { drill: "new" }));
    drill(new URLSearchParams());
  }

  function cancel() {
    if (store.state.page) turnTo(store.state.page);
    else showForm(null);
  }

  /** @param {StudySpot} wanted */
  async function load(wanted, place = addPlace) {
    const signal = solves.start();
    store.set({ ...NOT_SOLVING, isSolving: true });
    const { reply, error } = await outcomeOf(solveWithProgress(wanted, store, signal));
    if (signal.aborted) return;
    if (reply) {
      solves.stop();
      const next = solved(store.state, wanted, reply);
      // Back finds the scroll as it was when the step was added, so that comes before the drawing.
      remember(place, studyAddress(next.spot));
      store.set(next);
    } else {
      cancel();
      store.set({ refusal: { wanted, error } });
    }
  }

  if (!store.state.spot.board || first.has("form")) return showForm(first.get("form"));
  remember(keepPlace, addressOf("study", first));
  await load(store.state.spot, keepPlace);
  if (first.get("drill")) drill(first);
}
