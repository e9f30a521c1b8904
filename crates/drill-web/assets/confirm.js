// A question that has to be answered before something is lost.
import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * Whether the player goes ahead. Escape and the focused button both say no.
 * @param {HTMLElement} root
 * @param {{title: string, text: Child[], yes: string, no: string, other?: HTMLElement}} question
 * @returns {Promise<boolean>}
 */
export async function confirm(root, { title, text, yes, no, other }) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "confirm", "aria-labelledby": "confirm-title" },
    h(
      "div",
      { class: "panel" },
      h("h2", { id: "confirm-title" }, title),
      h("p", {}, text),
      h(
        "div",
        { class: "row" },
        other,
        h("button", { onclick: () => dialog.close("yes") }, yes),
        h("button", { class: "primary", autofocus: true, onclick: () => dialog.close() }, no),
      ),
    ),
  );
  root.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "yes";
}
