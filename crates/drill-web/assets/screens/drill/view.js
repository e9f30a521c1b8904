// Draws the filters, the table and the question.
import { isFinal } from "../../shell/api.js";
import { catchFocus, fill, h } from "../../shell/dom.js";
import { areAll, chosenBy, drillLink } from "../../shell/drill-link.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { NO_FILTERS, savedFilters } from "../../shell/profile.js";
import { hasFilters } from "../../shell/spots.js";
import { copyLink } from "../../widgets/copy-link.js";
import { questionFelt } from "../../widgets/felt.js";
import { PRIMARY, keyed } from "../../widgets/fields.js";
import { footnotes, muted } from "../../widgets/parts.js";
import { bringIntoReach, optionButtons, outcomeRow, questionPanel } from "../../widgets/question.js";
import { gradedOptions, solutionGrids, studyLink } from "../../widgets/solution.js";
import { closePickers, filterBar } from "./filters.js";
import { solving } from "./spot-picker.js";
import { allowsSpots, toDeal } from "./state.js";

/** @import {Answer, Question} from "../../../types/replies.js" */
/** @import {SpotFilters} from "../../../types/requests.js" */
/** @import {Child} from "../../shell/dom.js" */
/** @import {Practice} from "../../shell/drill-link.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {DrillState} from "./state.js" */

/**
 * @typedef {object} DrillActions
 * @property {(wanted: Practice) => void} ask
 * @property {() => void} next
 * @property {(changes: Partial<Practice>) => void} change
 * @property {(filters: Practice) => void} reset
 * @property {(spot: SpotFilters) => Promise<boolean>} trySpot Whether it was put to use.
 * @property {(question: Question, choice: number) => void} answer
 */

const TWO_COLUMNS = matchMedia("(min-width: 861px)");

/** @type {(wanted: Practice, known: DrillState["subjects"]) => HTMLElement | HTMLElement[]} */
function waiting({ subjects, spot }, known) {
  return hasFilters(spot) || areAll("spot", subjects, known) ? solving() : muted("Dealing…");
}

/** @param {Question} question A player's own mistake has no difficulty. */
const heading = (question) =>
  h(
    "div.row.spread",
    h("h1", question.title),
    question.kind !== "mistake" && h("span.tag", question.difficulty),
  );

/** @param {DrillActions} actions */
const nextButton = ({ next }) => keyed("N", "Next drill", next, PRIMARY);

/** @param {DrillActions} actions */
const leaveLinkButton = ({ reset }) =>
  h("button", { onclick: () => reset(savedFilters()) }, "Back to my filters");

/** @type {(state: DrillState, refusal: {wanted: Practice, error: unknown}, actions: DrillActions) => Child[]} */
function waysOn({ linked, subjects }, { wanted, error }, actions) {
  if (wanted.seed) return [!isFinal(error) && tryAgain(() => actions.ask(wanted)), nextButton(actions)];
  if (!isFinal(error)) return [keyed("N", "Try again", actions.next, PRIMARY)];
  if (wanted === linked) return [leaveLinkButton(actions)];
  if (hasFilters(wanted.spot) && allowsSpots(wanted, subjects))
    return [h("button", { onclick: () => actions.change({ spot: {} }) }, "Clear the spot filters")];
  return [h("button", { onclick: () => actions.reset(NO_FILTERS) }, "Clear the filters")];
}

/** @type {(state: DrillState, question: Question, actions: DrillActions) => HTMLElement} */
const footer = ({ practice, linked, subjects }, question, actions) =>
  h(
    "div.stack",
    muted(`Graded by ${question.graded_by}. `, copyLink(drillLink(question), "Link to this drill")),
    practice === linked &&
      h("div.row.spread.muted", `A link chose ${chosenBy(linked, subjects)}.`, leaveLinkButton(actions)),
  );

/** @type {(root: HTMLElement, store: Store<DrillState>, actions: DrillActions) => void} */
export function drawDrills(root, store, actions) {
  const filters = filterBar(store, actions);
  const left = h("div.stack");
  const right = questionPanel();
  const problem = h("div", { hidden: true });

  /** @param {Question} question */
  function showQuestion(question) {
    const options = optionButtons(question.options, (choice) => actions.answer(question, choice));
    const text = h("p", { tabindex: -1 }, question.text);
    fill(
      right,
      heading(question),
      text,
      h("div.stack", problem, options),
      footer(store.state, question, actions),
    );
    bringIntoReach(options, left);
    catchFocus(text);
  }

  /** @param {Answer} answer */
  function showAnswer(answer) {
    const { question, solution, grade } = answer;
    const [lesson, ...notes] = solution.notes;
    const button = nextButton(actions);
    fill(
      right,
      heading(question),
      muted(question.text),
      outcomeRow(grade, button),
      lesson && h("p", lesson),
      gradedOptions(answer),
      studyLink(solution),
      footnotes(notes),
      footer(store.state, question, actions),
    );
    (TWO_COLUMNS.matches ? left : right).append(...solutionGrids(solution));
    button.focus({ preventScroll: true });
  }

  store.onChange(["table"], ({ table }) => fill(left, table && questionFelt(table)));
  store.onChange(["unsent"], ({ unsent, table }) => {
    const retry = unsent && table && tryAgain(() => actions.answer(table, unsent.choice));
    fill(problem, unsent && failure(unsent.error, retry, nextButton(actions)));
    problem.hidden = !unsent;
  });
  store.onChange(["stage"], (state) => {
    const { stage } = state;
    left.ariaBusy = stage.name === "dealing" ? "true" : null;
    if (stage.name === "dealing") fill(right, waiting(toDeal(state, stage.wanted), state.subjects));
    if (stage.name === "refused") fill(right, failure(stage.error, ...waysOn(state, stage, actions)));
    if (stage.name === "asking") showQuestion(stage.question);
    if (stage.name === "answered") showAnswer(stage.answer);
  });
  store.onChange(["isSending"], ({ isSending }) => {
    const options = right.querySelector(".options");
    if (options) options.ariaBusy = isSending ? "true" : null;
  });
  fill(root, filters, h("div.columns", { onclick: () => closePickers(filters) }, left, right));
}
