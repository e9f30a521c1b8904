// A link that is there to be shared.
import { fill, h } from "../shell/dom.js";
import { instead } from "./fields.js";

/**
 * A link that copies itself. Where the clipboard is refused, as over plain HTTP, it shows its address to copy.
 * @param {string} href
 * @param {string} label
 */
export function copyLink(href, label) {
  const outcome = h("span", { role: "status" });
  /** @type {HTMLAnchorElement} */
  const link = h("a", { href, onclick: instead(copy) }, label);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link.href);
      fill(outcome, " Copied.");
    } catch {
      const field = h("input", { readonly: true, value: link.href });
      fill(outcome, h("label", "Copy this link", field));
      field.focus();
      field.select();
    }
  }

  return [link, outcome];
}
