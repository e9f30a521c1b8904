// Draws a poker table.
import { h } from "../shell/dom.js";
import { SUITS, bb, positionName, rankSymbol } from "../shell/words.js";

/** @import {Card, Question, SeatAtTable} from "../../types/replies.js" */
/** @import {Child} from "../shell/dom.js" */

/**
 * A seat to draw. `cards` is true for a hand that is face down.
 * @typedef {{plate: HTMLElement, cards?: Card[] | boolean, wager?: string | false, style?: string}} Place
 */

const NARROW_COLUMNS = 60;
/** @type {Record<number, string>} */
const RANK_NAMES = { 11: "Jack", 12: "Queen", 13: "King", 14: "Ace" };

/** @param {{position: string}[]} seats Clockwise. Of ten, two play as UTG+2, and the later is called UTG+3. */
export const seatLabels = (seats) =>
  seats.map(({ position }, place) =>
    position === "UTG2" && seats.at(place - 1)?.position === position ? "UTG+3" : positionName(position),
  );

/** @param {Card[] | true} cards */
export function drawCards(cards) {
  if (cards === true) return h("div.cards", h("div.card.back"), h("div.card.back"));
  const draw = (/** @type {Card} */ { rank, suit }) => {
    const props = { class: suit, role: "img", "aria-label": `${RANK_NAMES[rank] ?? rank} of ${suit}` };
    return h("div.card", props, h("b", rankSymbol(rank)), h("span", `${SUITS[suit]}\ufe0e`));
  };
  return h("div.cards", cards.map(draw));
}

/**
 * @param {string} position
 * @param {Child[]} lines
 */
export function plate(position, ...lines) {
  return h("div.plate", lines, position === "BTN" && h("span.dealer", { title: "Dealer button" }, "D"));
}

/**
 * A narrow table is a grid of three rows. Its columns divide evenly among one to five seats.
 * @param {number} count How many seats.
 * @returns {{row: string, columns: string}[]} Clockwise from the bottom.
 */
function narrowCells(count) {
  const flanks = count > 6 ? ["bottom", "side"] : count > 3 ? ["side"] : [];
  const across = count - 1 - 2 * flanks.length;
  const width = NARROW_COLUMNS / across;
  const flank = NARROW_COLUMNS / 4;
  return [
    { row: "bottom", columns: `${flank + 1} / span ${2 * flank}` },
    ...flanks.map((row) => ({ row, columns: `1 / span ${flank}` })),
    ...Array.from({ length: across }, (_, index) => ({
      row: "top",
      columns: `${index * width + 1} / span ${width}`,
    })),
    ...flanks.toReversed().map((row) => ({ row, columns: `span ${flank} / -1` })),
  ];
}

/**
 * @param {Place[]} places Clockwise from the bottom.
 * @param {Card[]} board
 * @param {string} caption
 */
export function felt(places, board, caption) {
  const cells = narrowCells(places.length);
  const seats = places.map((place, index) => {
    const angle = (2 * Math.PI * index) / places.length;
    // The power squares the oval off, so that seats keep clear of each other.
    const [x, y] = [-Math.sin(angle), Math.cos(angle)].map((part) => Math.sign(part) * Math.abs(part) ** 0.8);
    const { row, columns } = cells[index];
    const where = { class: `at-${row}`, "--x": x.toFixed(3), "--y": y.toFixed(3), "--columns": columns };
    const seat = h("div.seat", { class: place.style }, place.cards && drawCards(place.cards), place.plate);
    return h("div.place", where, seat, place.wager && h("div.wager", place.wager));
  });
  const middle = h("div.middle", h("div.pot", caption), board.length > 0 && drawCards(board));
  const props = { role: "group", "aria-label": "Poker table", "--count": NARROW_COLUMNS };
  return h("div.stage", h("div.felt", props, middle, seats));
}

/**
 * A drill's table.
 * @param {Pick<Question, "hand" | "board" | "pot" | "big_blind">} drill
 * @param {{position: string, player: ?Pick<SeatAtTable, "is_hero" | "is_active" | "stack" | "bet">}[]} chairs
 */
export function drillFelt({ hand, board, pot, big_blind: blind }, chairs) {
  const labels = seatLabels(chairs);
  const places = chairs.map(({ position, player: seat }, place) => {
    const name = h("strong", seat?.is_hero ? `You · ${labels[place]}` : labels[place]);
    const status = seat?.stack === 0 ? "All-in" : bb(seat?.stack ?? 0, blind);
    return {
      plate: plate(position, name, h("small", seat?.is_active ? status : "Folded")),
      cards: seat?.is_hero ? hand : seat?.is_active,
      wager: seat !== null && seat.bet > 0 && bb(seat.bet, blind),
      style: seat?.is_hero ? "hero" : seat?.is_active ? "" : "folded",
    };
  });
  return felt(places, board, `Pot ${bb(pot, blind)}`);
}

/** @param {Question} question */
export const questionFelt = (question) => drillFelt(question, question.chairs);
