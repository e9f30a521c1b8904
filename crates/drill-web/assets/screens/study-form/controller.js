// Looks up the pot and ranges of the spot that is being built.
import { outcomeOf, request } from "../../shell/api.js";
import { Latest } from "../../shell/latest.js";
import { Store } from "../../shell/store.js";
import { confirm } from "../../widgets/confirm.js";
import { edit, firstState, reseat, toSolve } from "./state.js";
import { drawSpotForm } from "./view.js";

/** @import {StudySpot} from "../../../types/requests.js" */
/** @import {FormState} from "./state.js" */

/** A stroke of paint is sent once it has paused this long. */
const PAUSE_MS = 250;
const UNLOCKING = {
  title: "Remove your locks?",
  text: ["They belong to the seats, stack and board that you have changed."],
  yes: "Remove and solve",
  no: "Keep editing",
};

/** @param {StudySpot} draft Where only the chart's ranges are taken, the fault is in the typed ones. */
async function lookUp(draft) {
  const spot = { ...draft, board: null };
  const { reply, error: fault } = await outcomeOf(request("POST study/start", spot));
  return {
    start: reply ?? (await request("POST study/start", { ...spot, oop: null, middle: null, ip: null })),
    fault,
  };
}

/**
 * @param {StudySpot} spot
 * @param {?string} firstPot
 * @param {{onEdit: (state: FormState) => void, onSolve: (spot: StudySpot) => void, back: ?() => void}} listeners
 */
export function spotForm(spot, firstPot, { onEdit, onSolve, back }) {
  const store = new Store(firstState(spot, firstPot));
  const lookups = new Latest();
  let timer = 0;

  async function refresh() {
    const signal = lookups.start();
    const lookup = await outcomeOf(lookUp(store.state.draft));
    if (!signal.aborted) store.set({ lookup });
  }

  /** @type {(step: typeof edit, changes: StudySpot, pauseMs: number) => void} */
  function change(step, changes, pauseMs) {
    lookups.stop();
    store.change(step, changes);
    clearTimeout(timer);
    timer = window.setTimeout(refresh, pauseMs);
  }

  store.watch(["draft"], onEdit);
  refresh();
  return drawSpotForm(store, {
    changeMatchup: (changes) => change(reseat, changes, 0),
    setRange: (changes) => change(edit, changes, PAUSE_MS),
    typeRange(changes) {
      lookups.stop();
      store.change(edit, changes);
    },
    async solve() {
      const wanted = toSolve(store.state);
      const losesLocks = store.state.draft.locks && !wanted.locks;
      if (!losesLocks || (await confirm(document.body, UNLOCKING))) onSolve(wanted);
    },
    back,
  });
}
