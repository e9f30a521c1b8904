// Draws the parts of the practice table. Every amount comes from the server.
import { bb, h, percent } from "./dom.js";
import { felt, plate, seatLabels } from "./felt.js";
import { ARCHETYPES, SKILLS } from "./table-config.js";

/** @import {SeatState, Stats, Step, TableState} from "../types/replies.js" */
/** @import {Child} from "./dom.js" */

const STATS = {
  vpip: "VPIP",
  pfr: "PFR",
  fold_to_cbet: "Fold to c-bet",
  wtsd: "WTSD",
  aggression: "Aggression",
};

/**
 * @param {SeatState} seat
 * @param {string} label Its position's.
 * @param {number} blind
 * @param {boolean} isActing
 * @param {Child} [timer] For a bot that is thinking.
 */
function placeOf(seat, label, blind, isActing, timer) {
  const stack = seat.has_unknown_stack ? "Unknown" : bb(seat.stack, blind);
  const status = seat.is_active ? !timer && seat.last_action : seat.has_mucked ? "mucked" : "out";
  return {
    plate: plate(
      seat.position,
      h("strong", { title: seat.name }, seat.name),
      h("small", {}, seat.is_all_in ? "All-in" : stack),
      h("small", {}, [label, status].filter(Boolean).join(" ")),
      timer,
    ),
    cards: seat.cards ?? seat.is_active,
    wager: seat.won > 0 ? `+${bb(seat.won, blind)}` : seat.bet > 0 && bb(seat.bet, blind),
    style: `${seat.is_hero ? "hero" : ""} ${seat.is_active ? "" : "folded"} ${isActing ? "acting" : ""}`,
  };
}

/** @type {(table: {pot: number, is_over: boolean}, blind: number) => string} */
const potText = ({ pot, is_over: isOver }, blind) => (isOver ? "Hand over" : `Pot ${bb(pot, blind)}`);

/** @type {(step: Step, blind: number) => HTMLElement} */
export const drawStep = (step, blind) =>
  felt(
    step.seats.map((seat, index) =>
      placeOf(seat, seatLabels(step.seats)[index], blind, index === step.acting),
    ),
    step.board,
    potText(step, blind),
  );

/**
 * @param {TableState} state
 * @param {?number} waitMs How long the thinking bot will take. With none, the table is stopped.
 */
export function drawTable(state, waitMs) {
  const { seats, thinking, legal, board, big_blind: blind } = state;
  const places = seats.map((seat, index) => {
    const isThinking = waitMs !== null && thinking?.player === index;
    const timer =
      isThinking &&
      h("span", {
        class: "timer",
        "--time": `${waitMs}ms`,
        "--left": 1 - thinking.think_ms / thinking.limit_ms,
      });
    return placeOf(
      seat,
      seatLabels(seats)[index],
      blind,
      isThinking || (legal !== null && seat.is_hero),
      timer,
    );
  });
  return felt(places, board, potText(state, blind));
}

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
  return (
    lines.length > 0 &&
    h(
      "ul",
      { class: "chips", "aria-label": "Pots and rebuys" },
      lines.map((line) => h("li", {}, line)),
    )
  );
}

/** @param {TableState} state */
export function drawHeading({ hand_number: number, net, seats: [{ rebought }], big_blind: blind }) {
  const result = `${net > 0 ? "+" : ""}${bb(net, blind)} so far`;
  return h(
    "div",
    { class: "row spread" },
    h("h1", { tabindex: -1 }, `Hand ${number}`),
    h("span", { class: "muted" }, result, rebought > 0 && ` · ${bb(rebought, blind)} rebought`),
  );
}

/** @param {SeatState} player */
export function drawDossier({ name, dossier }) {
  if (!dossier?.stats) return null;
  const { stats, read, patterns, profile } = dossier;
  const counted = /** @type {[keyof Stats, string][]} */ (Object.entries(STATS)).filter(
    ([key]) => stats[key].chances > 0,
  );
  return h(
    "div",
    {},
    h("strong", {}, name),
    profile && h("p", {}, `Really: ${ARCHETYPES[profile.archetype]}, ${SKILLS[profile.skill]}`),
    patterns && h("p", {}, read ? `${read.family}, ${read.confidence}% sure` : "Insufficient data"),
    h(
      "p",
      { class: "muted" },
      counted
        .map(
          ([key, label]) =>
            `${label} ${percent(stats[key].count / stats[key].chances)} of ${stats[key].chances}`,
        )
        .join(" · ") || "No hands yet",
    ),
    patterns?.hints.map((hint) => h("p", { class: "muted" }, hint)),
  );
}
