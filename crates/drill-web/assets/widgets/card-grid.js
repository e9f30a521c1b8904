// The deck as a grid of buttons, a suit to a row.
import { h } from "../shell/dom.js";
import { cardCode, cardText } from "../shell/words.js";
import { handGrid } from "./hand-grid.js";

/** @import {Card} from "../../types/replies.js" */
/** @import {Child, Props} from "../shell/dom.js" */

const ACE = 14;
const RANKS = 13;
/** @type {Card["suit"][]} */
const SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"];
export const DECK = SUITS.flatMap((suit) =>
  Array.from({ length: RANKS }, (_, place) => ({ rank: ACE - place, suit })),
);

/**
 * @param {string} label
 * @param {(card: Card) => {props: Props, note?: Child}} describe
 */
export function cardGrid(label, describe) {
  const buttons = DECK.map((card) => {
    const { props, note } = describe(card);
    const usual = { type: "button", class: card.suit, "aria-label": cardCode(card) };
    return h("button", { ...usual, ...props }, `${cardText(card)}\ufe0e`, note);
  });
  const element = handGrid(label, buttons);
  element.classList.add("deck");
  return element;
}
