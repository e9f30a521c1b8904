// The figures around the practice table: pots, the result so far, and each opponent's record.
import { h } from "../../shell/dom.js";
import { bb, percent } from "../../shell/words.js";
import { listItems, muted } from "../../widgets/parts.js";
import { ARCHETYPES, SKILLS } from "../editor/seats.js";

/** @import {SeatState, Stats, TableState} from "../../../types/replies.js" */

const STATS = {
  vpip: "VPIP",
  pfr: "PFR",
  fold_to_cbet: "Fold to c-bet",
  wtsd: "WTSD",
  aggression: "Aggression",
};

/**
 * The pots, where there is more than one, and this hand's rebuys until the flop.
 * @param {TableState} state
 */
export function drawChips({ pots, seats, board, big_blind: blind }) {
  const potName = (/** @type {number} */ index) => (index === 0 ? "Main pot" : `Side pot ${index}`);
  const rebuyers = seats.filter((seat) => seat.rebuy > 0 && board.length === 0);
  const lines = [
    ...(pots.length > 1 ? pots.map((chips, index) => `${potName(index)}: ${bb(chips, blind)}`) : []),
    ...rebuyers.map((seat) => `${seat.name} rebought for ${bb(seat.rebuy, blind)}`),
  ];
  return lines.length > 0 && h("ul.chips", { "aria-label": "Pots and rebuys" }, listItems(lines));
}

/** @param {TableState} state */
export function drawHeading({ hand_number: number, net, seats: [{ rebought }], big_blind: blind }) {
  const result = `${net > 0 ? "+" : ""}${bb(net, blind)} so far`;
  return h(
    "div.row.spread",
    h("h1", { tabindex: -1 }, `Hand ${number}`),
    h("span.muted", result, rebought > 0 && ` · ${bb(rebought, blind)} rebought`),
  );
}

/** @param {SeatState} player */
export function drawDossier({ name, dossier }) {
  if (!dossier?.stats) return null;
  const { stats, read, patterns, profile } = dossier;
  const figures = /** @type {[keyof Stats, string][]} */ (Object.entries(STATS)).flatMap(([key, label]) => {
    const { count, chances } = stats[key];
    return chances > 0 ? [`${label} ${percent(count / chances)} of ${chances}`] : [];
  });
  return h(
    "div",
    h("strong", name),
    profile && h("p", `Really: ${ARCHETYPES[profile.archetype]}, ${SKILLS[profile.skill]}`),
    patterns && h("p", read ? `${read.family}, ${read.confidence}% sure` : "Insufficient data"),
    muted(figures.join(" · ") || "No hands yet"),
    patterns?.hints.map((hint) => muted(hint)),
  );
}
