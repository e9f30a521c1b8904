// What a study shows of the ranges: their figures, their kinds of hand, and the next cards.
import { fill, h } from "../../shell/dom.js";
import {
  bb,
  cardCode,
  cardText,
  evText,
  exactPercent,
  mixText,
  percent,
  positionName,
} from "../../shell/words.js";
import { cardGrid } from "../../widgets/card-grid.js";
import { actionColours, bands } from "../../widgets/colours.js";
import { folded, muted, panel, tableParts, tableRow } from "../../widgets/parts.js";
import { shortLabel } from "./strategy.js";

/** @import {NextCard, StudyAction, StudyView} from "../../../types/replies.js" */

const LIST = new Intl.ListFormat("en-GB");

/** @param {StudyView} view */
export const seatNames = ({ players }) => players.map(({ position }) => positionName(position));

/** @param {number} change In big blinds. */
const changeText = (change) => (Math.round(100 * change) > 0 ? "+" : "") + evText(change);

/** @param {StudyView} view */
export function playersTable({ players, big_blind: blind, lock_effect: effect }) {
  const rows = players.map(({ position, stack, combos, equity, street_ev: ev, has_folded: isOut }, place) =>
    tableRow(positionName(position) + (isOut ? " (folded)" : ""), [
      bb(stack, blind),
      combos.toFixed(combos < 10 ? 1 : 0),
      equity === null ? "–" : exactPercent(equity),
      [evText(ev), effect && h("small", `${changeText(effect.changes[place])} by the locks`)],
    ]),
  );
  const columns = ["Seat", "Effective stack", "Combos", "Equity", "EV at the street's start"];
  return h("table.figures", tableParts(columns, rows));
}

/** @type {(actions: StudyAction[], mix: number[]) => HTMLElement} */
function mixBar(actions, mix) {
  const title = mixText(actions.map(shortLabel), mix);
  return h("span.mix", {
    role: "img",
    title,
    "aria-label": title,
    "--mix": bands(actionColours(actions), mix),
  });
}

/** @param {StudyView} view */
export function groupsPanel(view) {
  const { groups, decision } = view;
  const names = seatNames(view);
  const rows = groups.map(({ name, shares, mix }) =>
    tableRow(name, [
      ...shares.map(exactPercent),
      ...(decision ? [mix && mixBar(decision.actions, mix)] : []),
    ]),
  );
  const heads = names.map((name, place) => name + (view.players[place].has_folded ? " (folded)" : ""));
  const columns = ["Hand", ...heads, ...(decision ? [`${names[decision.player]} plays`] : [])];
  return (
    groups.length > 0 &&
    panel(
      names.length > 2 ? "The three ranges" : "Both ranges",
      h("table.figures", tableParts(columns, rows)),
    )
  );
}

/**
 * @param {StudyView} view
 * @param {(line: string) => unknown} go
 */
export function nextCardsPanel(view, go) {
  if (view.next_cards.length === 0) return null;
  const names = seatNames(view);
  const live = [...names.keys()].filter((place) => !view.players[place].has_folded);
  const [shown] = live;
  const first = names[shown];
  const street = view.board.length === 3 ? "turn" : "river";
  const detail = h("p.detail", "Point at a card for its figures.");
  /** @param {NextCard} next */
  const describe = ({ card, equities, strong }) =>
    `${cardText(card)}: ${first} has ${exactPercent(equities[shown])} equity. Two pair or better is ${LIST.format(live.map((place) => `${percent(strong[place])} of ${names[place]}'s range`))}.`;
  const element = cardGrid(`The ${street} cards`, (card) => {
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
      note: h("small", String(Math.round(100 * next.equities[shown]))),
    };
  });
  return h(
    "section.panel.next-cards",
    h("h2", { tabindex: -1 }, view.decision ? `What each ${street} card does` : `Choose the ${street} card`),
    muted(`Under each card is the equity of ${first}'s range once it comes, in percent.`),
    element,
    detail,
  );
}

/** @param {StudyView} view */
export function methodPanel({ notes, game, flags }) {
  const href = `data:application/json,${encodeURIComponent(game)}`;
  const file = h("a", { href, download: "game.json" }, "Download this street's game");
  const terminal = h("div.stack", file, h("pre", `drill solve --game game.json ${flags}`));
  return panel("How it was solved", muted(notes.join(" ")), folded("In a terminal", terminal));
}
