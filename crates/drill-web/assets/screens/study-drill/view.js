// Draws a study's drill.
import { fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { stepText } from "../../shell/words.js";
import { drillFelt } from "../../widgets/felt.js";
import { PRIMARY, keyed } from "../../widgets/fields.js";
import { muted } from "../../widgets/parts.js";
import { bringIntoReach, optionButtons, outcomeRow, questionPanel } from "../../widgets/question.js";
import { gradedOptions, solutionGrids } from "../../widgets/solution.js";

/** @import {StudyDrill, StudyView} from "../../../types/replies.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {StudyDrillState} from "./state.js" */

/** @typedef {{next: () => void, answer: (drill: StudyDrill, choice: number) => void, leave: () => void}} StudyDrillActions */

/** @type {(view: StudyView, hand: StudyDrill["hand"]) => HTMLElement} */
function table(view, hand) {
  const fromHero = view.decision?.player === 0 ? view.players : view.players.toReversed();
  const chairs = fromHero.map(({ position, stack, bet }, place) => ({
    position,
    player: { is_hero: place === 0, is_active: true, stack, bet },
  }));
  return drillFelt({ ...view, hand }, chairs);
}

/** @type {(view: StudyView, leave: () => void) => Content} */
const heading = ({ path, lock_effect: effect }, leave) => [
  h("div.row.spread", h("h2", "Drill this spot"), h("button", { onclick: leave }, "Back to the study")),
  h("p.muted", { tabindex: -1 }, path.map(stepText).join(" · ")),
  effect && h("p.caution", "Locked: ", effect.locks.join(" ")),
];

/** @param {StudyDrillState} state */
const tally = ({ answers, rightAnswers }) =>
  answers > 0 && muted(`${rightAnswers} of ${answers} right here. Each is stored in your progress.`);

/** @type {(root: HTMLElement, view: StudyView, store: Store<StudyDrillState>, actions: StudyDrillActions) => void} */
export function drawStudyDrill(root, view, store, { next, answer, leave }) {
  const left = h("div.stack");
  const right = questionPanel();
  const show = (/** @type {Content[]} */ ...content) => fill(right, heading(view, leave), ...content);

  /** @param {StudyDrill} drill */
  function showQuestion(drill) {
    show(
      optionButtons(drill.options, (choice) => answer(drill, choice)),
      tally(store.state),
    );
    right.querySelector("p")?.focus({ preventScroll: true });
    bringIntoReach(right, left);
  }

  /** @type {(drill: StudyDrill, choice: number) => void} */
  function showAnswer({ options, solution }, choice) {
    const [lesson, ...notes] = solution.notes;
    const button = keyed("N", "Next hand", next, PRIMARY);
    show(
      outcomeRow(solution.options[choice].grade, button),
      h("p", lesson),
      gradedOptions({ question: { options }, solution, choice }),
      tally(store.state),
      muted(notes.join(" ")),
      solutionGrids(solution),
    );
    button.focus({ preventScroll: true });
  }

  store.onChange(["deal"], ({ deal: { reply } }) => reply && fill(left, table(view, reply.hand)));
  store.onChange(["deal", "choice"], ({ deal: { reply, error }, choice }) => {
    if (!reply) show(error ? failure(error, tryAgain(next)) : muted("Dealing…"));
    else if (choice === null) showQuestion(reply);
    else showAnswer(reply, choice);
  });
  fill(root, h("div.columns", left, right));
  scrollTo(0, 0);
}
