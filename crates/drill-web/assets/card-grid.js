// The deck as a grid of buttons, a suit to a row.
import { h } from "./dom.js";
import { cardText } from "./felt.js";
import { handGrid } from "./hand-grid.js";

/** @import {Card} from "../types/replies.js" */
/** @import {Child} from "./dom.js" */

const ACE = 14;
const RANKS = 13;
/** @type {Card["suit"][]} */
const SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"];
const DECK = SUITS.flatMap((suit) =>
  Array.from({ length: RANKS }, (_, place) => ({ rank: ACE - place, suit })),
);

/** @param {Card} card As the server reads it, such as `Td`. */
export const cardCode = (card) => cardText(card)[0] + card.suit[0].toLowerCase();

/**
 * @param {string} label
 * @param {(card: Card) => {props: Parameters<typeof h>[1], note?: Child}} describe
 */
export function cardGrid(label, describe) {
  const buttons = DECK.map((card) => {
    const { props, note } = describe(card);
    const face = `${cardText(card)}\ufe0e`;
    return h(
      "button",
      { type: "button", class: card.suit, "aria-label": cardCode(card), ...props },
      face,
      note,
    );
  });
  const element = handGrid(label, buttons);
  element.classList.add("deck");
  return { element, buttons, cards: DECK };
}
