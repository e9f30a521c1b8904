// Draws the pages of the profiles' dialog.
import { byId, fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { exportAddress, isSameName, profile } from "../../shell/profile.js";
import { menuOf, select, submitter } from "../../widgets/fields.js";
import { listItems, muted } from "../../widgets/parts.js";
import { restorePanel } from "./backup.js";
import { namesOf } from "./state.js";

/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {DialogPage, ProfilesState} from "./state.js" */

/**
 * @typedef {object} ProfileActions
 * @property {(name: string) => void} pick
 * @property {(name: string) => Promise<void>} create
 * @property {(from: string, to: string) => Promise<void>} rename
 * @property {(from: string, into: string) => Promise<void>} merge
 * @property {(name: string) => Promise<void>} remove
 * @property {(page: "merge" | "delete", name: string) => void} warn
 * @property {(name: string, news: string) => Promise<void>} onRestored
 */

const MOST_LETTERS = 40;

/** @type {(work: () => Promise<void>, ...body: Content[]) => HTMLElement} A refusal keeps what was typed. */
function form(work, ...body) {
  const { onsubmit, problem } = submitter(work, (it) => it.scrollIntoView({ block: "nearest" }));
  return h("form.stack", { onsubmit }, ...body, problem);
}

/** @param {string} value */
const nameField = (value) =>
  h("input", {
    value,
    required: true,
    maxlength: MOST_LETTERS,
    autocomplete: "off",
    autofocus: value !== "",
  });

/** @type {(store: Store<ProfilesState>, news: string | undefined, actions: ProfileActions) => Content} */
function drawList(store, news, { pick, create, warn, onRestored }) {
  const names = namesOf(store.state, profile());
  const rows = names.map((name) => {
    const isCurrent = isSameName(name, profile());
    /** @type {(verb: string, onclick: () => void, disabled?: boolean) => HTMLElement} */
    const action = (verb, onclick, disabled) =>
      h("button", { "aria-label": `${verb} ${name}`, onclick, disabled }, verb);
    return [
      h(
        "button.name",
        { "aria-current": isCurrent && "true", autofocus: isCurrent, onclick: () => pick(name) },
        name,
      ),
      action("Rename", () => store.set({ page: { name: "rename", of: name } })),
      action("Merge", () => warn("merge", name), names.length === 1),
      action("Delete", () => warn("delete", name)),
    ];
  });
  const typed = nameField("");
  return [
    muted("Each profile has its own progress and filters. Your pick applies to this tab."),
    news && h("p", { role: "status" }, news),
    h("ul", listItems(rows)),
    form(
      () => create(typed.value),
      h("div.create", h("label", "New profile", typed), h("button.primary", "Create")),
    ),
    restorePanel(onRestored),
  ];
}

/** @type {(store: Store<ProfilesState>, page: DialogPage, actions: ProfileActions) => [title: string, body: Content]} */
function drawPage(store, page, actions) {
  if (page.name === "list") return ["Profiles", drawList(store, page.news, actions)];
  if (page.name === "failed")
    return ["Profiles", failure(page.error, tryAgain(page.retry, { autofocus: true }))];
  const { of } = page;
  const onclick = () => store.set({ page: { name: "list" } });
  const cancel = h("button", { type: "button", autofocus: true, onclick }, "Cancel");
  if (page.name === "rename") {
    const typed = nameField(of);
    const buttons = h("div.row", h("button.primary", "Rename"), cancel);
    return [
      `Rename ${of}`,
      form(() => actions.rename(of, typed.value), h("label", "New name", typed), buttons),
    ];
  }
  const { answers, hands } = page.holdings;
  if (page.name === "merge") {
    const others = namesOf(store.state, profile()).filter((name) => name !== of);
    const into = select("Into", Object.fromEntries(others.map((name) => [name, name])), others[0], () => {});
    const warning = `The profile that you pick gains ${of}'s ${answers}${hands ? ` and ${hands}` : ""}. ${of} and its filters are deleted, and the two records cannot be separated again.`;
    const buttons = h("div.row", h("button.danger", "Merge"), cancel);
    return [`Merge ${of}`, form(() => actions.merge(of, menuOf(into).value), into, h("p", warning), buttons)];
  }
  const warning = `This deletes ${of}'s ${answers}, ${hands ? `${hands}, ` : ""}paintings, review schedule and filters for good. `;
  const backup = h("a", { href: exportAddress(of), download: true }, "Export it all first");
  const buttons = h("div.row", h("button.danger", "Delete"), cancel);
  return [`Delete ${of}?`, form(() => actions.remove(of), h("p", warning, backup), buttons)];
}

/** @type {(store: Store<ProfilesState>, actions: ProfileActions) => void} */
export function drawProfiles(store, actions) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("profiles"));
  store.onChange(["page"], ({ page }) => {
    if (!page) return dialog.close();
    const [title, body] = drawPage(store, page, actions);
    const close = h("button", { "aria-label": "Close", onclick: () => store.set({ page: null }) }, "×");
    fill(dialog, h("div.stack", h("div.title", h("h2", title), close), body));
    if (!dialog.open) dialog.showModal();
    /** @type {HTMLElement} */ (dialog.querySelector("[autofocus]") ?? close).focus();
    if (page.name === "rename") dialog.querySelector("input")?.select();
  });
}
