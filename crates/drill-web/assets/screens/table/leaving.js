// The question before a table is closed.
import { h } from "../../shell/dom.js";
import { counted } from "../../shell/words.js";
import { confirm } from "../../widgets/confirm.js";

/** @import {TableState} from "../../../types/replies.js" */

/** @param {string} id The table's. */
export const downloadLink = (id) =>
  h("a.button", { href: `api/tables/${id}/hands`, download: true }, "Download hands");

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
  return confirm(root, {
    title: "Leave this table?",
    text: [
      "The stacks and the statistics on these opponents end with the table. ",
      `Your ${counted(finished, "finished hand")} will stay on the Hands screen.`,
      !isOver && " The hand in progress is lost.",
    ],
    yes: "Leave",
    no: "Keep playing",
    other: downloadLink(id),
  });
}
