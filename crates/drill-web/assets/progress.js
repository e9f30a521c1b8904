// The progress screen.
import { api, profileQuery } from "./api.js";
import { bar, fill, h, percent } from "./dom.js";
import { drillLink } from "./drill.js";
import { cardText } from "./felt.js";
import { gradedOptions } from "./solution.js";

/** @import {Answer, Progress, Score} from "./api.js" */

const DAY = 86400;
const PAGE = 20;

/** @param {Score} score */
const accuracy = ({ answers, mistakes }) => (answers > 0 ? percent(1 - mistakes / answers) : "–");

/** @param {number} time */
const date = (time) => new Date(1000 * time).toLocaleDateString(undefined, { day: "numeric", month: "short", timeZone: "UTC" });

/**
 * A column for each day from two weeks to two months back.
 * @param {Progress["days"]} days
 */
function chart(days) {
  const last = days[days.length - 1].time;
  const count = Math.min(60, Math.max(14, (last - days[0].time) / DAY + 1));
  const most = Math.max(...days.map((day) => day.score.answers));
  const columns = Array.from({ length: count }, (_, index) => {
    const time = last - (count - 1 - index) * DAY;
    const score = days.find((day) => day.time === time)?.score;
    if (!score) return h("span", { class: "empty" });
    const label = `${date(time)}: ${score.answers} answers, ${accuracy(score)} right`;
    return h("span", { role: "img", title: label, "aria-label": label, "--share": percent(score.answers / most), "--right": accuracy(score) });
  });
  return [
    h("div", { class: "row muted" }, h("span", { class: "swatch", "--mix": "var(--best)" }, "Right"), h("span", { class: "swatch", "--mix": "var(--mistake)" }, "Mistakes"), `Tallest day: ${most}`),
    h("div", { class: "chart" }, columns),
    h("div", { class: "row spread muted" }, h("span", {}, date(last - (count - 1) * DAY)), h("span", {}, date(last))),
  ];
}

/** @param {Answer} answer */
function drawMistake(answer) {
  const { title, hand, board, text } = answer.question;
  const cards = [hand, board].filter((some) => some.length > 0).map((some) => some.map(cardText).join(" ")).join(" on ");
  return h("details", { class: "review" }, h("summary", {}, `${title} `, h("span", { class: "muted" }, cards)),
    h("div", { class: "stack" }, h("p", {}, text), gradedOptions(answer), h("a", { href: drillLink(answer.question) }, "Try it again")));
}

/**
 * @param {HTMLElement} panel
 * @param {number} [before]
 */
async function addMistakes(panel, before) {
  /** @type {Answer[]} */
  const page = await api(`mistakes?${profileQuery()}${before ? `&before=${before}` : ""}`);
  /** @type {HTMLElement} */
  const more = h("button", { onclick: () => (more.remove(), addMistakes(panel, page[PAGE - 1].number)) }, "Older mistakes");
  panel.append(...page.map(drawMistake), ...(page.length === PAGE ? [more] : []));
  panel.hidden = page.length === 0 && !before;
}

/** @param {HTMLElement} root */
export async function showProgress(root) {
  /** @type {Progress} */
  const { total, due, days, subjects, leaks } = await api(`progress?${profileQuery()}`);
  if (total.answers === 0) {
    fill(root, h("section", { class: "panel" }, h("h1", {}, "No answers yet"), h("p", {}, "Your accuracy, mastery and leaks will appear here. ", h("a", { href: "#drill" }, "Start drilling"))));
    return;
  }
  const tiles = { Answers: String(total.answers), Accuracy: accuracy(total), "EV lost on spots": `${total.ev_lost.toFixed(1)} BB`, "Due for review": String(due) };
  const leakRows = leaks.map(({ subject, title, key, score }) =>
    h("div", { class: "leak" },
      h("div", {}, h("strong", {}, title), h("p", { class: "muted" }, `${key === "solved" ? "" : `${key.replaceAll(":", " · ")}: `}${score.mistakes} of ${score.answers} wrong`)),
      h("a", { class: "button", href: `#drill?${new URLSearchParams({ subject, key })}`, "aria-label": `Practise ${title}, ${key}` }, "Practise")));
  const mastery = subjects.flatMap(({ subject, title, score, mastery: share, difficulty }) => [
    h("a", { href: `#drill?subject=${subject}`, title: `${difficulty}, ${percent(share)} mastered` }, title),
    bar(share),
    h("span", { class: "muted" }, score.answers > 0 ? `${accuracy(score)} of ${score.answers}` : "Not started"),
  ]);
  const mistakes = h("section", { class: "panel" }, h("h2", {}, "Recent mistakes"));
  fill(root,
    h("div", { class: "row spread" }, h("h1", {}, "Your progress"), h("a", { class: "button", href: `api/export?${profileQuery()}`, download: true }, "Export JSON")),
    h("div", { class: "tiles" }, Object.entries(tiles).map(([label, value]) => h("div", { class: "panel" }, h("span", { class: "muted" }, label), h("strong", {}, value)))),
    h("div", { class: "columns" },
      h("div", { class: "stack" }, h("section", { class: "panel" }, h("h2", {}, "Answers by day"), chart(days)),
        h("section", { class: "panel" }, h("h2", {}, "Mastery by topic"), h("div", { class: "mastery" }, mastery))),
      h("div", { class: "stack" }, h("section", { class: "panel" }, h("h2", {}, "Biggest leaks"), leakRows.length > 0 ? leakRows : h("p", { class: "muted" }, "None so far.")), mistakes)));
  await addMistakes(mistakes);
}
