// Draws one node of a study's tree.
import { solveStatus } from "../../widgets/solving.js";
import { fill, h } from "../../shell/dom.js";
import { OPTION_KEYS } from "../../shell/input.js";
import { studyAddress } from "../../shell/study-link.js";
import { bb, percent, stepText } from "../../shell/words.js";
import { actionColours } from "../../widgets/colours.js";
import { copyLink } from "../../widgets/copy-link.js";
import { drawCards } from "../../widgets/felt.js";
import { keyed } from "../../widgets/fields.js";
import { listItems, muted } from "../../widgets/parts.js";
import { reportAddress } from "../report/state.js";
import { lockForm, lockNotice, readForm } from "./locks.js";
import { groupsPanel, methodPanel, nextCardsPanel, playersTable, seatNames } from "./panels.js";
import { along } from "./state.js";
import { strategyPanel } from "./strategy.js";

/** @import {StudyDecision, StudyView} from "../../../types/replies.js" */
/** @import {ReportScope, StudySpot} from "../../../types/requests.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {StudyState} from "./state.js" */
/** @import {SolveProgress} from "../../../types/replies.js" */

const WITH_STAKES =
  "These EVs count the hand's prizes or bounties. A chip is then worth more or less than its average, so they need not add up to the pot.";

/** @param {SolveProgress} progress */
function describeProgress({ street, iterations, exploitability, target, share }) {
  const reached =
    exploitability === null
      ? ""
      : ` It is within ${exploitability.toFixed(1)}% of the pot, and stops at ${target}%.`;
  const stage = iterations > 0 ? `iteration ${iterations}` : "a rough start";
  return { text: `Solving the ${street}: ${stage}.${reached}`, share };
}

/**
 * @typedef {object} StudyActions
 * @property {(spot: StudySpot) => void} load
 * @property {() => void} cancel
 * @property {() => void} showForm
 * @property {() => void} startDrill
 */

/** @type {Record<number, string>} By the cards on the board. */
const STREETS = { 3: "flop", 4: "turn", 5: "river" };

/** @param {StudyDecision} decision */
const lockText = ({ is_locked: isHeld, has_own_lock: isLocked }) =>
  isLocked ? ", locked" : isHeld ? ", held for a later lock" : "";

/** @type {(decision: StudyDecision, go: (line: string) => void) => HTMLElement} */
function actionButtons({ actions }, go) {
  const colours = actionColours(actions);
  const buttons = actions.map(({ label, line, frequency, unlocked_frequency: before }, place) => {
    const button = keyed(OPTION_KEYS[place] ?? "", label, () => go(line), {
      class: "study-action",
      "--mix": colours[place],
    });
    button.append(h("b", percent(frequency), before !== null && h("small", ` ${percent(before)} unlocked`)));
    return button;
  });
  return h("ul.options", listItems(buttons));
}

/** @type {(view: StudyView, go: (line: string) => void) => HTMLElement} */
function pathButtons({ path }, go) {
  const buttons = path.map((step) => {
    const marks = { class: step.is_cards && "street", "aria-current": step === path.at(-1) && "step" };
    return h("button", { ...marks, onclick: () => go(step.line) }, stepText(step));
  });
  return h("div.row.path", { role: "group", "aria-label": "The line so far" }, buttons);
}

/** @param {StudyView} view */
function boardRow({ board, pot, big_blind: blind, has_quick_flop: isQuick }) {
  const street = STREETS[board.length];
  const method = isQuick && street === "flop" ? "quick solve" : `${street} solved in full`;
  return h("div.row.spread", drawCards(board), h("strong", `Pot ${bb(pot, blind)}`), h("span.tag", method));
}

/** @type {(spot: StudySpot, view: StudyView, actions: StudyActions) => HTMLElement} */
function tools(spot, { decision, has_quick_flop: isQuick }, { load, showForm, startDrill }) {
  const drill = decision?.is_locked
    ? h("span.muted", "A decision that is locked or held cannot be drilled.")
    : h("button.primary", { onclick: startDrill }, "Drill this spot");
  return h(
    "div.row",
    decision && drill,
    h("button", { onclick: showForm }, "Change the spot"),
    isQuick &&
      !spot.third &&
      h("button", { onclick: () => load({ ...spot, full: true }) }, "Solve the flop in full"),
  );
}

/** @type {(studied: StudySpot, view: StudyView) => HTMLElement} */
function reportLinks(studied, { decision, board, next_cards: nextCards, path, warning }) {
  const spot = { ...studied, hand: null, played: null };
  /** @type {(label: string, over: ReportScope) => HTMLElement} */
  const link = (label, over) =>
    h("a.button", { href: reportAddress({ spot, over, rules: over === "spot" }) }, label);
  const hasDealtACard = path.slice(1).some((step) => step.is_cards);
  const onCards = decision ? hasDealtACard && board.length : nextCards.length > 0 && board.length + 1;
  return h(
    "div.row",
    decision && !warning && link("Make a rule of it", "spot"),
    decision && STREETS[board.length] === "flop" && link("Report on all flops", "flops"),
    onCards !== false && link(`Report on each ${STREETS[onCards]}`, "cards"),
  );
}

/** @type {(spot: StudySpot, view: StudyView, actions: StudyActions) => {parts: Content, start: ?HTMLElement}} */
function drawNode(spot, view, actions) {
  const { decision, outcome, warning } = view;
  const go = (/** @type {string} */ line) => actions.load(along(spot, line));
  const setLocks = (/** @type {string} */ locks) => actions.load({ ...spot, locks });
  const seat = decision && seatNames(view)[decision.player];
  const title = h(
    "h2",
    { tabindex: -1 },
    seat ? `${seat} to act${lockText(decision)}` : (outcome ?? "The street is over"),
  );
  const cards = nextCardsPanel(view, go);
  const node = h(
    "section.panel.node",
    boardRow(view),
    title,
    warning && h("p.caution", warning),
    decision && actionButtons(decision, go),
    lockNotice(view, setLocks, () =>
      actions.load({ ...spot, locks: "", read: undefined, read_seat: undefined }),
    ),
    playersTable(view),
    spot.stakes && muted(WITH_STAKES),
    decision && lockForm(view, decision, setLocks),
    decision && readForm(view, decision, (read, seat) => actions.load({ ...spot, read, read_seat: seat })),
    tools(spot, view, actions),
    reportLinks(spot, view),
    muted(copyLink(studyAddress(spot), "Link to this spot")),
  );
  const main = h("div.stack.main", seat && strategyPanel(decision, seat), cards);
  const aside = h("div.stack.aside", groupsPanel(view), methodPanel(view));
  const parts = [pathButtons(view, go), h("div.columns.study", node, main, aside)];
  return { parts, start: !decision && cards ? cards.querySelector("h2") : title };
}

/** @type {(root: HTMLElement, store: Store<StudyState>, actions: StudyActions) => HTMLElement} Gives the pages' root. */
export function drawStudy(root, store, actions) {
  const body = h("div.stack");
  fill(root, solveStatus(store, actions, describeProgress), body);
  store.onChange(["isSolving"], ({ isSolving }) => (body.ariaBusy = isSolving ? "true" : null));
  store.onChange(["page", "view"], ({ page, spot, view }, before) => {
    if (page !== "tree" || !view) return;
    const { parts, start } = drawNode(spot, view, actions);
    fill(body, parts);
    if (before.page === "form" || before.page === "drill") scrollTo(0, 0);
    start?.focus();
  });
  return body;
}
