// Draws a poker table.
import { bb, h } from "./dom.js";

/** @import {Card, Question} from "../types/replies.js" */
/** @import {Child} from "./dom.js" */

/**
 * A seat to draw. `cards` is true for a hand that is face down.
 * @typedef {{plate: HTMLElement, cards?: Card[] | boolean, wager?: string | false, style?: string}} Place
 */

const SUITS = { Clubs: "♣", Diamonds: "♦", Hearts: "♥", Spades: "♠" };
const NARROW_COLUMNS = 60;

/** @param {number} rank */
const rankSymbol = (rank) => "23456789TJQKA"[rank - 2];

/** @param {Card} card */
export const cardText = ({ rank, suit }) => rankSymbol(rank) + SUITS[suit];

/** @type {(hand: Card[], board: Card[]) => string} */
export const handText = (hand, board) =>
  [hand, board]
    .filter((some) => some.length > 0)
    .map((some) => some.map(cardText).join(" "))
    .join(" on ");

/** @param {string} position */
export const positionName = (position) => position.replace(/(\d)/, "+$1");

/** @param {{position: string}[]} seats Clockwise. Of ten, two play as UTG+2, and the later is called UTG+3. */
export const seatLabels = (seats) =>
  seats.map(({ position }, place) =>
    position === "UTG2" && seats.at(place - 1)?.position === position ? "UTG+3" : positionName(position),
  );

/** @param {Card[] | true} cards */
export function drawCards(cards) {
  if (cards === true)
    return h("div", { class: "cards" }, h("div", { class: "card back" }), h("div", { class: "card back" }));
  const draw = (/** @type {Card} */ { rank, suit }) => {
    const label = `${["Jack", "Queen", "King", "Ace"][rank - 11] ?? rank} of ${suit}`;
    return h(
      "div",
      { class: `card ${suit}`, role: "img", "aria-label": label },
      h("b", {}, rankSymbol(rank)),
      h("span", {}, `${SUITS[suit]}\ufe0e`),
    );
  };
  return h("div", { class: "cards" }, cards.map(draw));
}

/**
 * @param {string} position
 * @param {Child[]} lines
 */
export function plate(position, ...lines) {
  return h(
    "div",
    { class: "plate" },
    lines,
    position === "BTN" && h("span", { class: "dealer", title: "Dealer button" }, "D"),
  );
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
    return h(
      "div",
      { class: `place at-${row}`, "--x": x.toFixed(3), "--y": y.toFixed(3), "--columns": columns },
      h("div", { class: `seat ${place.style ?? ""}` }, place.cards && drawCards(place.cards), place.plate),
      place.wager && h("div", { class: "wager" }, place.wager),
    );
  });
  const middle = h(
    "div",
    { class: "middle" },
    h("div", { class: "pot" }, caption),
    board.length > 0 && drawCards(board),
  );
  return h(
    "div",
    { class: "stage" },
    h(
      "div",
      { class: "felt", role: "group", "aria-label": "Poker table", "--count": NARROW_COLUMNS },
      middle,
      seats,
    ),
  );
}

/**
 * A drill's table.
 * @param {Question} question
 */
export function questionFelt({ chairs, hand, board, pot, big_blind: blind }) {
  const labels = seatLabels(chairs);
  const places = chairs.map(({ position, player: seat }, place) => {
    const name = h("strong", {}, seat?.is_hero ? `You · ${labels[place]}` : labels[place]);
    const status = seat?.stack === 0 ? "All-in" : bb(seat?.stack ?? 0, blind);
    return {
      plate: plate(position, name, h("small", {}, seat?.is_active ? status : "Folded")),
      cards: seat?.is_hero ? hand : seat?.is_active,
      wager: seat !== null && seat.bet > 0 && bb(seat.bet, blind),
      style: seat?.is_hero ? "hero" : seat?.is_active ? "" : "folded",
    };
  });
  return felt(places, board, `Pot ${bb(pot, blind)}`);
}
