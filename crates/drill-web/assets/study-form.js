// The form that builds a spot: seats, line, stack, board, ranges, sizes and rake.
import { request } from "./api.js";
import { cardCode, cardGrid } from "./card-grid.js";
import { confirm } from "./confirm.js";
import { bb, fill, h } from "./dom.js";
import { causeOf, failure } from "./errors.js";
import { positionName } from "./felt.js";
import { matchupFields } from "./matchup-fields.js";
import { PAINTING_HELP } from "./paint-grid.js";
import { rangeEditor } from "./study-range.js";

/** @import {StudySpot} from "../types/requests.js" */

const FLOP = 3;
const RIVER = 5;
/** A stroke of paint is sent once it has paused this long. */
const PAUSE_MS = 250;
/** What a played hand's link gives, and a new matchup replaces. */
const FROM_THE_MATCHUP = {
  pot: undefined,
  behind: undefined,
  big_blind: undefined,
  hand: undefined,
};
/** A line and its locks hold through a change of any other field. */
const THE_POT = /** @type {const} */ (["seat", "versus", "pot_type", "players", "stack", "board", "pot"]);
/** As the server's refusals call them. */
const PLAYERS = ["the first player", "the second player"];
const POSTFLOP_ORDER = ["SB", "BB", "UTG", "UTG1", "UTG2", "LJ", "HJ", "CO", "BTN"];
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

/**
 * @param {string} first
 * @param {(board: string) => unknown} onChange
 */
function boardPicker(first, onChange) {
  /** @type {HTMLInputElement} */
  const typed = h("input", {
    value: first,
    placeholder: "Js8s3d",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => set(typed.value),
  });
  const chosen = () =>
    [...(typed.value.replaceAll("10", "T").match(/[2-9TJQKA][cdhs]/gi) ?? [])].map(
      (card) => card[0].toUpperCase() + card[1].toLowerCase(),
    );
  const { element, buttons, cards } = cardGrid("Board cards", (card) => ({
    props: { onclick: () => toggle(cardCode(card)) },
  }));
  const mark = () =>
    buttons.forEach(
      (button, place) => (button.ariaPressed = String(chosen().includes(cardCode(cards[place])))),
    );

  /** @param {string} board */
  function set(board) {
    typed.value = board;
    mark();
    onChange(board);
  }

  /** @param {string} card */
  function toggle(card) {
    const others = chosen().filter((other) => other !== card);
    const isNew = others.length === chosen().length;
    set((isNew ? [...others, card].slice(0, RIVER) : others).join(""));
  }

  function deal() {
    const left = cards.map(cardCode);
    set(Array.from({ length: FLOP }, () => left.splice(Math.floor(Math.random() * left.length), 1)).join(""));
  }

  mark();
  const random = h("button", { type: "button", onclick: deal }, "Random flop");
  const clear = h("button", { type: "button", onclick: () => set("") }, "Clear");
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, h("label", { class: "board" }, "Board", typed), random, clear),
    element,
  );
}

/** @param {StudySpot} spot What its line and locks belong to. */
const potOf = (spot) => THE_POT.map((name) => spot[name] ?? "").join();

/** @param {StudySpot} spot Heads-up, the small blind is the button. */
const actsFirst = ({ seat, versus, players }) =>
  players === 2 ? seat === "BB" : POSTFLOP_ORDER.indexOf(seat ?? "") < POSTFLOP_ORDER.indexOf(versus ?? "");

/**
 * @param {StudySpot} spot
 * @param {?string} firstPot The `potOf` the spot before it was edited, where the form is taken up again.
 * @param {Record<"onEdit" | "onSolve", (spot: StudySpot, firstPot: string) => unknown>} listeners
 */
