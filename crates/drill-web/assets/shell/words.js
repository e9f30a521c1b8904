// Amounts, cards, seats and times as text.

/** @import {Card, HandEntry, StudyView} from "../../types/replies.js" */

export const SUITS = { Clubs: "♣", Diamonds: "♦", Hearts: "♥", Spades: "♠" };

const RANKS = "23456789TJQKA";
const LOWEST_RANK = 2;
/** In big blinds. A smaller win rounds to nothing, and gets no plus sign. */
const LEAST_WIN = 0.05;

/** @param {number} share From 0 to 1. */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} share From 0 to 1. */
export const exactPercent = (share) => `${(100 * share).toFixed(1)}%`;

/**
 * @param {number} chips
 * @param {number} bigBlind
 */
export const bb = (chips, bigBlind) => `${Number((chips / bigBlind).toFixed(2))}\u00a0BB`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Rounds first, so that a loss too small to show has no minus sign.
 * @param {number} ev In big blinds.
 */
export const evNumber = (ev) => (Math.round(100 * ev) / 100).toFixed(2);

/** @param {number} ev In big blinds. */
export const evText = (ev) => `${evNumber(ev)} BB`;

/** @param {?number} net In big blinds. */
export const netText = (net) =>
  net === null ? "Unknown" : `${net >= LEAST_WIN ? "+" : ""}${Number(net.toFixed(1))}\u00a0BB`;

/** @param {{count: number, chances: number}} ratio */
export const ratioText = ({ count, chances }) => (chances > 0 ? percent(count / chances) : "–");

/** @type {(sign: ?string, amount: number) => string} Such as `-$1,204.50`. */
export function moneyText(sign, amount) {
  const digits = Math.abs(amount).toLocaleString("en", {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return `${Math.round(100 * amount) < 0 ? "-" : ""}${sign ?? ""}${digits}`;
}

/** @param {number} rank */
export const rankSymbol = (rank) => RANKS[rank - LOWEST_RANK];

/** @param {Card} card */
export const cardText = ({ rank, suit }) => rankSymbol(rank) + SUITS[suit];

/** @param {Card} card As the server reads it, such as `Td`. */
export const cardCode = (card) => cardText(card)[0] + card.suit[0].toLowerCase();

/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** @param {string} hand Such as `AhKd`. */
export const comboText = (hand) => hand.replace(/[cdhs]/g, (suit) => `${SUIT_SYMBOLS[suit]}\ufe0e`);

/** @type {(hand: Card[], board: Card[]) => string} */
export const handText = (hand, board) =>
  [hand, board]
    .filter((some) => some.length > 0)
    .map((some) => some.map(cardText).join(" "))
    .join(" on ");

/** @param {string} position */
export const positionName = (position) => position.replace(/(\d)/, "+$1");

/** @param {string[]} positions */
export const positionNames = (positions) => Object.fromEntries(positions.map((it) => [it, positionName(it)]));

/** @param {number} seconds Since 1970. */
export const dateOf = (seconds) => new Date(1000 * seconds);

/** @param {Date} date */
export const dateText = (date) => date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {HandEntry} entry A history's own clock has no time zone, so it is shown as it is written. */
export function whenText({ played_at: playedAt, added }) {
  if (!playedAt) return `added ${dateText(dateOf(added))}`;
  const date = new Date(playedAt.replace(" ", "T"));
  return isNaN(date.valueOf()) || !playedAt.includes(" ") ? playedAt : dateText(date);
}

/** @type {(labels: string[], mix: number[]) => string} How often each action is taken. */
export const mixText = (labels, mix) =>
  mix.map((share, index) => `${labels[index]} ${percent(share)}`).join(", ");

/** @param {StudyView["path"][number]} step Of a study's line. */
export const stepText = ({ label, is_cards: isCards }) => (isCards ? comboText(label) : label);
