// A question that has to be answered before something is lost.
import { fill, h } from "../shell/dom.js";

/** @import {Child} from "../shell/dom.js" */

/**
 * Whether the player goes ahead. Escape and the focused button both say no.
 * @param {HTMLElement} root
 * @param {{title: string, text: Child[], yes: string, no: string, other?: HTMLElement}} question
 * @returns {Promise<boolean>}
 */
export async function confirm(root, { title, text, yes, no, other }) {
  const dialog = h("dialog.confirm", { "aria-labelledby": "confirm-title" });
  const goAhead = h("button", { onclick: () => dialog.close("yes") }, yes);
  const stay = h("button.primary", { autofocus: true, onclick: () => dialog.close() }, no);
  const heading = h("h2", { id: "confirm-title" }, title);
  root.append(fill(dialog, h("div.panel", heading, h("p", text), h("div.row", other, goAhead, stay))));
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "yes";
}
