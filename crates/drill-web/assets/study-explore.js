// Walks the tree of a spot, by action and by card.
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
/** @import {StudySpot} from "../types/requests.js" */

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
      h("b", {}, percent(frequency), before !== null && h("small", {}, ` was ${percent(before)}`)),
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
  /** @type {StudySpot} */
  let spot = readStudy(params.size > 0 ? params : new URLSearchParams(sessionStorage.getItem("study") ?? ""));
  /** @type {?StudyView} */
  let view = null;
  let solve = new AbortController();

  function stopSolving() {
    solve.abort();
    solve = new AbortController();
    body.ariaBusy = null;
    fill(status);
  }

  function showForm() {
    stopSolving();
    const form = spotForm(spot, load);
    if (view)
      form.lastElementChild?.append(
        h("button", { type: "button", onclick: () => (stopSolving(), draw()) }, "Back to the study"),
      );
    fill(body, form);
  }

  function remember() {
    const address = studyAddress(spot);
    sessionStorage.setItem("study", address.split("?")[1]);
    history.replaceState(null, "", address);
  }

  /** @param {StudySpot} wanted What is in sight stays until it has been solved. */
  async function load(wanted) {
    stopSolving();
    const signal = AbortSignal.any([leaving, solve.signal]);
    const cancel = () => (body.firstChild ? stopSolving() : showForm());
    body.ariaBusy = "true";
    try {
      view = await solveWithProgress(wanted, status, signal, cancel);
      spot = { ...wanted, line: view.line };
      remember();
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
    }
    body.ariaBusy = null;
  }

  function draw() {
    if (!view) return;
    const shown = view;
    const { decision, board, pot, big_blind: blind, outcome, warning } = shown;
    const go = (/** @type {string} */ line) => load({ ...spot, line });
    const setLocks = (/** @type {string} */ locks) => load({ ...spot, locks });
    const drill = () => (stopSolving(), drillStudy(body, { spot, view: shown }, draw, leaving));
    const seat = decision && seatNames(shown)[decision.player];
    const title = h(
      "h2",
      { tabindex: -1 },
      seat ? `${seat} to act${decision.is_locked ? ", locked" : ""}` : (outcome ?? "The street is over"),
    );
    const cards = nextCardsPanel(shown, go);
    const wasAtTheForm = body.querySelector(".spot-form, .question");
    const tools = h(
      "div",
      { class: "row" },
      decision &&
        (decision.is_locked
          ? h("span", { class: "muted" }, "A locked decision cannot be drilled.")
          : h("button", { class: "primary", onclick: drill }, "Drill this spot")),
      h("button", { onclick: showForm }, "Change the spot"),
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
          shown.has_quick_flop && board.length === 3 ? "quick solve" : "full solve",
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
  if (!spot.board) return showForm();
  remember();
  await load(spot);
}
