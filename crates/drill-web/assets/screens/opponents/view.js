// Each opponent's statistics and read.
import { h } from "../../shell/dom.js";
import { studyAddress } from "../../shell/study-link.js";
import { counted, ratioText } from "../../shell/words.js";
import { muted, panel } from "../../widgets/parts.js";
import { FORMATS } from "../hands/filters.js";

/** @import {Figure, Opponent, Opponents} from "../../../types/replies.js" */
/** @import {Content} from "../../shell/dom.js" */

const HEADLINES = ["vpip", "pfr", "three-bet"];

/** @param {Figure} figure */
const drawFigure = ({ title, ratio }) =>
  h(
    "div",
    h("dt.muted", title),
    h("dd", ratioText(ratio), h("span.muted", ` of ${ratio.chances.toLocaleString("en")}`)),
  );

/** @param {Opponent} opponent */
function drawOpponent({
  name,
  source,
  format,
  hands,
  figures,
  read,
  kind_of_player: kind,
  study_read: studyRead,
}) {
  const verdict = read ? `${kind}, ${Math.round(read.confidence)}% sure` : "Too few hands for a read";
  const headlines = figures
    .filter(({ statistic }) => HEADLINES.includes(statistic))
    .map(({ title, ratio }) => `${title} ${ratioText(ratio)}`);
  const facts = [name && source, FORMATS[format], counted(hands, "hand"), ...headlines].filter(Boolean);
  const summary = h(
    "summary",
    h("strong", name ?? `The ${source} pool`),
    name !== null && `: ${verdict}`,
    h("small.muted", facts.join(" · ")),
  );
  const study = studyRead
    ? h("p", h("a.button", { href: studyAddress({ read: studyRead }) }, "Study against this read"))
    : muted("A study needs ten flops seen, and a sure read or 100 hands.");
  return h("details.opponent", summary, h("dl", figures.map(drawFigure)), study);
}

/** @type {(opponents: Opponents, sought: string) => Content[]} */
export function drawOpponents({ pools, players }, sought) {
  if (pools.length === 0)
    return [h("p", "There are none yet. ", h("a", { href: "#hands" }, "Add hands"), " to see them.")];
  return [
    panel(
      "Players",
      players.length > 0
        ? players.map(drawOpponent)
        : h("p", sought ? "No player has that in their name." : "These hands name no players."),
      muted(
        "Up to fifty, from the most hands. A read is a guess from the statistics. GGPoker, Ignition and Bovada hide names, so their players are only in the pool.",
      ),
    ),
    !sought &&
      panel(
        "Pools",
        pools.map(drawOpponent),
        muted("A pool is all of a site's other players together, with a hand for each of them."),
      ),
  ];
}
