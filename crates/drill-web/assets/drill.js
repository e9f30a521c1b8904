// The drill screen: a question, an answer, and the next one.
import { addressOf, keepPlace } from "./address.js";
import { RequestError, STATUS, api, request } from "./api.js";
import { fill, h, keyed } from "./dom.js";
import { LEVELS, closePickers, filterRow } from "./drill-filters.js";
import { copyLink } from "./copy-link.js";
import { chosenBy, drillLink, readLink } from "./drill-link.js";
import { failure } from "./errors.js";
import { questionFelt } from "./felt.js";
import { OPTION_KEYS, bringIntoReach } from "./input.js";
import { NO_FILTERS, isSameName, profile, saveFilters, savedFilters } from "./profile.js";
import { followRename } from "./profile-picker.js";
import { GRADERS, gradedOptions, solutionGrids } from "./solution.js";
import { hasFilters, solving, spotPicker } from "./spot-filters.js";
import { studyLink } from "./study-link.js";
import { GRADES } from "./verdict.js";

/** @import {Answer, Prompt, Question, SubjectEntry} from "../types/replies.js" */
/** @import {Practice} from "./drill-link.js" */
/** @import {NextRequest, SpotFilters} from "../types/requests.js" */

/** The parameters that hold the place, and are no part of a link's choice. */
const PLACE = ["now", "answered", "by"];
/** No drill has this option, so sending it can store nothing. */
const NO_CHOICE = 255;
const TWO_COLUMNS = matchMedia("(min-width: 861px)");

/**
 * @param {Practice} wanted
 */
async function deal(wanted) {
  await followRename();
  const level = wanted.difficulty && LEVELS[wanted.difficulty.toLowerCase()];
  const difficulty = /** @type {NextRequest["difficulty"]} */ (level);
  return api("POST next", { ...wanted, difficulty, profile: profile() });
}

/**
 * A server that has restarted has forgotten the drill. Its seed deals it again, and the answer goes to that.
 * @param {Prompt} prompt
 * @param {number} choice
 * @returns {Promise<Answer>}
 */
async function submit(prompt, choice) {
  try {
    return await api("POST answer", { id: prompt.id, choice });
  } catch (error) {
    if (!(error instanceof RequestError && error.status === STATUS.notFound)) throw error;
    const { subject, difficulty, seed, dealing = null, spot, setting } = prompt.question;
    const again = await deal({
      subjects: [subject],
      street: null,
      difficulty,
      seed,
      dealing,
      spot: spot ?? {},
      setting,
    });
    if (JSON.stringify(again.question) !== JSON.stringify(prompt.question)) throw error;
    prompt.id = again.id;
    return api("POST answer", { id: prompt.id, choice });
  }
}

/** @param {string} subject */
const isSolved = (subject) => subject.startsWith("solved");

/** @param {string} subject Such a drill has no difficulty of its own. */
const isOwnMistake = (subject) => subject.startsWith("my-");

/** @param {Practice} wanted */
function waiting({ subjects, spot }) {
  const maySolve = hasFilters(spot) || (subjects.length > 0 && subjects.every(isSolved));
  return maySolve ? solving() : h("p", { class: "muted" }, "Dealing…");
}

/**
 * Whether the chosen topics and street leave any solved spot to deal.
 * @param {Practice} wanted
 * @param {SubjectEntry[]} subjects
 */
const allowsSpots = (wanted, subjects) =>
  subjects.some(
    ({ subject, street }) =>
      isSolved(subject) &&
      (wanted.subjects.length === 0 || wanted.subjects.includes(subject)) &&
      (!wanted.street || wanted.street === street),
  );

/**
 * Drops the topics or the street, or both, where they would keep every solved spot from being dealt.
 * @param {Practice} wanted
 * @param {SubjectEntry[]} subjects
 * @returns {Practice}
 */
function makeRoomForSpots(wanted, subjects) {
  const choices = [wanted, { ...wanted, subjects: [] }, { ...wanted, street: null }];
  return choices.find((it) => allowsSpots(it, subjects)) ?? { ...wanted, subjects: [], street: null };
}

