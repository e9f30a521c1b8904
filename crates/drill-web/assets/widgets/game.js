// A hand in play or in replay: its table and its log. Every amount comes from the server.
import { fill, h } from "../shell/dom.js";
import { bb } from "../shell/words.js";
import { felt, plate, seatLabels } from "./felt.js";
import { listItems } from "./parts.js";

/** @import {SeatState, Step} from "../../types/replies.js" */
/** @import {Child} from "../shell/dom.js" */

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
      h("small", seat.is_all_in ? "All-in" : stack),
      h("small", [label, status].filter(Boolean).join(" ")),
      timer,
    ),
    cards: seat.cards ?? seat.is_active,
    wager: seat.won > 0 ? `+${bb(seat.won, blind)}` : seat.bet > 0 && bb(seat.bet, blind),
    style: `${seat.is_hero ? "hero" : ""} ${seat.is_active ? "" : "folded"} ${isActing ? "acting" : ""}`,
  };
}

/** @type {(table: {pot: number, is_over: boolean}, blind: number) => string} */
const potText = ({ pot, is_over: isOver }, blind) => (isOver ? "Hand over" : `Pot ${bb(pot, blind)}`);

/**
 * @param {Pick<Step, "seats" | "board" | "pot" | "is_over" | "acting">} step
 * @param {number} blind
 * @param {Child} [timer] For the seat that is acting.
 */
export function drawStep(step, blind, timer) {
  const labels = seatLabels(step.seats);
  const places = step.seats.map((seat, index) =>
    placeOf(seat, labels[index], blind, index === step.acting, index === step.acting && timer),
  );
  return felt(places, step.board, potText(step, blind));
}

export const actionLog = () => h("ol.log", { tabindex: 0, "aria-label": "Action so far" });

/** @type {(log: HTMLElement, lines: string[]) => void} */
export function fillLog(log, lines) {
  fill(log, listItems(lines));
  log.scrollTop = log.scrollHeight;
}
