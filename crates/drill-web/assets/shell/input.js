// Shortcut keys, and the guard that makes a double click or a held key count once.

export const OPTION_KEYS = "ABCDEFGH";
const TEXT_FIELDS = "textarea, input:not([type=range], [type=checkbox], [readonly])";
/** Not every touch screen counts taps, so two that are this close in time and place are a double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 30 };

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const isCharacter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  const isFillingIn =
    target.matches(`${TEXT_FIELDS}, form select`) || document.querySelector(".picker[open]");
  if (!isCharacter || isFillingIn) return;
  // A closed drop-down would jump to the choice that starts with this character. An open one gets its keys first.
  if (target.matches("select")) event.preventDefault();
  if (event.repeat || document.querySelector("dialog[open]")) return;
  const option = OPTION_KEYS[Number(event.key) - 1];
  const key = option ?? event.key.toUpperCase();
  const buttons = [...document.querySelectorAll(option ? ".options button" : "button")];
  const button = buttons.find((it) => it.getAttribute("aria-keyshortcuts") === key);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}

/** @type {?{button: Element, click: MouseEvent}} */
let pressed = null;

/**
 * @param {MouseEvent} click
 * @param {MouseEvent} first
 */
function isDouble(click, first) {
  const isTap = click instanceof PointerEvent && click.pointerType === "touch";
  const isSoon = click.timeStamp - first.timeStamp < DOUBLE_TAP.ms;
  const isNear = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < DOUBLE_TAP.pixels;
  return click.detail > 1 || (isTap && isSoon && isNear);
}

/**
 * The second half of a double click would land on whatever has taken the button's place, unseen.
 * @param {MouseEvent} click
 */
function onClick(click) {
  const isFromKey = click.detail === 0;
  if (isFromKey) return;
  const hasMovedOn =
    pressed &&
    (pressed.button.hasAttribute("aria-keyshortcuts") || pressed.button.getClientRects().length === 0);
  if (pressed && hasMovedOn && isDouble(click, pressed.click)) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  const button = /** @type {Element} */ (click.target).closest("button");
  pressed = button && { button, click };
}

export function listenForInput() {
  addEventListener("keydown", onKey);
  addEventListener("click", onClick, true);
}
