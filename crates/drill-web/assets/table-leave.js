// The question before a table is closed, and its hands with it.
import { h } from "./dom.js";

/** @import {Game} from "./table-views.js" */

/** @param {string} route The table's. */
export const downloadLink = (route) => h("a", { class: "button", href: `api/${route}/hands`, download: true }, "Download hands");

/**
 * Whether the learner wants to leave. Before the first hand is over there is nothing to lose, so nothing is asked.
 * @param {HTMLElement} root
 * @param {string} route
 * @param {Game} state
 * @returns {Promise<boolean>}
 */
export async function confirmLeaving(root, route, { hand_number: number, is_over: isOver }) {
  const finished = isOver ? number : number - 1;
  if (finished === 0) return true;
  const hands = finished === 1 ? "The hand that you have played here" : `The ${finished} hands that you have played here`;
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { class: "leave", "aria-labelledby": "leave-title" },
    h("div", { class: "panel" }, h("h2", { id: "leave-title" }, "Leave this table?"),
      h("p", {}, `${hands} will be lost unless you download ${finished === 1 ? "it" : "them"} first. `,
        "The stacks and the statistics on these opponents end with the table.", !isOver && " The hand in progress is not in the download."),
      h("div", { class: "row" }, downloadLink(route),
        h("button", { onclick: () => dialog.close("leave") }, "Leave"),
        h("button", { class: "primary", autofocus: true, onclick: () => dialog.close() }, "Keep playing"))));
  root.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "leave";
}
