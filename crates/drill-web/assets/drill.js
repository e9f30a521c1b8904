// The drill screen: a question, an answer, and the next one.
import { api, profile } from "./api.js";
import { fill, h, keyed, select } from "./dom.js";
import { questionFelt } from "./felt.js";
import { gradedOptions, strategyGrid } from "./solution.js";

/** @import {Answer, Question} from "./api.js" */
/** @typedef {{subjects: string[], street: ?string, difficulty: ?string, key?: ?string, seed?: ?string}} Practice */

const STREETS = { "": "Any", preflop: "Preflop", flop: "Flop", turn: "Turn", river: "River" };
const LEVELS = { "": "Adaptive", beginner: "Beginner", intermediate: "Intermediate", advanced: "Advanced" };
const VERDICTS = { best: "Best play", acceptable: "Close enough", mistake: "Mistake" };

/** @param {Question} question */
export const drillLink = ({ subject, difficulty, seed }) => `#drill?${new URLSearchParams({ subject, difficulty: difficulty.toLowerCase(), seed })}`;

/**
 * @param {Practice} practice
 * @param {{subject: string, title: string}[]} subjects
 * @param {() => unknown} onChange
 */
function filters(practice, subjects, onChange) {
  const summary = h("summary", { class: "button" });
  const describe = () => {
    const chosen = subjects.filter(({ subject }) => practice.subjects.includes(subject));
    fill(summary, chosen.length === 1 ? chosen[0].title : `${chosen.length || "All"} topics`);
  };
  const change = (/** @type {Partial<Practice>} */ changes) => {
    localStorage.setItem("practice", JSON.stringify(Object.assign(practice, changes, { key: null })));
    describe();
    return onChange();
  };
  const ticked = () => change({ subjects: [...picker.querySelectorAll(":checked")].map((box) => box.getAttribute("value") ?? "") });
  const boxes = subjects.map(({ subject, title }) =>
    h("label", {}, h("input", { type: "checkbox", value: subject, checked: practice.subjects.includes(subject), onchange: ticked }), title));
  /** @type {HTMLDetailsElement} */
  const picker = h("details", { class: "picker", onkeydown: (event) => event.key === "Escape" && (picker.open = false) }, summary, h("div", { class: "panel" }, boxes));
  describe();
  const row = h("div", { class: "row filters" }, picker,
    select("Street", STREETS, practice.street ?? "", (street) => change({ street: street || null })),
    select("Difficulty", LEVELS, practice.difficulty ?? "", (level) => change({ difficulty: level || null })));
  return { row, picker };
}

/**
 * With `subject`, `difficulty` and `seed` in the link, that drill comes first. With no seed they are filters.
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 */
export async function showDrills(root, params) {
  /** @type {Practice} */
  const linked = { subjects: params.getAll("subject"), street: null, difficulty: params.get("difficulty"), key: params.get("key"), seed: params.get("seed") };
  const saved = JSON.parse(localStorage.getItem("practice") ?? "null") ?? { subjects: [], street: null, difficulty: null };
  const practice = linked.subjects.length > 0 && !linked.seed ? linked : saved;
  const [left, right] = [h("div", { class: "stack" }), h("section", { class: "panel", "aria-live": "polite" })];
  /** @type {{subject: string, title: string}[]} */
  const subjects = await api("subjects");
  // A link may name a topic in any spelling that the server takes.
  const plain = (/** @type {string} */ name) => name.replaceAll("-", "").toLowerCase();
  linked.subjects = linked.subjects.map((name) => subjects.find(({ subject }) => plain(subject) === plain(name))?.subject ?? name);
  const { row, picker } = filters(practice, subjects, () => next(practice));
  fill(root, row, h("div", { class: "columns", onclick: () => (picker.open = false) }, left, right));
  let latest = 0;

  /** @param {Question} question */
  const heading = (question) => h("div", { class: "row spread" }, h("h1", {}, question.title), h("span", { class: "tag" }, question.difficulty));

  /** @param {Practice} wanted */
  async function next(wanted) {
    const asked = ++latest;
    fill(right, h("p", { class: "muted" }, "Dealing…"));
    const difficulty = wanted.difficulty && LEVELS[/** @type {keyof LEVELS} */ (wanted.difficulty.toLowerCase())];
    /** @type {{id: string, question: Question}} */
    const { id, question } = await api("next", { ...wanted, difficulty, profile: profile() }).catch((error) => {
      fill(right, keyed("N", "Try again", () => next(practice)));
      throw error;
    });
    if (asked !== latest) return;
    const answer = async (/** @type {number} */ choice) => {
      const result = await api("answer", { id, choice });
      if (asked === latest) reveal(result);
    };
    const options = question.options.map((label, index) => h("li", {}, keyed("ABCD"[index], label, () => answer(index))));
    const hadFocus = document.activeElement === document.body;
    fill(left, questionFelt(question));
    fill(right, heading(question), h("p", { tabindex: -1 }, question.text), h("ul", { class: "options" }, options), share(question));
    if (hadFocus) right.querySelector("p")?.focus({ preventScroll: true });
  }

  /** @param {Question} question */
  const share = (question) => h("p", { class: "muted" },
    question.subject.startsWith("solved") ? "Graded by the solver. " : "Graded by the topic's rule. ",
    h("a", { href: drillLink(question) }, "Link to this drill"));

  /** @param {Answer} answer */
  function reveal(answer) {
    const { question, solution: { notes, strategy }, grade } = answer;
    const button = keyed("N", "Next drill", () => (scrollTo(0, 0), next(practice)), "primary");
    fill(right, heading(question), h("p", { class: "muted" }, question.text),
      h("div", { class: "row spread" }, h("h2", { class: `verdict ${grade}` }, VERDICTS[grade]), button),
      notes.length > 0 && h("p", {}, notes[0]), gradedOptions(answer), notes.length > 1 && h("p", { class: "muted" }, notes.slice(1).join(" ")), share(question));
    if (strategy) (innerWidth > 860 ? left : right).append(strategyGrid(strategy, question));
    button.focus();
  }

  await next(linked.seed ? linked : practice);
}
