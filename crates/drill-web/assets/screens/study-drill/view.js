// Draws a study's drill.
import { isFinal } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { questionFelt } from "../../widgets/felt.js";
import { PRIMARY, keyed } from "../../widgets/fields.js";
import { muted } from "../../widgets/parts.js";
import { bringIntoReach, optionButtons, outcomeRow, questionPanel } from "../../widgets/question.js";
import { gradedOptions, solutionGrids } from "../../widgets/solution.js";

/** @import {StudyDrill} from "../../../types/replies.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {StudyDrillState} from "./state.js" */

/** @typedef {{next: () => void, answer: (drill: StudyDrill, choice: number) => void, leave: () => void}} StudyDrillActions */

/** @typedef {{title: string, back: string}} Labels */

/** @type {(labels: Labels, drill: StudyDrill | undefined, leave: () => void) => Content} */
const heading = ({ title, back }, drill, leave) => [
  h("div.row.spread", h("h2", title), h("button", { onclick: leave }, back)),
  drill && h("p.muted", { tabindex: -1 }, drill.question.text),
];

/** @param {StudyDrillState} state */
function tally({ answers, rightAnswers, deal }) {
  const words =
    deal.reply?.by_the_rule === null
      ? "right here. Each is stored in your progress."
      : "by the rule. Your progress stores the solver's grade of each.";
  return answers > 0 && muted(`${rightAnswers} of ${answers} ${words}`);
}

/** @type {(followsIt: boolean, next: HTMLElement) => HTMLElement} Leaving a rule need not be bad play. */
const ruleRow = (followsIt, next) =>
  h(
    "div.row.spread.in-reach.outcome",
    h(
      "h2.verdict",
      { class: followsIt && "best" },
      followsIt ? "That is the rule" : "The rule says otherwise",
    ),
    next,
  );

/** @type {(root: HTMLElement, labels: Labels, store: Store<StudyDrillState>, actions: StudyDrillActions) => void} */
export function drawStudyDrill(root, labels, store, { next, answer, leave }) {
  const left = h("div.stack");
  const right = questionPanel();
  const show = (/** @type {Content[]} */ ...content) =>
    fill(right, heading(labels, store.state.deal.reply, leave), ...content);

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
  function showAnswer({ options, solution, by_the_rule: byTheRule }, choice) {
    const [lesson, ...notes] = solution.notes;
    const button = keyed("N", "Next hand", next, PRIMARY);
    show(
      byTheRule === null
        ? outcomeRow(solution.options[choice].grade, button)
        : ruleRow(choice === byTheRule, button),
      h("p", lesson),
      gradedOptions({ question: { options }, solution, choice }),
      tally(store.state),
      muted(notes.join(" ")),
      solutionGrids(solution),
    );
    button.focus({ preventScroll: true });
  }

  store.onChange(["deal"], ({ deal: { reply } }) => reply && fill(left, questionFelt(reply.question)));
  store.onChange(["deal", "choice"], ({ deal: { reply, error }, choice }) => {
    if (!reply) show(error ? failure(error, !isFinal(error) && tryAgain(next)) : muted("Dealing…"));
    else if (choice === null) showQuestion(reply);
    else showAnswer(reply, choice);
  });
  fill(root, h("div.columns", left, right));
  scrollTo(0, 0);
}
