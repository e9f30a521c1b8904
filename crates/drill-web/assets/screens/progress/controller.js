// Fetches a profile's progress. If a request fails, the router shows why and offers to try again.
import { api, outcomeOf } from "../../shell/api.js";
import { fill } from "../../shell/dom.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { muted } from "../../widgets/parts.js";
import { chartStart, localDays, withMistakes } from "./state.js";
import { drawProgress } from "./view.js";

/** @import {Show} from "../../shell/address.js" */

/** @type {Show} */
export async function showProgress(root) {
  const whose = { profile: profile() };
  const today = new Date();
  fill(root, muted("Loading your progress…"));
  const [progress, activity, reply, paintings] = await Promise.all([
    api("GET progress", whose),
    api("GET activity", { ...whose, since: chartStart(today) }),
    api("GET mistakes", whose),
    api("GET paintings", whose),
  ]);
  const first = {
    progress,
    days: localDays(activity, today),
    paintings,
    mistakes: [],
    hasOlder: false,
    older: null,
  };
  const store = new Store(withMistakes(first, { reply }));
  drawProgress(root, store, async () => {
    const before = store.state.mistakes.at(-1)?.number;
    store.set({ older: {} });
    store.change(withMistakes, await outcomeOf(api("GET mistakes", { ...whose, before })));
  });
}
