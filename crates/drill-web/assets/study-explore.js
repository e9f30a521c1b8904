// Walks the tree of a spot, by action and by card.
import { addPlace, addressOf, keepPlace } from "./address.js";
import { STATUS, hasStatus } from "./api.js";
import { actionColours } from "./colours.js";
import { copyLink } from "./copy-link.js";
import { bb, fill, h, keyed, percent } from "./dom.js";
import { failure } from "./errors.js";
import { drawCards } from "./felt.js";
import { OPTION_KEYS } from "./input.js";
import { comboText } from "./solution.js";
import { drillStudy } from "./study-drill.js";
import { spotForm } from "./study-form.js";
import { readStudy, studyAddress } from "./study-link.js";
import { lockForm, lockNotice } from "./study-locks.js";
import { groupsPanel, methodPanel, nextCardsPanel, playersTable, seatNames } from "./study-panels.js";
import { solveWithProgress } from "./study-solving.js";
import { strategyPanel } from "./study-strategy.js";

/** @import {StudyDecision, StudyView} from "../types/replies.js" */
/** @import {DrillPlace} from "./study-drill.js" */
/** @import {StudySpot} from "../types/requests.js" */

/** @type {Record<number, string>} By the cards on the board. */
const STREETS = { 3: "flop", 4: "turn", 5: "river" };

/** @param {StudyDecision} decision */
const lockText = ({ is_locked: isHeld, has_own_lock: isLocked }) =>
  isLocked ? ", locked" : isHeld ? ", held for a later lock" : "";

/**
 * The rest of the hand that was really played, while the line keeps to it.
 * @param {StudySpot} spot
 * @param {string} line
 */
function playedAfter(spot, line) {
  const steps = (/** @type {?string=} */ text) => (text ? text.split(", ") : []);
  const real = [...steps(spot.line), ...steps(spot.played)];
  const isOnTheLine = spot.hand && steps(line).every((step, place) => step === real[place]);
  return (isOnTheLine && real.slice(steps(line).length).join(", ")) || undefined;
}

/**
 * @param {StudyDecision} decision
 * @param {(line: string) => unknown} go
 */
function actionButtons({ actions }, go) {
  const colours = actionColours(actions);
  const items = actions.map(({ label, line, frequency, unlocked_frequency: before }, place) => {
    const button = keyed(OPTION_KEYS[place] ?? "", label, () => go(line), "study-action");
    button.style.setProperty("--mix", colours[place]);
    button.append(
      h("b", {}, percent(frequency), before !== null && h("small", {}, ` ${percent(before)} unlocked`)),
    );
    return h("li", {}, button);
  });
  return h("ul", { class: "options" }, items);
}

/**
 * @param {StudyView} view
 * @param {(line: string) => unknown} go
 */
const pathButtons = ({ path }, go) =>
  h(
    "div",
    { class: "row path", role: "group", "aria-label": "The line so far" },
    path.map(({ label, line, is_cards: isCards }, place) =>
      h(
        "button",
        {
          class: isCards && "street",
          "aria-current": place === path.length - 1 && "step",
          onclick: () => go(line),
        },
        isCards ? comboText(label) : label,
      ),
    ),
  );

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params With none, the spot that this tab last studied.
 * @param {AbortSignal} leaving
 */
