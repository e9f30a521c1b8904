// What is shown once a drill has been answered.
import { bar, bb, h, percent } from "./dom.js";
import { rankSymbol } from "./felt.js";

/** @import {Answer, Question, Strategy} from "./api.js" */

const BET_COLOURS = ["#b8560f", "#b92b34", "#741a3a"];

/**
 * Each option with its grade and reason, and for a spot its bars.
 * @param {Answer} answer
 */
export function gradedOptions({ question, solution, choice }) {
  const evs = solution.options.map((option) => option.ev ?? 0);
  const [least, most] = [Math.min(0, ...evs), Math.max(0, ...evs)];
  const items = solution.options.map(({ grade, explanation, frequency, ev }, index) =>
    h("li", { class: `option ${grade} ${index === choice ? "chosen" : ""}` },
      h("div", { class: "row spread" },
        h("strong", {}, question.options[index], index === choice && h("span", { class: "muted" }, " · your answer")),
        h("span", { class: "tag" }, grade)),
      ev !== null && frequency !== null && h("div", { class: "numbers" },
        h("span", {}, "EV"), bar((ev - least) / (most - least)), h("span", {}, `${ev.toFixed(2)} BB`),
        h("span", {}, "Played"), bar(frequency), h("span", {}, percent(frequency))),
      h("p", {}, explanation)));
  return h("ul", { class: "options" }, items);
}

/**
 * The 13×13 grid, with hero's hand marked.
 * @param {Strategy} strategy
 * @param {Question} question
 */
export function strategyGrid({ actions, overall, grid }, { hand, big_blind: blind }) {
  const [high, low] = [...hand].sort((one, other) => other.rank - one.rank);
  const own = rankSymbol(high.rank) + rankSymbol(low.rank) + (high.rank === low.rank ? "" : high.suit === low.suit ? "s" : "o");
  const passive = actions.filter(({ action }) => action !== "bet" && action !== "raise").length;
  const colours = actions.map(({ action }, index) => BET_COLOURS[index - passive] ?? (action === "fold" ? "#2b5c9e" : "#1c7a4b"));
  const labels = actions.map(({ action, amount }) => (amount ? `${action} ${bb(amount, blind)}` : action));
  const cells = grid.map(({ hand: name, mix }) => {
    if (mix.length === 0) return h("span", { class: "absent" }, name);
    const upTo = (/** @type {number} */ index) => percent(mix.slice(0, index + 1).reduce((sum, share) => sum + share));
    return h("span", {
      class: name === own && "own",
      title: `${name}: ${mix.map((share, index) => `${labels[index]} ${percent(share)}`).join(", ")}`,
      "--mix": `linear-gradient(to right, ${colours.map((colour, index) => `${colour} 0 ${upTo(index)}`)})`,
    }, name);
  });
  return h("section", { class: "panel" },
    h("h2", {}, "How your whole range plays"),
    h("div", { class: "row muted" }, labels.map((label, index) => h("span", { class: "swatch", "--mix": colours[index] }, `${label} · ${percent(overall[index])}`))),
    h("div", { class: "grid", role: "img", "aria-label": `Strategy for every starting hand, with ${own} marked` }, cells));
}
