// Buy-ins, finishes and the return on them, from tournament summaries.
import { h } from "../../shell/dom.js";
import { moneyText } from "../../shell/words.js";
import { folded, muted, panel, tableParts, tableRow } from "../../widgets/parts.js";

/** @import {TournamentSummary, TournamentTotals, Tournaments} from "../../../types/replies.js" */

/** @param {TournamentTotals} totals */
function drawTotals({ currency, played, cashes, cost, won, return_on_investment: share, left_out: leftOut }) {
  const rate = share === null ? "–" : `${share > 0 ? "+" : ""}${Math.round(100 * share) + 0}%`;
  const heading = [currency ?? "Play money", leftOut > 0 && h("small", `${leftOut} left out`)];
  if (played === 0) return tableRow(heading, ["–", "–", "–", "–"]);
  return tableRow(heading, [
    `${cashes} of ${played}`,
    moneyText(currency, cost),
    moneyText(currency, won),
    rate,
  ]);
}

/** @type {(summary: TournamentSummary, onDelete: (summary: TournamentSummary) => void) => HTMLElement} */
function drawFinish(summary, onDelete) {
  const { site, number, name, played_at: playedAt, currency, cost, entries, place, won } = summary;
  const facts = [site, name && number, playedAt?.split(" ")[0] ?? "no date"].filter(Boolean).join(" · ");
  const finish = place === null ? "Unknown" : `${place}${entries ? ` of ${entries}` : ""}`;
  const remove = h(
    "button",
    { "aria-label": `Delete ${site} ${number}`, onclick: () => onDelete(summary) },
    "Delete",
  );
  const prize = won === null ? "Unknown" : moneyText(currency, won);
  return tableRow([name ?? number, h("small", facts), remove], [finish, moneyText(currency, cost), prize]);
}

/** @type {(tournaments: Tournaments, onDelete: (summary: TournamentSummary) => void) => HTMLElement | false} */
export const drawTournaments = ({ totals, latest }, onDelete) =>
  totals.length > 0 &&
  panel(
    "Tournament finishes",
    h(
      "table.figures",
      tableParts(["Currency", "Won something", "Paid", "Won", "Return"], totals.map(drawTotals)),
    ),
    muted(
      "From your tournament summaries, by the days and site above. One that won a ticket or gives no finish is left out, so a satellite counts only when you lose it. Bounties count only where the summary gives them.",
    ),
    folded(
      "The latest",
      h(
        "table.figures.finishes",
        tableParts(
          ["Tournament", "Place", "Paid", "Won"],
          latest.map((it) => drawFinish(it, onDelete)),
        ),
      ),
    ),
  );
