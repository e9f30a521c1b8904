// Painting a whole range from memory, by mouse, touch or keys, and seeing the difference.
import { api } from "./api.js";
import { actionColours } from "./colours.js";
import { fill, h, keyed } from "./dom.js";
import { attempt } from "./errors.js";
import { PAINTING_HELP, paintGrid } from "./paint-grid.js";
import { profile } from "./profile.js";
import { describeCell, sheetPanel } from "./sheet.js";
import { situationPicker } from "./situation-picker.js";

/** @import {Difference, RangeSheet} from "../types/replies.js" */

const BRUSH_KEYS = { fold: "F", check: "C", call: "C", bet: "R", raise: "R" };
/** The place of the most passive action, with which a painting starts. */
const BLANK = 0;

/**
 * The grid to paint on.
 * @param {RangeSheet} sheet
 * @param {() => number} brush The place of the action to paint with.
 * @param {string} draftKey Where this tab keeps the painting until it is checked or cleared.
 */
function canvas(sheet, brush, draftKey) {
  const colours = actionColours(sheet.actions);
  const draft = sessionStorage.getItem(draftKey) ?? "";
  const painted = sheet.cells.map(() => BLANK);
  let isFinished = false;

  /** @type {(place: number, action: number) => void} */
  function paint(place, action) {
    const { hand, mix } = sheet.cells[place];
    if (isFinished) return;
    if (mix.length === 0) {
      buttons[place].ariaLabel = describeCell(sheet, sheet.cells[place]);
      return;
    }
    if (painted[place] !== action) sessionStorage.setItem(draftKey, painted.with(place, action).join(""));
    painted[place] = action;
    buttons[place].style.setProperty("--mix", colours[action]);
    buttons[place].ariaLabel = `${hand}: ${sheet.actions[action].label}`;
  }

  const hands = sheet.cells.map(({ hand }) => hand);
  const { element, buttons } = paintGrid("Your painting", hands, {
    brush,
    valueAt: (place) => painted[place],
    paint,
  });
  sheet.cells.forEach(({ mix }, place) => buttons[place].classList.toggle("absent", mix.length === 0));
  painted.forEach((_, place) =>
    paint(place, Number(draft[place]) < colours.length ? Number(draft[place]) : BLANK),
  );

  /** @param {Difference["corrections"]} corrections */
  function mark(corrections) {
    isFinished = true;
    element.classList.remove("canvas");
    corrections.forEach((right, place) => {
      if (right === null) return;
      buttons[place].classList.add("wrong");
      buttons[place].style.setProperty("--right", colours[right]);
      buttons[place].ariaLabel += `. Wrong: the play is ${sheet.actions[right].label}`;
    });
  }

  return { element, painted, mark };
}

/** @param {Difference} difference */
export const paintingVerdict = ({ summary, misses }) => [
  h("p", { class: "score" }, summary),
  ...misses.map(({ label, range }) => h("p", { class: "range-text" }, h("strong", {}, `${label}: `), range)),
];

/**
 * Fills an element with the drill.
 * @param {HTMLElement} root
 * @param {RangeSheet} sheet
 * @param {string} situation What has happened so far.
 * @param {() => HTMLElement} wayOn Makes the button that leaves this painting.
 */
export function paintRange(root, sheet, situation, wayOn) {
  const colours = actionColours(sheet.actions);
  let brush = sheet.actions.length - 1;
  const draftKey = `painting:${profile()}:${sheet.title}:${situation}`;
  const { element, painted, mark } = canvas(sheet, () => brush, draftKey);
  const brushes = sheet.actions.map(({ action, label }, place) => {
    const button = keyed(BRUSH_KEYS[action], label, () => pick(place), "brush");
    button.style.setProperty("--mix", colours[place]);
    return button;
  });
  const tools = h("div", { class: "row brushes", role: "group", "aria-label": "Brush" }, brushes);
  const help = h("p", { class: "muted" }, PAINTING_HELP);
  const outcome = h("div", { class: "stack", role: "status" });
  const again = () => (sessionStorage.removeItem(draftKey), paintRange(root, sheet, situation, wayOn));
  const buttons = h(
    "div",
    { class: "row" },
    keyed("S", "Show the difference", () => attempt(check), "primary"),
    h("button", { onclick: again }, "Clear"),
    wayOn(),
  );
  const columns = h(
    "div",
    { class: "columns even" },
    h(
      "section",
      { class: "panel sheet" },
      h("h2", {}, `Paint: ${sheet.title}`),
      h("p", {}, situation),
      tools,
      element,
      help,
      outcome,
      buttons,
    ),
  );

  /** @param {number} place */
  function pick(place) {
    brush = place;
    brushes.forEach((button, index) => (button.ariaPressed = String(index === place)));
  }

  async function check() {
    const difference = await api("POST paint", { sheet, painted, profile: profile() });
    sessionStorage.removeItem(draftKey);
    if (!tools.isConnected) return;
    mark(difference.corrections);
    tools.remove();
    help.remove();
    fill(
      outcome,
      paintingVerdict(difference),
      h("p", { class: "muted" }, "This result is stored under Progress."),
      difference.misses.length > 0 &&
        h("p", { class: "muted" }, "Wrong hands are outlined, with a corner in the right colour."),
    );
    const retry = keyed("T", "Try it again", again, "primary");
    fill(buttons, retry, wayOn());
    retry.focus({ preventScroll: true });
    columns.append(sheetPanel(sheet));
  }

  const hadFocus = root.contains(document.activeElement);
  pick(brush);
  fill(root, columns);
  if (hadFocus) element.querySelector("button")?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 */
export async function showPainting(root, params) {
  const view = h("div");
  const picker = situationPicker("paint", params, ({ sheet }) =>
    paintRange(view, sheet, sheet.notes[0], () => keyed("N", "Another range", picker.shuffle)),
  );
  fill(root, picker.element, view);
  await picker.start();
}
