// Deals a study's hands, and stores their answers.
import { api, outcomeOf } from "../../shell/api.js";
import { attempt } from "../../shell/errors.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { FIRST_STATE, answered, dealt } from "./state.js";
import { drawStudyDrill } from "./view.js";

/** @import {StudyView} from "../../../types/replies.js" */
/** @import {StudySpot} from "../../../types/requests.js" */
/** @import {DrillPlace} from "./state.js" */
/** @import {StudyDrillActions} from "./view.js" */

/**
 * @param {HTMLElement} root
 * @param {{spot: StudySpot, view: StudyView, start: DrillPlace}} study
 * @param {{onPlace: (place: DrillPlace) => void, leave: () => void}} listeners
 * @param {AbortSignal} leaving
 */
export function drillStudy(root, { spot, view, start }, { onPlace, leave }, leaving) {
  const store = new Store(FIRST_STATE);
  const deals = new Latest(leaving);

  /** @param {DrillPlace} place */
  async function deal({ drill: seed, choice }) {
    const signal = deals.start();
    store.change(dealt, {});
    const outcome = await outcomeOf(
      api("POST study/drill", { ...spot, profile: profile(), seed }, "", signal),
    );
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
  drawStudyDrill(root, view, store, { next: () => deal({}), answer, leave });
  deal(start);
}
