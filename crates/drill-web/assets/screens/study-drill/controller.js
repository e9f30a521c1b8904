// Deals the hands of a study or a rule, and stores their answers.
import { api, outcomeOf } from "../../shell/api.js";
import { attempt } from "../../shell/errors.js";
import { Latest } from "../../shell/latest.js";
import { Store } from "../../shell/store.js";
import { FIRST_STATE, answered, dealt, placeIn } from "./state.js";
import { drawStudyDrill } from "./view.js";

/** @import {StudyDrill} from "../../../types/replies.js" */
/** @import {DrillPlace} from "./state.js" */
/** @import {StudyDrillActions} from "./view.js" */

/**
 * @typedef {object} DrillSource
 * @property {string} title
 * @property {string} back The label of the way out.
 * @property {URLSearchParams} start It may name a hand and its answer.
 * @property {(seed: string | undefined, signal: AbortSignal) => Promise<StudyDrill>} deal
 * @property {(place: DrillPlace) => void} onPlace
 * @property {() => void} leave
 */

/** @type {(root: HTMLElement, source: DrillSource, leaving: AbortSignal) => void} */
export function drillStudy(root, source, leaving) {
  const { start, onPlace, leave } = source;
  const store = new Store(FIRST_STATE);
  const deals = new Latest(leaving);

  /** @param {DrillPlace} place */
  async function deal({ drill: seed, choice }) {
    const signal = deals.start();
    store.change(dealt, {});
    const outcome = await outcomeOf(source.deal(seed, signal));
    if (!signal.aborted) store.change(dealt, outcome, choice);
  }

  /** @type {StudyDrillActions["answer"]} */
  function answer({ id }, choice) {
    const { signal } = deals;
    attempt(async () => {
      const stored = await api("POST answer", { id, choice });
      if (!signal.aborted) store.change(answered, stored.choice);
    });
  }

  store.onChange(["deal", "choice"], ({ deal: { reply }, choice }) => {
    if (reply) onPlace({ drill: reply.seed, choice: choice ?? undefined });
  });
  drawStudyDrill(root, source, store, { next: () => deal({}), answer, leave });
  deal(placeIn(start));
}
