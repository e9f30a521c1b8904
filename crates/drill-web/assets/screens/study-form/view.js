// Draws the form of a study's spot.
import { fill, h } from "../../shell/dom.js";
import { causeOf, failure } from "../../shell/errors.js";
import { bb, cardCode, positionName } from "../../shell/words.js";
import { DECK, cardGrid } from "../../widgets/card-grid.js";
import { NOTATION, field, instead } from "../../widgets/fields.js";
import { matchupFields } from "../../widgets/matchup-fields.js";
import { PAINTING_HELP } from "../../widgets/paint-grid.js";
import { folded, muted } from "../../widgets/parts.js";
import { rangeEditor } from "./range-editor.js";
import { cardsOn, dealFlop, edit, rangeNames, toggleCard } from "./state.js";

/** @import {StudyStart} from "../../../types/replies.js" */
/** @import {StudySpot} from "../../../types/requests.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {FormState} from "./state.js" */

/**
 * @typedef {object} FormActions
 * @property {(changes: StudySpot) => void} changeMatchup
 * @property {(changes: StudySpot) => void} typeRange It is not looked up until it is set.
 * @property {(changes: StudySpot) => void} setRange With no text, the chart's range is wanted again.
 * @property {() => void} solve
 * @property {?() => void} back
 */

const SIZES = /** @type {const} */ ([
  ["flop_bets", "Flop bets, % of the pot", "33,70"],
  ["turn_bets", "Turn bets", "50,125"],
  ["river_bets", "River bets", "33,75,150"],
  ["raises", "Raises", "3x"],
]);
const RAKE = /** @type {const} */ ([
  ["rake", "Rake, %"],
  ["rake_cap", "Rake cap, BB"],
]);

/** @param {Store<FormState>} store */
function boardPicker(store) {
  const deck = DECK.map(cardCode);
  const typed = h("input", { value: store.state.draft.board ?? "", placeholder: "Js8s3d", ...NOTATION });
  const grid = cardGrid("Board cards", (card) => ({
    props: { onclick: () => store.change(toggleCard, cardCode(card)) },
  }));
  const deal = () => store.change(dealFlop, deck, Math.random);
  const random = h("button", { type: "button", onclick: deal }, "Random flop");
  const clear = h("button", { type: "button", onclick: () => store.change(edit, { board: "" }) }, "Clear");
  typed.oninput = () => store.change(edit, { board: typed.value });
  store.watch(["draft"], ({ draft }) => {
    const board = draft.board ?? "";
    if (typed.value !== board) typed.value = board;
    deck.forEach((card, place) => (grid.children[place].ariaPressed = String(cardsOn(board).includes(card))));
  });
  return h("div.stack", h("div.row", h("label.board", "Board", typed), random, clear), grid);
}

/** @type {(start: StudyStart, draft: StudySpot) => HTMLElement} */
const drawStory = ({ story, pot, behind, big_blind: blind }, { oop, middle, ip, stakes }) =>
  muted(
    story ?? "The link has set the pot; a change of seats, pot or stack replaces it.",
    ` The pot is ${bb(pot, blind)}, with ${bb(behind, blind)} behind.`,
    stakes && " The hand's prizes or bounties count for as long as this pot does.",
    (oop || middle || ip) &&
      " The ranges that were typed or linked stay; under Ranges, “Use the preflop range” replaces one.",
  );

/** @type {(store: Store<FormState>, actions: FormActions) => HTMLElement} */
function rangesPart(store, actions) {
  const columns = h("div.columns.even");
  const problem = h("div");
  const help = muted(PAINTING_HELP, " Or paste a range as text.");
  const part = folded("Ranges", h("div.stack", help, columns, problem));
  /** @type {ReturnType<typeof rangeEditor>[]} */
  let editors = [];
  store.onChange(["lookup"], ({ lookup: { reply }, draft }) => {
    if (!reply) return;
    const { ranges } = reply.start;
    const names = rangeNames(ranges.length);
    if (editors.length !== names.length) {
      editors = names.map((name, place) => rangeEditor(name, ranges[place], actions));
      columns.replaceChildren(...editors.map((editor) => editor.element));
    }
    editors.forEach((editor, place) => editor.show(ranges[place], reply.fault ? draft[names[place]] : null));
    if (!reply.fault) return fill(problem);
    const seats = ranges.map(({ position }) => positionName(position));
    const cause = causeOf(reply.fault)
      .replace("the first player", seats[0])
      .replace("the middle player", seats[1])
      .replace("the last player", seats[seats.length - 1]);
    fill(problem, failure(cause));
    part.open = true;
    problem.scrollIntoView({ block: "nearest" });
  });
  return part;
}

/** @param {Store<FormState>} store */
function sizesPart(store) {
  const { draft } = store.state;
  const sizes = SIZES.map(([name, label, placeholder]) =>
    field(label, { value: draft[name], placeholder, autocapitalize: "off" }, ({ value }) =>
      store.change(edit, { [name]: value }),
    ),
  );
  const rake = RAKE.map(([name, label]) =>
    field(label, { type: "number", step: "any", min: 0, value: draft[name], placeholder: "None" }, (input) =>
      store.change(edit, { [name]: input.value ? input.valueAsNumber : undefined }),
    ),
  );
  const blanks =
    "Where a field is blank, a street has the sizes shown when it is solved, and a bet of 75% while an earlier one is. Three players have 40, 66 and 33,75, and a size more takes about twice as long.";
  return folded("Sizes and rake", h("div.matchup", sizes, rake), muted(blanks));
}

/** @type {(store: Store<FormState>, actions: FormActions) => HTMLElement} */
export function drawSpotForm(store, actions) {
  const { changeMatchup, solve, back } = actions;
  const story = h("div", { role: "status" });
  store.onChange(["lookup"], ({ lookup: { reply, error }, draft }) =>
    fill(story, reply ? drawStory(reply.start, draft) : failure(error)),
  );
  return h(
    "form.panel.spot-form",
    { "aria-label": "Spot", onsubmit: instead(solve) },
    h("h2", "Choose a spot"),
    h("div.matchup", Object.values(matchupFields(store.state.draft, changeMatchup, false))),
    story,
    boardPicker(store),
    rangesPart(store, actions),
    sizesPart(store),
    h(
      "div.row",
      h("button.primary", "Solve"),
      back && h("button", { type: "button", onclick: back }, "Back to the study"),
    ),
  );
}
