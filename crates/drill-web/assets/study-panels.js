// What a study shows of both ranges: their figures, their kinds of hand, and the next cards.
import { cardCode, cardGrid } from "./card-grid.js";
import { actionColours, bands } from "./colours.js";
import { bb, fill, h, headings, percent } from "./dom.js";
import { cardText, positionName } from "./felt.js";
import { exactPercent } from "./sheet.js";
import { evText } from "./solution.js";
import { shortLabel } from "./study-strategy.js";

/** @import {NextCard, StudyView} from "../types/replies.js" */

/** @param {StudyView} view */
export const seatNames = ({ players }) => players.map(({ position }) => positionName(position));

/** @param {number} change In big blinds. */
const changeText = (change) => (Math.round(100 * change) > 0 ? "+" : "") + evText(change);

/** @param {StudyView} view */
export function playersTable({ players, big_blind: blind, lock_effect: effect }) {
  const rows = players.map(({ position, stack, combos, equity, street_ev: ev }, place) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, positionName(position)),
      h("td", {}, bb(stack, blind)),
      h("td", {}, combos.toFixed(combos < 10 ? 1 : 0)),
      h("td", {}, equity === null ? "–" : exactPercent(equity)),
      h("td", {}, evText(ev), effect && h("small", {}, `${changeText(effect.changes[place])} by the locks`)),
    ),
  );
  return h(
    "table",
    { class: "figures" },
    headings(["Seat", "Effective stack", "Combos", "Equity", "EV at the street's start"]),
    h("tbody", {}, rows),
  );
}

/** @param {StudyView} view */
export function groupsPanel(view) {
  const { groups, decision } = view;
  const names = seatNames(view);
  /** @param {number[]} mix */
  const mixBar = (mix) => {
    const actions = decision?.actions ?? [];
    const words = mix.map((share, action) => `${shortLabel(actions[action])} ${percent(share)}`).join(", ");
    return h("span", {
      class: "mix",
      role: "img",
      title: words,
      "aria-label": words,
      "--mix": bands(actionColours(actions), mix),
    });
  };
  const rows = groups.map(({ name, shares, mix }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      shares.map((share) => h("td", {}, exactPercent(share))),
      decision && h("td", {}, mix && mixBar(mix)),
    ),
  );
  const columns = ["Hand", ...names, ...(decision ? [`${names[decision.player]} plays`] : [])];
  return (
    groups.length > 0 &&
    h(
      "section",
      { class: "panel" },
      h("h2", {}, "Both ranges"),
      h("table", { class: "figures" }, headings(columns), h("tbody", {}, rows)),
    )
  );
}

/**
 * @param {StudyView} view
 * @param {(line: string) => unknown} go
 */
export function nextCardsPanel(view, go) {
  if (view.next_cards.length === 0) return null;
  const [first, second] = seatNames(view);
  const street = view.board.length === 3 ? "turn" : "river";
  const detail = h("p", { class: "detail" }, "Point at a card for its figures.");
  /** @param {NextCard} next */
  const describe = ({ card, equities, strong }) =>
    `${cardText(card)}: ${first} has ${exactPercent(equities[0])} equity. Two pair or better is ${percent(strong[0])} of ${first}'s range and ${percent(strong[1])} of ${second}'s.`;
  const { element } = cardGrid(`The ${street} cards`, (card) => {
    const next = view.next_cards.find((it) => cardCode(it.card) === cardCode(card));
    if (!next) return { props: { class: "absent", "aria-disabled": "true" } };
    const show = () => fill(detail, describe(next));
    const { line } = next;
    return {
      props: {
        "aria-description": describe(next),
        onfocus: show,
        onpointerenter: show,
        onclick: () => (line === null ? show() : go(line)),
      },
      note: h("small", {}, String(Math.round(100 * next.equities[0]))),
    };
  });
  return h(
    "section",
    { class: "panel next-cards" },
    h("h2", { tabindex: -1 }, view.decision ? `What each ${street} card does` : `Choose the ${street} card`),
    h(
      "p",
      { class: "muted" },
      `Under each card is the equity of ${first}'s range once it comes, in percent.`,
    ),
    element,
    detail,
  );
}

/** @param {StudyView} view */
export function methodPanel({ notes, game, flags }) {
  const file = `data:application/json,${encodeURIComponent(game)}`;
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, "How it was solved"),
    h("p", { class: "muted" }, notes.join(" ")),
    h(
      "details",
      {},
      h("summary", {}, "In a terminal"),
      h(
        "div",
        { class: "stack" },
        h("a", { href: file, download: "game.json" }, "Download this street's game"),
        h("pre", {}, `drill solve --game game.json ${flags}`),
      ),
    ),
  );
}