export async function showExplorer(root, params, leaving) {
  const status = h("div", { class: "study-status", role: "status" });
  const body = h("div", { class: "stack" });
  const first = params.size > 0 ? params : new URLSearchParams(sessionStorage.getItem("study") ?? "");
  /** @type {StudySpot} */
  let spot = readStudy(first);
  /** @type {?StudyView} */
  let view = null;
  let solve = new AbortController();

  function stopSolving() {
    solve.abort();
    solve = new AbortController();
    body.ariaBusy = null;
    fill(status);
  }

  /** @param {?string} firstPot As `spotForm` takes it. */
  function showForm(firstPot = null) {
    stopSolving();
    /** @type {(draft: StudySpot, pot: string) => void} */
    const onEdit = (draft, pot) => remember(keepPlace, studyAddress(draft, { form: pot }));
    if (view) addPlace(root, studyAddress(spot, { form: "open" }));
    const form = spotForm(spot, firstPot, { onEdit, onSolve: (wanted) => load(wanted) });
    if (view)
      form.lastElementChild?.append(
        h("button", { type: "button", onclick: backToTheTree }, "Back to the study"),
      );
    fill(body, form);
  }

  /**
   * @param {(owner: Node, address: string) => void} place
   * @param {string} address
   */
  function remember(place, address) {
    if (root.isConnected) sessionStorage.setItem("study", address.split("?")[1]);
    place(root, address);
  }

  function backToTheTree() {
    stopSolving();
    remember(addPlace, studyAddress(spot));
    draw();
  }

  /** @param {DrillPlace} start */
  function drill(start) {
    if (!view) return;
    stopSolving();
    /** @type {(place: DrillPlace) => void} */
    const onPlace = (place) => remember(keepPlace, studyAddress(spot, place));
    drillStudy(body, { spot, view, start }, { onPlace, onLeave: backToTheTree }, leaving);
  }

  /**
   * @param {StudySpot} wanted What is in sight stays until it has been solved.
   * @param {(owner: Node, address: string) => void} place
   */
  async function load(wanted, place = addPlace) {
    stopSolving();
    const signal = AbortSignal.any([leaving, solve.signal]);
    const cancel = () => (body.firstChild ? stopSolving() : showForm());
    body.ariaBusy = "true";
    try {
      view = await solveWithProgress(wanted, status, signal, cancel);
      spot = { ...wanted, line: view.line };
      remember(place, studyAddress(spot));
      draw();
    } catch (error) {
      if (signal.aborted) return;
      if (!body.firstChild) showForm();
      const retry = hasStatus(error, STATUS.badRequest)
        ? []
        : [h("button", { onclick: () => load(wanted) }, "Try again")];
      fill(
        status,
        h(
          "div",
          { class: "panel" },
          failure(error, ...retry, h("button", { onclick: () => fill(status) }, "Dismiss")),
        ),
      );
      status.scrollIntoView({ block: "nearest" });
    }
    body.ariaBusy = null;
  }

  function draw() {
    if (!view) return;
    const shown = view;
    const { decision, board, pot, big_blind: blind, outcome, warning } = shown;
    const go = (/** @type {string} */ line) => load({ ...spot, line, played: playedAfter(spot, line) });
    const setLocks = (/** @type {string} */ locks) => load({ ...spot, locks });
    const startDrill = () => (addPlace(root, studyAddress(spot, { drill: "new" })), drill({}));
    const seat = decision && seatNames(shown)[decision.player];
    const title = h(
      "h2",
      { tabindex: -1 },
      seat ? `${seat} to act${lockText(decision)}` : (outcome ?? "The street is over"),
    );
    const cards = nextCardsPanel(shown, go);
    const wasAtTheForm = body.querySelector(".spot-form, .question");
    const tools = h(
      "div",
      { class: "row" },
      decision &&
        (decision.is_locked
          ? h("span", { class: "muted" }, "A decision that is locked or held cannot be drilled.")
          : h("button", { class: "primary", onclick: startDrill }, "Drill this spot")),
      h("button", { onclick: () => showForm() }, "Change the spot"),
      shown.has_quick_flop &&
        h("button", { onclick: () => load({ ...spot, full: true }) }, "Solve the flop in full"),
    );
    const node = h(
      "section",
      { class: "panel node" },
      h(
        "div",
        { class: "row spread" },
        drawCards(board),
        h("strong", {}, `Pot ${bb(pot, blind)}`),
        h(
          "span",
          { class: "tag" },
          shown.has_quick_flop && board.length === 3
            ? "quick solve"
            : `${STREETS[board.length]} solved in full`,
        ),
      ),
      title,
      warning && h("p", { class: "caution" }, warning),
      decision && actionButtons(decision, go),
      lockNotice(shown, setLocks),
      playersTable(shown),
      decision && lockForm(shown, decision, setLocks),
      tools,
      h("p", { class: "muted" }, copyLink(studyAddress(spot), "Link to this spot")),
    );
    fill(
      body,
      pathButtons(shown, go),
      h(
        "div",
        { class: "columns study" },
        node,
        h("div", { class: "stack main" }, seat && strategyPanel(decision, seat), cards),
        h("div", { class: "stack aside" }, groupsPanel(shown), methodPanel(shown)),
      ),
    );
    if (wasAtTheForm) scrollTo(0, 0);
    (!decision && cards ? cards.querySelector("h2") : title)?.focus();
  }

  fill(root, status, body);
  if (!spot.board || first.has("form")) return showForm(first.get("form"));
  remember(keepPlace, addressOf("study", first));
  await load(spot, keepPlace);
  const seed = first.get("drill");
  const choice = first.has("choice") ? Number(first.get("choice")) : undefined;
  if (seed) drill(/^\d+$/.test(seed) ? { drill: seed, choice } : {});
}
