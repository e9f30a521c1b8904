// The mistakes of the progress screen, a page at a time.
import { fill, h } from "../../shell/dom.js";
import { drillLink } from "../../shell/drill-link.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { studyAddress } from "../../shell/study-link.js";
import { handText } from "../../shell/words.js";
import { questionFelt } from "../../widgets/felt.js";
import { footnotes, moment, muted, panel } from "../../widgets/parts.js";
import { gradedOptions, solutionGrids } from "../../widgets/solution.js";

/** @import {Answer} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {ProgressState} from "./state.js" */

/** @type {(title: string, note: string, time: number) => HTMLElement} The line that opens into a review. */
export const reviewSummary = (title, note, time) =>
  h("summary", `${title} `, h("span.muted", note), " ", moment(time));

/** @param {Answer} answer The drill as it was shown, with its solution. */
function review(answer) {
  const { question, solution } = answer;
  const { notes, study } = solution;
  const href =
    question.kind === "study" && study ? studyAddress(study, { drill: question.seed }) : drillLink(question);
  return h(
    "div.columns",
    h("div.stack", questionFelt(question), h("p", question.text), solutionGrids(solution)),
    h("div.stack", gradedOptions(answer), footnotes(notes), h("a", { href }, "Try it again")),
  );
}

/** @param {Answer} answer Its review is drawn only once it is opened. */
function drawMistake(answer) {
  const { title, hand, board } = answer.question;
  const summary = reviewSummary(title, handText(hand, board), answer.time);
  const details = h("details.review", summary);
  summary.addEventListener("click", () => details.append(review(answer)), { once: true });
  return details;
}

/** @type {(store: Store<ProgressState>, loadOlder: () => void) => HTMLElement} */
export function mistakesPanel(store, loadOlder) {
  const list = panel("Recent mistakes");
  const more = h("div");
  store.watch(["mistakes"], ({ mistakes, hasOlder }, before) => {
    more.remove();
    list.append(...mistakes.slice(before?.mistakes.length).map(drawMistake));
    if (hasOlder) list.append(more);
  });
  store.watch(["older"], ({ older }) => {
    if (!older) fill(more, h("button", { onclick: loadOlder }, "Older mistakes"));
    else fill(more, older.error ? failure(older.error, tryAgain(loadOlder)) : muted("Loading…"));
  });
  return list;
}
