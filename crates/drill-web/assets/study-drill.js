// Hands dealt from a study's decision.
import { api } from "./api.js";
import { bb, fill, h, keyed } from "./dom.js";
import { attempt, failure } from "./errors.js";
import { felt, plate, positionName } from "./felt.js";
import { OPTION_KEYS, bringIntoReach } from "./input.js";
import { profile } from "./profile.js";
import { comboText, gradedOptions, solutionGrids } from "./solution.js";
import { GRADES } from "./verdict.js";

/** @import {Card, StudyDrill, StudyView} from "../types/replies.js" */
/** @import {StudySpot} from "../types/requests.js" */
/** @typedef {{drill?: string, choice?: number}} DrillPlace The seed of the hand in sight, and any answer to it. */

/**
 * @param {StudyView} view
 * @param {Card[]} hand
 */
function table({ players, decision, board, pot, big_blind: blind }, hand) {
  const fromHero = decision?.player === 0 ? players : players.toReversed();
  const places = fromHero.map(({ position, stack, bet }, place) => ({
    plate: plate(
      position,
      h("strong", {}, (place === 0 ? "You · " : "") + positionName(position)),
      h("small", {}, stack === 0 ? "All-in" : bb(stack, blind)),
    ),
    cards: place === 0 ? hand : true,
    wager: bet > 0 && bb(bet, blind),
    style: place === 0 ? "hero" : "",
  }));
  return felt(places, board, `Pot ${bb(pot, blind)}`);
}

/**
 * @param {HTMLElement} root
 * @param {{spot: StudySpot, view: StudyView, start: DrillPlace}} study
 * @param {{onPlace: (place: DrillPlace) => unknown, onLeave: () => unknown}} listeners
 * @param {AbortSignal} signal
 */
export function drillStudy(root, { spot, view, start }, { onPlace, onLeave }, signal) {
  const left = h("div", { class: "stack" });
  const right = h("section", { class: "panel question", "aria-live": "polite" });
  const story = view.path
    .map(({ label, is_cards: isCards }) => (isCards ? comboText(label) : label))
    .join(" · ");
  let answers = 0;
  let rightAnswers = 0;

  const heading = () => [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, "Drill this spot"),
      h("button", { onclick: onLeave }, "Back to the study"),
    ),
    h("p", { class: "muted", tabindex: -1 }, story),
    view.lock_effect && h("p", { class: "caution" }, "Locked: ", view.lock_effect.locks.join(" ")),
  ];
  const tally = () =>
    h("p", { class: "muted" }, `${rightAnswers} of ${answers} right here. Each is stored in your progress.`);

  /** @type {(drill: StudyDrill, choice: number) => Promise<void>} */
  async function answer(drill, choice) {
    const stored = await api("POST answer", { id: drill.id, choice });
    if (right.querySelector(".outcome")) return;
    reveal(drill, stored.choice);
  }

  /** @type {(drill: StudyDrill, choice: number) => void} */
  function reveal({ seed, options, solution }, choice) {
    onPlace({ drill: seed, choice });
    const { grade } = solution.options[choice];
    const button = keyed("N", "Next hand", () => deal({}), "primary");
    answers++;
    if (grade !== "mistake") rightAnswers++;
    fill(
      right,
      heading(),
      h(
        "div",
        { class: "row spread in-reach outcome" },
        h("h2", { class: `verdict ${grade}` }, GRADES[grade]),
        button,
      ),
      h("p", {}, solution.notes[0]),
      gradedOptions({ question: { options }, solution, choice }),
      tally(),
      h("p", { class: "muted" }, solution.notes.slice(1).join(" ")),
      solutionGrids(solution),
    );
    button.focus({ preventScroll: true });
  }

  /** @param {DrillPlace} place */
  async function deal({ drill: seed, choice }) {
    fill(right, heading(), h("p", { class: "muted" }, "Dealing…"));
    try {
      const drill = await api("POST study/drill", { ...spot, profile: profile(), seed }, "", signal);
      if (!right.isConnected) return;
      onPlace({ drill: drill.seed });
      const options = drill.options.map((label, index) =>
        h(
          "li",
          {},
          keyed(OPTION_KEYS[index] ?? "", label, () => attempt(() => answer(drill, index))),
        ),
      );
      fill(left, table(view, drill.hand));
      fill(right, heading(), h("ul", { class: "options" }, options), answers > 0 && tally());
      right.querySelector("p")?.focus({ preventScroll: true });
      if (choice !== undefined && choice in drill.options) reveal(drill, choice);
      else bringIntoReach(right, left);
    } catch (error) {
      fill(right, heading(), failure(error, h("button", { onclick: () => deal({}) }, "Try again")));
    }
  }

  fill(root, h("div", { class: "columns" }, left, right));
  scrollTo(0, 0);
  deal(start);
}
