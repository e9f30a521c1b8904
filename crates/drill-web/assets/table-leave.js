// The question before a table is closed, and its hands with it.
import { h } from "./dom.js";

/** @import {TableState} from "../types/replies.js" */

/** @param {string} id The table's. */
export const downloadLink = (id) =>
  h("a", { class: "button", href: `api/tables/${id}/hands`, download: true }, "Download hands");

/**
 * Whether the learner wants to leave. Before the first hand is over there is nothing to lose, so nothing is asked.
 * @param {HTMLElement} root
 * @param {string} id
 * @param {TableState} state
 * @returns {Promise<boolean>}
 */
export async function confirmLeaving(root, id, { hand_number: number, is_over: isOver }) {
  const finished = isOver ? number : number - 1;
  if (finished === 0) return true;
  const hands =
    finished === 1 ? "The hand that you have played here" : `The ${finished} hands that you have played here`;
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "leave", "aria-labelledby": "leave-title" },
    h(
      "div",
      { class: "panel" },
      h("h2", { id: "leave-title" }, "Leave this table?"),
      h(
        "p",
        {},
        `${hands} will be lost unless you download ${finished === 1 ? "it" : "them"} first. `,
        "The stacks and the statistics on these opponents end with the table.",
        !isOver && " The hand in progress is not in the download.",
      ),
      h(
        "div",
        { class: "row" },
        downloadLink(id),
        h("button", { onclick: () => dialog.close("leave") }, "Leave"),
        h("button", { class: "primary", autofocus: true, onclick: () => dialog.close() }, "Keep playing"),
      ),
    ),
  );
  root.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "leave";
}
