// The colours of actions in a grid of hands.
import { percent } from "../shell/words.js";

const FOLD = "#2b5c9e";
const CHECK_OR_CALL = "#1c7a4b";
/** From the smallest. */
const BETS = ["#b8560f", "#b92b34", "#741a3a", "#5b2a86", "#3b1c5a"];

/** @param {{action: string}[]} actions From the most passive. */
export function actionColours(actions) {
  const passive = actions.filter(({ action }) => action !== "bet" && action !== "raise").length;
  return actions.map(({ action }, index) => {
    if (index < passive) return action === "fold" ? FOLD : CHECK_OR_CALL;
    return BETS[(index - passive) % BETS.length];
  });
}

/**
 * A background with a band for each action.
 * @param {string[]} colours
 * @param {number[]} mix It is empty for a hand that does not get here.
 */
export function bands(colours, mix, towards = "right") {
  if (mix.length === 0) return "var(--page)";
  const upTo = (/** @type {number} */ index) =>
    percent(mix.slice(0, index + 1).reduce((sum, share) => sum + share));
  return `linear-gradient(to ${towards}, ${colours.map((colour, index) => `${colour} 0 ${upTo(index)}`)})`;
}
