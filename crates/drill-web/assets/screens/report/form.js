// Chooses the matchup of a report on flops.
import { api } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { select, submitter } from "../../widgets/fields.js";
import { matchupFields } from "../../widgets/matchup-fields.js";
import { muted } from "../../widgets/parts.js";
import { reportAddress } from "./state.js";

/** @import {ReportRequest, StudySpot} from "../../../types/requests.js" */

const COUNTS = { 16: "16, for a first look", 50: "50", 100: "100", 200: "200" };

/** @param {ReportRequest} given */
export function reportForm(given) {
  /** @type {StudySpot} */
  let spot = { seat: "BTN", versus: "BB", pot_type: "single-raised", ...given.spot, board: null };
  let flops = given.flops && given.flops in COUNTS ? given.flops : 50;

  /** It opens at the player's first turn, once those before have checked. */
  async function open() {
    const { ranges } = await api("POST study/start", spot);
    const place = ranges.findIndex(({ position }) => position === spot.seat);
    const line = Array.from({ length: place < 0 ? ranges.length - 1 : place }, () => "check").join(", ");
    location.hash = reportAddress({ spot: { ...spot, line }, over: "flops", flops });
  }

  const { onsubmit, problem } = submitter(open);
  return h(
    "form.panel.spot-form",
    { "aria-label": "Report", onsubmit },
    h("h2", "A report on flops"),
    muted("See how one matchup plays on every kind of flop, and turn that into a few rules."),
    h(
      "div.matchup",
      Object.values(matchupFields(spot, (changes) => (spot = { ...spot, ...changes }), false)),
      select("Flops", COUNTS, String(flops), (count) => (flops = Number(count))),
    ),
    muted(
      "For your own ranges or sizes, or for turn and river cards, open a report from a spot under Explore.",
    ),
    problem,
    h("div.row", h("button.primary", "Solve")),
  );
}
