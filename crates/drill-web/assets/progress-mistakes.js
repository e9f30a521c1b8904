// The mistakes of the progress screen, a page at a time.
import { api } from "./api.js";
import { fill, h, moment } from "./dom.js";
import { drillLink } from "./drill-link.js";
import { failure } from "./errors.js";
import { handText, questionFelt } from "./felt.js";
import { gradedOptions, solutionGrids } from "./solution.js";
import { studyAddress } from "./study-link.js";

/** @import {Answer} from "../types/replies.js" */

const PAGE = 20;

/**
 * The drill as it was shown, with its solution.
 * @param {Answer} answer
 */
function review(answer) {
  const { question, solution } = answer;
  const { notes, study } = solution;
  const again =
    question.subject === "study" && study
      ? studyAddress(study, { drill: question.seed })
      : drillLink(question);
  return h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, questionFelt(question), h("p", {}, question.text), solutionGrids(solution)),
    h(
      "div",
      { class: "stack" },
      gradedOptions(answer),
      notes.length > 0 && h("p", { class: "muted" }, notes.join(" ")),
      h("a", { href: again }, "Try it again"),
    ),
  );
}

/**
 * A line that opens into the review, which is drawn only then.
 * @param {Answer} answer
 */
function drawMistake(answer) {
  const { title, hand, board } = answer.question;
  const cards = handText(hand, board);
  const summary = h(
    "summary",
    {},
    `${title} `,
    h("span", { class: "muted" }, cards),
    " ",
    moment(answer.time),
  );
  const details = h("details", { class: "review" }, summary);
  summary.addEventListener("click", () => details.append(review(answer)), { once: true });
  return details;
}

/**
 * @param {string} whose The profile's name.
 * @param {Answer[]} page
 * @returns {HTMLElement[]}
 */
function drawPage(whose, page) {
  if (page.length < PAGE) return page.map(drawMistake);
  const more = h("div", {}, h("button", { onclick: showOlder }, "Older mistakes"));

  async function showOlder() {
    fill(more, h("p", { class: "muted" }, "Loading…"));
    try {
      more.replaceWith(
        ...drawPage(whose, await api("GET mistakes", { profile: whose, before: page[PAGE - 1].number })),
      );
    } catch (error) {
      fill(more, failure(error, h("button", { onclick: showOlder }, "Try again")));
    }
  }

  return [...page.map(drawMistake), more];
}

/**
 * @param {string} whose The profile's name.
 * @param {Answer[]} latest
 */
export const mistakesPanel = (whose, latest) =>
  h("section", { class: "panel" }, h("h2", {}, "Recent mistakes"), drawPage(whose, latest));
