// Draws the totals, topics, leaks and paintings.
import { addressOf } from "../../shell/address.js";
import { fill, h } from "../../shell/dom.js";
import { exportAddress, profile } from "../../shell/profile.js";
import { percent } from "../../shell/words.js";
import { paintingVerdict } from "../../widgets/painting/view.js";
import { bar, muted, panel, tableParts, tableRow, tiles } from "../../widgets/parts.js";
import { accuracy, chart } from "./chart.js";
import { mistakesPanel, reviewSummary } from "./mistakes.js";

/** @import {Leak, PaintedRange, Progress} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {ProgressState} from "./state.js" */

const MASTERY =
  "Mastery estimates how much of a topic you would recall today. Each of its skills needs three right answers on fresh deals. In a topic that deals any hand, textbook hands do not count, and you must also beat a guess.";
const CLEARING =
  "Practice mixes in hands that have other answers. Three right answers in a row clear a leak.";

/** @param {Progress} progress */
const totals = ({ total, due }) =>
  tiles({
    Answers: String(total.answers),
    Accuracy: accuracy(total),
    "EV lost in solved drills": `${total.ev_lost.toFixed(1)} BB`,
    "Due for review": String(due),
  });

/** @param {Progress["subjects"][number]} topic */
function topicRow({ subject, kind, title, score, mastery, difficulty }) {
  const isStudy = kind === "study";
  const link = h(
    "a",
    { href: isStudy ? "#study" : `#drill?subject=${subject}`, title: `Level: ${difficulty}` },
    title,
  );
  if (score.answers === 0)
    return h("tr", h("th", { scope: "row" }, link), h("td", { colspan: 2 }, "Not started"));
  const meter = isStudy ? "–" : h("div.meter", bar(mastery), percent(mastery));
  return tableRow(link, [meter, `${score.answers - score.mistakes} of ${score.answers}`]);
}

/** @param {Leak} leak */
function leakRow({ subject, title, key, skill, recent_answers: answers, recent_mistakes: mistakes }) {
  const href = addressOf("drill", { subject, leak: key });
  return h(
    "div.leak",
    h("div", h("strong", title), h("p", skill), muted(`${mistakes} of the last ${answers} wrong`)),
    h("a.button", { href, "aria-label": `Practise ${title}: ${skill}` }, "Practise"),
  );
}

/** @param {PaintedRange} painting */
const paintingRow = ({ title, time, difference }) =>
  h(
    "details.review",
    reviewSummary(title, `${percent(difference.score)} right`, time),
    h("div.stack", paintingVerdict(difference)),
  );

/** @type {(root: HTMLElement, store: Store<ProgressState>, loadOlder: () => void) => void} */
export function drawProgress(root, store, loadOlder) {
  const { progress, days, mistakes, paintings } = store.state;
  const { total, leaks, subjects } = progress;
  const download = h("a.button", { href: exportAddress(profile()), download: true }, "Export JSON");
  const painted = paintings.length > 0 && panel("Recent paintings", paintings.map(paintingRow));
  if (total.answers === 0) {
    const start = h("a", { href: "#drill" }, "Start drilling");
    const promise = h("p", "Your accuracy, mastery and leaks will appear here. ", start);
    fill(root, h("section.panel", h("h1", "No answers yet"), promise, h("div.row", download)), painted);
    return;
  }
  const leaking = panel(
    "Biggest leaks",
    leaks.map(leakRow),
    muted(leaks.length > 0 ? CLEARING : "None at the moment."),
  );
  const topics = h("table.topics", tableParts(["Topic", "Mastery", "Right"], subjects.map(topicRow)));
  fill(
    root,
    h("div.row.spread", h("h1", "Your progress"), download),
    totals(progress),
    h("div.columns.overview", h("div.stack", chart(days), leaking), panel("Topics", muted(MASTERY), topics)),
    mistakes.length > 0 && mistakesPanel(store, loadOlder),
    painted,
  );
}
