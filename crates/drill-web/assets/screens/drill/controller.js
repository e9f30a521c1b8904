// Deals drills, sends answers, and keeps the place in the address.
import { addressOf, keepPlace } from "../../shell/address.js";
import { STATUS, api, onStatus, outcomeOf, request } from "../../shell/api.js";
import { drillLink, readLink } from "../../shell/drill-link.js";
import { Latest } from "../../shell/latest.js";
import { followRename, isSameName, profile, saveFilters, savedFilters } from "../../shell/profile.js";
import { hasFilters } from "../../shell/spots.js";
import { Store } from "../../shell/store.js";
import { LEVELS } from "./filters.js";
import {
  answered,
  dealing,
  dealt,
  firstState,
  practiceWith,
  practiceWithSpot,
  reopened,
  replaceFilters,
  toDeal,
} from "./state.js";
import { drawDrills } from "./view.js";

/** @import {Question} from "../../../types/replies.js" */
/** @import {NextRequest, SpotFilters} from "../../../types/requests.js" */
/** @import {Show} from "../../shell/address.js" */
/** @import {Practice} from "../../shell/drill-link.js" */
/** @import {DrillState} from "./state.js" */

/** `now` is the link to the drill in sight, `answered` its ID and `by` its profile. They are no part of a link's choice. */
const PLACE = ["now", "answered", "by"];
/** No drill has this option, so sending it can store nothing. */
const NO_CHOICE = 255;

/** @param {Practice} wanted */
async function deal(wanted) {
  await followRename();
  const level = wanted.difficulty && LEVELS[wanted.difficulty.toLowerCase()];
  const difficulty = /** @type {NextRequest["difficulty"]} */ (level);
  return api("POST next", { ...wanted, difficulty, profile: profile() });
}

/** @param {Question} question A server that has restarted has forgotten it. The new ID is null if the deal differs. */
async function dealAgain(question) {
  const { subject, difficulty, seed, dealing = null, spot, setting } = question;
  const wanted = { subjects: [subject], street: null, difficulty, seed, dealing, spot: spot ?? {}, setting };
  const again = await deal(wanted);
  return JSON.stringify(again.question) === JSON.stringify(question) ? again.id : null;
}

/** @type {(state: DrillState, link: URLSearchParams) => string} */
function placeOf({ practice, linked, stage, table, id }, link) {
  const params = new URLSearchParams(practice === linked ? link : "");
  if (table && stage.name !== "dealing") params.set("now", drillLink(table).split("?")[1]);
  if (stage.name === "answered") {
    params.set("answered", id);
    params.set("by", profile());
  }
  return addressOf("drill", params);
}

/** @type {Show} With `subject`, `difficulty` and `seed` in the link, that drill comes first. With no seed they are this visit's filters. */
export async function showDrills(root, { params, leaving }) {
  const subjects = await api("GET subjects", { with_own: true });
  if (leaving.aborted) return;
  const link = new URLSearchParams([...params].filter(([name]) => !PLACE.includes(name)));
  const store = new Store(firstState(subjects, readLink(link, subjects), savedFilters()));
  const drills = new Latest(leaving);
  const trials = new Latest(leaving);

  /** @param {Practice} wanted */
  async function ask(wanted) {
    const signal = drills.start();
    store.change(dealing, wanted);
    const outcome = await outcomeOf(deal(toDeal(store.state, wanted)));
    if (!signal.aborted) store.change(dealt, wanted, outcome);
  }

  function next() {
    scrollTo(0, 0);
    return ask(store.state.practice);
  }

  /** @param {Partial<Practice>} changes */
  function change(changes) {
    store.set({ practice: practiceWith(store.state, changes) });
    next();
  }

  /** @param {Practice} filters */
  function reset(filters) {
    store.change(replaceFilters, filters);
    next();
  }

  /** @param {SpotFilters} spot The drill in sight and the saved filters stay until it has dealt a drill. */
  async function trySpot(spot) {
    const trial = trials.start();
    const drill = drills.signal;
    const wanted = practiceWithSpot(store.state, spot);
    store.set({ trial: hasFilters(spot) ? {} : null });
    const outcome = await outcomeOf(deal(wanted));
    if (trial.aborted) return false;
    store.set({ trial: outcome.reply ? null : { error: outcome.error } });
    if (!outcome.reply || drill.aborted) return false;
    drills.start();
    store.change(replaceFilters, wanted);
    store.change(dealt, wanted, outcome);
    return true;
  }

  /** @type {(question: Question, choice: number) => Promise<void>} */
  async function answer(question, choice) {
    if (store.state.isSending) return;
    const { signal } = drills;
    const sendAgain = onStatus(STATUS.notFound, async (error) => {
      const id = await dealAgain(question);
      if (!id) throw error;
      if (!signal.aborted) store.set({ id });
      return api("POST answer", { id, choice });
    });
    store.set({ isSending: true });
    const outcome = await outcomeOf(api("POST answer", { id: store.state.id, choice }).catch(sendAgain));
    if (!signal.aborted) store.change(answered, choice, outcome);
  }

  /** @param {string} id A drill that has been answered gives that answer again, whatever the choice. */
  async function reopen(id) {
    const { signal } = drills;
    const { reply } = await outcomeOf(request("POST answer", { id, choice: NO_CHOICE }));
    if (signal.aborted) return;
    if (reply) store.change(reopened, id, reply);
    else await next();
  }

  store.onChange(["practice"], ({ practice }) => saveFilters(practice));
  store.onChange(["stage"], (state) => {
    const isAwaited =
      state.stage.name === "refused" || (state.stage.name === "dealing" && state.stage.wanted.seed);
    if (!isAwaited) keepPlace(leaving, placeOf(state, link));
  });
  drawDrills(root, store, { ask, next, change, reset, trySpot, answer });

  const id = params.get("answered");
  if (id && isSameName(params.get("by") ?? "", profile())) return reopen(id);
  const resumed = readLink(new URLSearchParams(params.get("now") ?? ""), subjects);
  const first = id === null && [resumed, store.state.linked].find(({ seed }) => seed);
  await (first ? ask(first) : next());
}