/** @param {Question} question */
const heading = (question) =>
  h(
    "div",
    { class: "row spread" },
    h("h1", {}, question.title),
    !isOwnMistake(question.subject) && h("span", { class: "tag" }, question.difficulty),
  );

/**
 * With `subject`, `difficulty` and `seed` in the link, that drill comes first. With no seed they are this visit's filters.
 * @param {HTMLElement} root
 * @param {URLSearchParams} params Beside the link's own, `now` is the link to the drill in sight, and `answered` its ID.
 */
export async function showDrills(root, params) {
  const subjects = await api("GET subjects", { with_own: true });
  if (!root.isConnected) return;
  const resumed = readLink(new URLSearchParams(params.get("now") ?? ""), subjects);
  const answered = isSameName(params.get("by") ?? "", profile()) && params.get("answered");
  const hasMovedOn = params.has("answered") && !answered;
  PLACE.forEach((name) => params.delete(name));
  const linked = readLink(params, subjects);
  const filterBar = h("div");
  const left = h("div", { class: "stack" });
  const right = h("section", { class: "panel question", "aria-live": "polite" });
  /** @type {Practice} */
  let practice = chosenBy(linked) ? linked : savedFilters();
  let latest = 0;
  const spots = spotPicker(trySpots, () => change({ spot: {} }));

  const nextButton = () => keyed("N", "Next drill", next, "primary");
  const leaveLinkButton = () => h("button", { onclick: () => reset(savedFilters()) }, "Back to my filters");
  const drawFilters = () => fill(filterBar, filterRow(practice, subjects, spots.element, change));

  /**
   * @param {?Question} question The drill in sight.
   * @param {string} [id] Its ID, once it is answered.
   */
  function remember(question, id) {
    const state = new URLSearchParams(practice === linked ? params : "");
    if (question) state.set("now", drillLink(question).split("?")[1]);
    if (id) state.set("answered", id);
    if (id) state.set("by", profile());
    keepPlace(root, addressOf("drill", state));
  }

  /** @param {Partial<Practice>} changes A link's skill ends with any of them. */
  const changed = (changes) => ({ ...practice, key: null, leak: null, setting: null, ...changes });

  /** @param {Partial<Practice>} changes */
  function change(changes) {
    choose(changed(changes));
  }

  /**
   * The drill in sight and the saved filters stay until the new ones have dealt a drill.
   * @param {SpotFilters} spot
   */
  async function trySpots(spot) {
    const wanted = hasFilters(spot) ? makeRoomForSpots(changed({ spot }), subjects) : changed({ spot });
    const before = latest;
    const prompt = await deal(wanted);
    if (before !== latest || !root.isConnected) return null;
    return () => {
      latest++;
      saveFilters(wanted);
      practice = wanted;
      drawFilters();
      left.ariaBusy = null;
      showQuestion(prompt, wanted);
    };
  }

  /**
   * A linked spot shows the filters that dealt it, in place of the player's own.
   * @param {Practice} wanted
   * @param {boolean} isSpot Whether the drill is a solved spot.
   */
  function showSpotFilters(wanted, isSpot) {
    spots.show(isSpot ? wanted.spot : practice.spot, isSpot);
  }

  /** @param {Practice} filters */
  function choose(filters) {
    saveFilters(filters);
    practice = filters;
    next();
  }

  /** @param {Practice} filters */
  function reset(filters) {
    choose(filters);
    drawFilters();
  }

  function next() {
    remember(null);
    scrollTo(0, 0);
    return ask(practice);
  }

  /** @param {Practice} wanted */
  async function ask(wanted) {
    const asked = ++latest;
    left.ariaBusy = "true";
    const canBeSpot = allowsSpots(wanted, subjects);
    const asking = canBeSpot ? wanted : { ...wanted, spot: {} };
    showSpotFilters(wanted, canBeSpot);
    fill(right, waiting(asking));
    try {
      const prompt = await deal(asking);
      if (asked === latest) showQuestion(prompt, wanted);
    } catch (error) {
      if (asked !== latest) return;
      fill(left);
      fill(right, failure(error, ...waysOn(error, wanted)));
    }
    if (asked === latest) left.ariaBusy = null;
  }

  /**
   * @param {unknown} error Why nothing was dealt.
   * @param {Practice} wanted
   */
  function waysOn(error, wanted) {
    const isFinal = error instanceof RequestError && error.isFinal;
    if (wanted.seed)
      return isFinal
        ? [nextButton()]
        : [h("button", { onclick: () => ask(wanted) }, "Try again"), nextButton()];
    if (!isFinal) return [keyed("N", "Try again", next, "primary")];
    if (wanted === linked) return [leaveLinkButton()];
    if (hasFilters(wanted.spot) && allowsSpots(wanted, subjects))
      return [h("button", { onclick: () => change({ spot: {} }) }, "Clear the spot filters")];
    return [h("button", { onclick: () => reset(NO_FILTERS) }, "Clear the filters")];
  }

  /** @param {Question} question */
  const footer = (question) =>
    h(
      "div",
      { class: "stack" },
      h(
        "p",
        { class: "muted" },
        `Graded by ${GRADERS[question.basis ?? "rule"]}. `,
        copyLink(drillLink(question), "Link to this drill"),
      ),
      practice === linked &&
        h("div", { class: "row spread muted" }, `A link chose ${chosenBy(linked)}.`, leaveLinkButton()),
    );

  /**
   * @param {Prompt} prompt
   * @param {Practice} wanted What dealt it.
   */
  function showQuestion(prompt, wanted) {
    const { question } = prompt;
    remember(question);
    showSpotFilters(wanted, isSolved(question.subject));
    const problem = h("div", { hidden: true });
    let isWaiting = false;

    /** @param {number} choice */
    async function answer(choice) {
      if (isWaiting) return;
      isWaiting = true;
      options.ariaBusy = "true";
      try {
        const result = await submit(prompt, choice);
        if (options.isConnected) reveal(result, prompt.id);
      } catch (error) {
        fill(
          problem,
          failure(error, h("button", { onclick: () => answer(choice) }, "Try again"), nextButton()),
        ).hidden = false;
      }
      options.ariaBusy = null;
      isWaiting = false;
    }

    const options = h(
      "ul",
      { class: "options" },
      question.options.map((label, index) =>
        h(
          "li",
          {},
          keyed(OPTION_KEYS[index], label, () => answer(index)),
        ),
      ),
    );
    const text = h("p", { tabindex: -1 }, question.text);
    fill(left, questionFelt(question));
    fill(right, heading(question), text, h("div", { class: "stack" }, problem, options), footer(question));
    bringIntoReach(options, left);
    if (document.activeElement === document.body) text.focus({ preventScroll: true });
  }

  /**
   * @param {Answer} answer
   * @param {string} id Its drill's.
   */
  function reveal(answer, id) {
    const { question, solution, grade } = answer;
    const { notes } = solution;
    const button = nextButton();
    remember(question, id);
    fill(
      right,
      heading(question),
      h("p", { class: "muted" }, question.text),
      h(
        "div",
        { class: "row spread in-reach outcome" },
        h("h2", { class: `verdict ${grade}` }, GRADES[grade]),
        button,
      ),
      notes.length > 0 && h("p", {}, notes[0]),
      gradedOptions(answer),
      studyLink(solution),
      notes.length > 1 && h("p", { class: "muted" }, notes.slice(1).join(" ")),
      footer(question),
    );
    (TWO_COLUMNS.matches ? left : right).append(...solutionGrids(solution));
    button.focus({ preventScroll: true });
  }

  /** @param {string} id A drill that has been answered gives that answer again, whatever the choice. */
  async function showAnswered(id) {
    const answer = await request("POST answer", { id, choice: NO_CHOICE }).catch(() => null);
    if (!answer) return next();
    showSpotFilters(practice, false);
    fill(left, questionFelt(answer.question));
    reveal(answer, id);
  }

  drawFilters();
  fill(root, filterBar, h("div", { class: "columns", onclick: () => closePickers(filterBar) }, left, right));
  const first = [resumed, linked].find(({ seed }) => seed && !hasMovedOn);
  await (answered ? showAnswered(answered) : first ? ask(first) : next());
}
