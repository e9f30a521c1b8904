// A player's statistics beside the solver's, and the leaks among them.
import { ownMistakesLink } from "../../shell/drill-link.js";
import { h } from "../../shell/dom.js";
import { counted, percent, ratioText } from "../../shell/words.js";
import { muted, panel, tableParts, tableRow } from "../../widgets/parts.js";

/** @import {GapChange, Shares, Tendencies, Tendency, Trend} from "../../../types/replies.js" */
/** @import {Content} from "../../shell/dom.js" */

/** @type {Record<GapChange, string>} */
const CHANGES = {
  "too-few-chances": "There are too few chances so far to tell whether the gap has changed.",
  shrank: "The gap has shrunk.",
  grew: "The gap has grown.",
  unclear: "The gap has not changed by more than chance would.",
};

/** @param {Shares} shares */
const sharesText = ({ player, solver }) =>
  `you ${ratioText(player)} and the solver ${percent(solver)}, in ${counted(player.chances, "chance")}`;

/** @param {Trend} trend */
const trendText = ({ before, after, change }) =>
  `Until you drilled it: ${sharesText(before)}. Since: ${after ? sharesText(after) : "no reviewed hands"}. ${CHANGES[change]}`;

/** @param {Tendency} tendency */
function drawLeak({ statistic, compared, leak, trend }) {
  if (!leak || !compared) return null;
  const cost = `It costs ${leak.per_100_hands.toFixed(2)} BB per 100 hands, in ${counted(leak.mistakes, "mistake")}`;
  const words = h(
    "div",
    h("strong", leak.name),
    muted(`${cost}: ${sharesText(compared)}.`),
    trend && muted(trendText(trend)),
  );
  return h(
    "div.leak",
    words,
    h("a.button", { href: ownMistakesLink(statistic), "aria-label": `Drill: ${leak.name}` }, "Drill"),
  );
}

/** @param {Tendency} tendency */
function drawRow({ title, definition, overall, compared }) {
  const you = compared && [
    ratioText(compared.player),
    h(
      "small",
      `${compared.interval.map(percent).join(" to ")}, of ${compared.player.chances.toLocaleString("en")}`,
    ),
  ];
  const all = [ratioText(overall), h("small", `of ${overall.chances.toLocaleString("en")}`)];
  return tableRow(
    [title, h("small", definition)],
    [all, you ?? "–", compared ? percent(compared.solver) : "–"],
  );
}

/** @type {(tendencies: Tendencies) => Content[]} */
export function drawStatistics({ hands, compared_hands: compared, statistics, leaks }) {
  if (hands === 0) return [];
  const ranked = leaks.flatMap((name) => statistics.filter(({ statistic }) => statistic === name));
  const others = statistics.flatMap(({ title, leak, trend }) =>
    trend && !leak ? h("p", h("strong", `${title}. `), trendText(trend)) : [],
  );
  const waiting =
    compared < hands && " A day's hands are compared once all of them are reviewed; reload to see more.";
  return [
    panel(
      "Leaks",
      ranked.length > 0
        ? ranked.map(drawLeak)
        : h("p", `None stands out in the ${counted(compared, "hand")} compared so far.`),
      muted(
        "A leak is named after 30 chances, where you differ from the solver by more than chance and have made three mistakes that way. Its cost counts those mistakes alone, and one mistake can count under two statistics.",
      ),
    ),
    others.length > 0 && panel("Also drilled", others),
    panel(
      "Statistics",
      muted(
        `${compared.toLocaleString("en")} of ${counted(hands, "hand")} are compared with the solver, in the same spots and with your cards. The range under your figure is its 95% interval. PFR, WTSD and W$SD turn on several decisions, so the solver has no figure for them.`,
        waiting,
      ),
      h(
        "table.figures.statistics",
        tableParts(["Statistic", "All hands", "You, compared", "The solver"], statistics.map(drawRow)),
      ),
    ),
  ];
}
