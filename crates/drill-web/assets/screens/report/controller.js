// Asks for a report until it is whole, and opens the drills of its rules.
import { keepPlace } from "../../shell/address.js";
import { api, outcomeOf } from "../../shell/api.js";
import { fill } from "../../shell/dom.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { Store } from "../../shell/store.js";
import { drillStudy } from "../study-drill/controller.js";
import { reportForm } from "./form.js";
import { firstState, reportAddress } from "./state.js";
import { drawReport } from "./view.js";

/** @import {ReportRequest} from "../../../types/requests.js" */
/** @import {Show, Visit} from "../../shell/address.js" */

/** @type {(root: HTMLElement, request: ReportRequest, visit: Visit) => Promise<void>} */
async function drillRules(root, request, { params, leaving }) {
  const order = params.get("order");
  const wanted = params.get("rule") ?? "";
  const rule = /^\d+$/.test(wanted) ? Number(wanted) : null;
  drillStudy(
    root,
    {
      title: rule === null ? "Drill the rules" : "Drill the rule",
      back: "Back to the report",
      start: params,
      deal: (seed, signal) =>
        api("POST study/report/drill", { report: request, rule, seed, profile: profile() }, "", signal),
      onPlace: (place) => keepPlace(leaving, reportAddress(request, { rule: wanted, order, ...place })),
      leave: () => (location.hash = reportAddress(request, { order })),
    },
    leaving,
  );
}

/** @type {Show} */
export async function showReport(root, visit) {
  const { params, leaving } = visit;
  const store = new Store(firstState(params));
  if (!params.has("over")) return void fill(root, reportForm(store.state.request));
  if (params.has("rule")) return drillRules(root, store.state.request, visit);
  const runs = new Latest(leaving);

  async function run() {
    const signal = runs.start();
    store.set({ isRunning: true, error: null });
    while (store.state.isRunning) {
      const { reply, error } = await outcomeOf(api("POST study/report", store.state.request, "", signal));
      if (signal.aborted) return;
      store.set(reply ? { view: reply, isRunning: reply.done < reply.needed } : { error, isRunning: false });
    }
  }

  store.onChange(["request", "order"], ({ request, order }) =>
    keepPlace(leaving, reportAddress(request, { order: order === "texture" ? null : order })),
  );
  drawReport(root, store, {
    run,
    pause() {
      runs.stop();
      store.set({ isRunning: false });
    },
    drawRules() {
      store.set({ request: { ...store.state.request, rules: true } });
      run();
    },
  });
  run();
}