export function spotForm(spot, firstPot, { onEdit, onSolve }) {
  /** @type {StudySpot} */
  const draft = {
    ...spot,
    seat: spot.seat ?? (spot.versus === "BTN" ? "BB" : "BTN"),
    pot_type: spot.pot_type ?? "single-raised",
  };
  draft.versus ??= draft.seat === "BB" ? "BTN" : "BB";
  const story = h("div", { role: "status" });
  const ranges = h("div", { class: "columns even" });
  const rangeFault = h("div");
  /** @type {ReturnType<typeof rangeEditor>[]} */
  let editors = [];
  let latest = 0;
  let timer = 0;
  const before = firstPot ?? potOf(draft);
  const isOtherPot = () => potOf(draft) !== before;
  const wanted = () =>
    isOtherPot() ? { ...draft, line: undefined, played: undefined, locks: undefined } : draft;

  async function refresh() {
    const asked = latest;
    const startOf = (/** @type {StudySpot} */ changes) =>
      request("POST study/start", { ...draft, board: null, ...changes });
    try {
      /** @type {unknown} */
      let fault = null;
      // Where the chart's ranges are taken, the fault is in the typed ones.
      const start = await startOf({}).catch((error) => ((fault = error), startOf({ oop: null, ip: null })));
      if (asked !== latest) return;
      const chips = `The pot is ${bb(start.pot, start.big_blind)}, with ${bb(start.behind, start.big_blind)} behind.`;
      fill(
        story,
        h(
          "p",
          { class: "muted" },
          start.story ?? "The link has set the pot; a change of seats, pot or stack replaces it.",
          " ",
          chips,
          (draft.oop || draft.ip) &&
            " The ranges that were typed or linked stay; under Ranges, “Use the chart” replaces one.",
        ),
      );
      if (editors.length === 0)
        editors = ["oop", "ip"].map((name, place) =>
          rangeEditor(start.ranges[place], {
            onInput: (text) => (latest++, edit({ [name]: text })),
            onChange: (text) => change({ [name]: text }, PAUSE_MS),
          }),
        );
      if (!ranges.firstChild)
        fill(
          ranges,
          editors.map((editor) => editor.element),
        );
      const cause = fault ? causeOf(fault) : "";
      const named = (/** @type {string} */ text, /** @type {string} */ player, /** @type {number} */ place) =>
        text.replace(player, positionName(start.ranges[place].position));
      editors.forEach((editor, place) =>
        editor.show(start.ranges[place], fault ? [draft.oop, draft.ip][place] : null),
      );
      fill(rangeFault, cause && failure(PLAYERS.reduce(named, cause)));
      if (fault) rangeFault.closest("details")?.setAttribute("open", "");
      if (fault) rangeFault.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (asked === latest) fill(story, failure(error));
    }
  }

  /** @param {StudySpot} changes */
  function edit(changes) {
    Object.assign(draft, changes, { full: undefined });
    onEdit(draft, before);
  }

  /** @param {StudySpot} changes Each player keeps a typed range, whoever now acts first. */
  function reseat(changes) {
    const isSwapped = actsFirst({ ...draft, ...changes }) !== actsFirst(draft);
    change({ ...FROM_THE_MATCHUP, ...changes, ...(isSwapped && { oop: draft.ip, ip: draft.oop }) });
  }

  /** @param {StudySpot} changes */
  function change(changes, waitMs = 0) {
    edit(changes);
    latest++;
    clearTimeout(timer);
    timer = window.setTimeout(refresh, waitMs);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const question = {
      title: "Remove your locks?",
      text: ["They belong to the seats, stack and board that you have changed."],
      yes: "Remove and solve",
      no: "Keep editing",
    };
    if (!draft.locks || !isOtherPot() || (await confirm(document.body, question))) onSolve(wanted(), before);
  }

  const sizes = SIZES.map(([name, label, usual]) =>
    h(
      "label",
      {},
      label,
      h("input", {
        value: draft[name],
        placeholder: usual,
        autocapitalize: "off",
        oninput: (event) => edit({ [name]: event.target.value }),
      }),
    ),
  );
  const rake = RAKE.map(([name, label]) =>
    h(
      "label",
      {},
      label,
      h("input", {
        type: "number",
        step: "any",
        min: 0,
        value: draft[name],
        placeholder: "None",
        oninput: (event) => edit({ [name]: event.target.value ? event.target.valueAsNumber : undefined }),
      }),
    ),
  );
  onEdit(draft, before);
  refresh();
  return h(
    "form",
    { class: "panel spot-form", "aria-label": "Spot", onsubmit },
    h("h2", {}, "Choose a spot"),
    matchupFields(draft, reseat, false),
    story,
    boardPicker(draft.board ?? "", (board) => edit({ board })),
    h(
      "details",
      {},
      h("summary", {}, "Ranges"),
      h(
        "div",
        { class: "stack" },
        h("p", { class: "muted" }, PAINTING_HELP, " Or paste a range as text."),
        ranges,
        rangeFault,
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Sizes and rake"),
      h("div", { class: "matchup" }, sizes, rake),
      h(
        "p",
        { class: "muted" },
        "Where a field is blank, a street has the sizes shown when it is solved, and a bet of 75% while an earlier one is.",
      ),
    ),
    h("div", { class: "row" }, h("button", { class: "primary" }, "Solve")),
  );
}
