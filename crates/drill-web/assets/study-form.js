// The form that builds a spot: seats, line, stack, board, ranges, sizes and rake.
import { request } from "./api.js";
import { cardCode, cardGrid } from "./card-grid.js";
import { bb, fill, h } from "./dom.js";
import { failure } from "./errors.js";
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
  oop: undefined,
  ip: undefined,
  pot: undefined,
  behind: undefined,
  big_blind: undefined,
};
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

/**
 * @param {StudySpot} spot
 * @param {(spot: StudySpot) => unknown} onSolve
 */
export function spotForm(spot, onSolve) {
  /** @type {StudySpot} */
  const draft = {
    ...spot,
    seat: spot.seat ?? (spot.versus === "BTN" ? "BB" : "BTN"),
    pot_type: spot.pot_type ?? "single-raised",
  };
  draft.versus ??= draft.seat === "BB" ? "BTN" : "BB";
  const story = h("div", { role: "status" });
  const ranges = h("div", { class: "columns even" });
  /** @type {ReturnType<typeof rangeEditor>[]} */
  let editors = [];
  let latest = 0;
  let timer = 0;
  let isChanged = false;

  async function refresh() {
    const asked = latest;
    try {
      const start = await request("POST study/start", { ...draft, board: null });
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
        ),
      );
      if (editors.length === 0)
        editors = ["oop", "ip"].map((name, place) =>
          rangeEditor(start.ranges[place], (text) => change({ [name]: text }, PAUSE_MS)),
        );
      if (!ranges.firstChild)
        fill(
          ranges,
          editors.map((editor) => editor.element),
        );
      editors.forEach((editor, place) => editor.show(start.ranges[place]));
    } catch (error) {
      if (asked === latest) fill(story, failure(error));
    }
  }

  /** @param {StudySpot} changes */
  function edit(changes) {
    Object.assign(draft, changes);
    isChanged = true;
  }

  /** @param {StudySpot} changes */
  function change(changes, waitMs = 0) {
    edit(changes);
    latest++;
    clearTimeout(timer);
    timer = window.setTimeout(refresh, waitMs);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    onSolve(isChanged ? { ...draft, line: undefined, locks: undefined, full: undefined } : draft);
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
  refresh();
  return h(
    "form",
    { class: "panel spot-form", "aria-label": "Spot", onsubmit },
    h("h2", {}, "Choose a spot"),
    matchupFields(draft, (changes) => change({ ...FROM_THE_MATCHUP, ...changes }), false),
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
