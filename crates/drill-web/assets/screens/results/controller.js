// The results and the statistics: two reports on the hands that fit the same filters.
import { api, request } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { attempt } from "../../shell/errors.js";
import { Latest } from "../../shell/latest.js";
import { profile } from "../../shell/profile.js";
import { confirm } from "../../widgets/confirm.js";
import { MENUS, filterFields, givenOrLast, rememberFilter } from "../hands/filters.js";
import { handTabs } from "../hands/tabs.js";
import { drawStatistics } from "./statistics.js";
import { drawTournaments } from "./tournaments.js";
import { drawWinnings } from "./winnings.js";

/** @import {TournamentSummary} from "../../../types/replies.js" */
/** @import {HandFilter} from "../../../types/requests.js" */
/** @import {Show, Visit} from "../../shell/address.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Menu} from "../hands/filters.js" */

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {Menu[]} menus
 * @property {(filter: HandFilter, refresh: () => Promise<void>) => Promise<Content[]>} draw It gives nothing where nothing fits.
 */

const BETWEEN_LOOKS_MS = 3000;

/** @type {(root: HTMLElement, visit: Visit, report: Report) => Promise<void>} */
async function showReport(root, { part, params, leaving }, { title, menus, draw }) {
  const screen = `hands/${part}`;
  const given = [...givenOrLast(params)].filter(([name]) => [...menus, "from", "to"].includes(name));
  /** @type {HandFilter} */
  let filter = { ...Object.fromEntries(given), profile: profile() };
  const requests = new Latest(leaving);
  const body = h("div.stack");

  async function refresh() {
    const signal = requests.start();
    const parts = (await draw(filter, refresh)).flat().filter(Boolean);
    if (signal.aborted) return;
    rememberFilter(leaving, screen, filter);
    const lack = h(
      "p",
      "No stored hand fits. ",
      h("a", { href: "#hands" }, "Add hands"),
      ", or change the filters.",
    );
    fill(body, ...(parts.length > 0 ? parts : [lack]));
  }

  /** @param {object} changes */
  function change(changes) {
    filter = { ...filter, ...changes };
    attempt(refresh);
  }

  const [choices] = await Promise.all([api("GET hands", { profile: profile() }), refresh()]);
  const filters = h("div.row.hand-filters", filterFields(filter, choices, menus, change));
  fill(root, h("h1", title), handTabs(screen), filters, body);
  attempt(() => followWatchedFolders(leaving, refresh));
}

/** @type {(leaving: AbortSignal, onNews: () => Promise<void>) => Promise<void>} It ends at once where none is watched. */
async function followWatchedFolders(leaving, onNews) {
  let last = "";
  while (!leaving.aborted) {
    const watched = await request("GET hands/watched", { profile: profile() });
    if (watched.length === 0) return;
    const now = JSON.stringify(watched);
    if (last && now !== last) await onNews();
    last = now;
    await new Promise((done) => setTimeout(done, BETWEEN_LOOKS_MS));
  }
}

/** @type {Show} */
export function showResults(root, visit) {
  /** @param {TournamentSummary} summary */
  async function remove({ site, number }) {
    const text = [
      `This deletes the result of ${site} tournament ${number}. Its hands stay, and so does your own file.`,
    ];
    if (await confirm(root, { title: "Delete this result?", text, yes: "Delete", no: "Keep" }))
      await api("POST results/delete-summary", { profile: profile(), site, number });
  }

  /** @type {Report["draw"]} */
  async function draw(filter, refresh) {
    const { winnings, tournaments } = await api("GET results", filter);
    const onDelete = (/** @type {TournamentSummary} */ summary) =>
      attempt(() => remove(summary).then(refresh));
    return [winnings.map(drawWinnings), drawTournaments(tournaments, onDelete)];
  }
  return showReport(root, visit, { title: "Your results", menus: MENUS, draw });
}

/** @type {Show} A pot follows from how a hand was played, so it would bend the comparison. */
export const showStatistics = (root, visit) =>
  showReport(root, visit, {
    title: "You against the solver",
    menus: MENUS.filter((menu) => menu !== "pot_kind"),
    draw: async (filter) => drawStatistics(await api("GET tendencies", filter)),
  });
