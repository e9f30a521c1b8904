// The progress screen.
import { api } from "./api.js";
import { bar, fill, h, headings, percent, tiles } from "./dom.js";
import { exportAddress, profile } from "./profile.js";
import { accuracy, chart, chartStart } from "./progress-chart.js";
import { mistakesPanel } from "./progress-mistakes.js";
import { paintingsPanel } from "./progress-paintings.js";

/** @import {Leak, Progress} from "../types/replies.js" */

/** @param {Progress} progress */
const totals = ({ total, due }) =>
  tiles({
    Answers: String(total.answers),
    Accuracy: accuracy(total),
    "EV lost in solved drills": `${total.ev_lost.toFixed(1)} BB`,
    "Due for review": String(due),
  });

/** @param {Progress["subjects"]} subjects */
function topicsPanel(subjects) {
  const rows = subjects.map(({ subject, title, score, mastery, difficulty }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h(
          "a",
          {
            href: subject === "study" ? "#study" : `#drill?subject=${subject}`,
            title: `Level: ${difficulty}`,
          },
          title,
        ),
      ),
      score.answers === 0
        ? h("td", { colspan: 2 }, "Not started")
        : [
            h(
              "td",
              {},
              subject === "study" ? "–" : h("div", { class: "meter" }, bar(mastery), percent(mastery)),
            ),
            h("td", {}, `${score.answers - score.mistakes} of ${score.answers}`),
          ],
    ),
  );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, "Topics"),
    h(
      "p",
      { class: "muted" },
      "Mastery estimates how much of a topic you would recall today. Each of its skills needs three right answers on fresh deals. In a topic that deals any hand, textbook hands do not count, and you must also beat a guess.",
    ),
    h("table", { class: "topics" }, headings(["Topic", "Mastery", "Right"]), h("tbody", {}, rows)),
  );
}

/** @param {Leak[]} leaks */
function leaksPanel(leaks) {
  const rows = leaks.map(
    ({ subject, title, key, skill, recent_answers: answers, recent_mistakes: mistakes }) =>
      h(
        "div",
        { class: "leak" },
        h(
          "div",
          {},
          h("strong", {}, title),
          h("p", {}, skill),
          h("p", { class: "muted" }, `${mistakes} of the last ${answers} wrong`),
        ),
        h(
          "a",
          {
            class: "button",
            href: `#drill?${new URLSearchParams({ subject, leak: key })}`,
            "aria-label": `Practise ${title}: ${skill}`,
          },
          "Practise",
        ),
      ),
  );
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, "Biggest leaks"),
    rows,
    h(
      "p",
      { class: "muted" },
      rows.length > 0
        ? "Practice mixes in hands that have other answers. Three right answers in a row clear a leak."
        : "None at the moment.",
    ),
  );
}

/**
 * If a request fails, the router shows why and offers to try again.
 * @param {HTMLElement} root
 */
export async function showProgress(root) {
  const whose = profile();
  fill(root, h("p", { class: "muted" }, "Loading your progress…"));
  const [progress, activity, mistakes, paintings] = await Promise.all([
    api("GET progress", { profile: whose }),
    api("GET activity", { profile: whose, since: chartStart() }),
    api("GET mistakes", { profile: whose }),
    api("GET paintings", { profile: whose }),
  ]);
  const exportLink = h("a", { class: "button", href: exportAddress(whose), download: true }, "Export JSON");
  if (progress.total.answers === 0) {
    fill(
      root,
      h(
        "section",
        { class: "panel" },
        h("h1", {}, "No answers yet"),
        h(
          "p",
          {},
          "Your accuracy, mastery and leaks will appear here. ",
          h("a", { href: "#drill" }, "Start drilling"),
        ),
        h("div", { class: "row" }, exportLink),
      ),
      paintingsPanel(paintings),
    );
    return;
  }
  fill(
    root,
    h("div", { class: "row spread" }, h("h1", {}, "Your progress"), exportLink),
    totals(progress),
    h(
      "div",
      { class: "columns overview" },
      h("div", { class: "stack" }, chart(activity), leaksPanel(progress.leaks)),
      topicsPanel(progress.subjects),
    ),
    mistakes.length > 0 && mistakesPanel(whose, mistakes),
    paintingsPanel(paintings),
  );
}
