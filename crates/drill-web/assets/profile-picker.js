// The dialog that picks, creates, renames, merges and deletes profiles.
import { request } from "./api.js";
import { restorePanel } from "./backup.js";
import { byId, counted, fill, h, select } from "./dom.js";
import { failure } from "./errors.js";
import {
  DEFAULT_PROFILE,
  dropFilters,
  exportAddress,
  isSameName,
  leaveProfile,
  moveFilters,
  pickProfile,
  profile,
} from "./profile.js";

/** @import {Child} from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("profiles"));
const otherTabs = new BroadcastChannel("profiles");
/** @type {string[]} The profiles that the server has. */
let stored = [];
/** @type {() => void} */
let redrawScreen = () => {};

/** @param {string} name */
const storedAs = (name) => stored.find((it) => isSameName(it, name));

/** This tab's profile is listed even before the server has heard of it. */
const listed = () => (storedAs(profile()) ? stored : [profile(), ...stored]);

function showName() {
  fill(byId("profile"), profile()).ariaLabel = `Profile: ${profile()}`;
}

function changed() {
  showName();
  redrawScreen();
}

/** @param {string} name */
function pick(name) {
  const isChange = name !== profile();
  pickProfile(name);
  dialog.close();
  if (isChange) changed();
}

/**
 * Every tab that has the profile moves on, since its next answer would bring the profile back.
 * @param {string} gone
 * @param {string} successor
 */
function replace(gone, successor) {
  otherTabs.postMessage({ gone, successor });
  if (leaveProfile(gone, successor) || isSameName(profile(), successor)) changed();
  showList();
}

/** Takes this tab's profile's new name, where another browser has renamed or merged it. */
export async function followRename() {
  const name = profile();
  // Whatever is asked next reports a server that has gone.
  const current = await request("GET profiles/current", { name }).catch(() => name);
  if (isSameName(current, name)) return;
  moveFilters(name, current);
  leaveProfile(name, current);
  showName();
}

/** @param {string[]} names A route that changes a profile needs it to be stored. */
async function store(...names) {
  for (const name of names) if (!storedAs(name)) stored = await request("POST profiles", { name });
}

/** @type {(title: string, ...body: (Child | Child[])[]) => void} */
function showPage(title, ...body) {
  const close = h("button", { "aria-label": "Close", onclick: () => dialog.close() }, "×");
  fill(
    dialog,
    h("div", { class: "stack" }, h("div", { class: "title" }, h("h2", {}, title), close), ...body),
  );
  if (!dialog.open) dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector("[autofocus]") ?? close).focus();
}

/**
 * A form that shows its own refusal, and keeps what was typed.
 * @param {() => Promise<void>} work
 * @param {(Child | Child[])[]} body
 */
function form(work, ...body) {
  const problem = h("div", { hidden: true });
  let isBusy = false;
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
    } catch (error) {
      fill(problem, failure(error)).hidden = false;
      problem.scrollIntoView({ block: "nearest" });
    }
    isBusy = false;
  };
  return h("form", { class: "stack", onsubmit }, ...body, problem);
}

/** @param {string} value */
const nameField = (value) =>
  h("input", { value, required: true, maxlength: 40, autocomplete: "off", autofocus: value !== "" });

/** @type {(label: string, style: string) => HTMLElement} */
const confirmOrCancel = (label, style) =>
  h(
    "div",
    { class: "row" },
    h("button", { class: style }, label),
    h("button", { type: "button", autofocus: true, onclick: () => showList() }, "Cancel"),
  );

/** @param {() => Promise<void>} show A page that has to ask the server first. */
function load(show) {
  show().catch((error) =>
    showPage(
      "Profiles",
      failure(error, h("button", { autofocus: true, onclick: () => load(show) }, "Try again")),
    ),
  );
}

/** @param {string} name */
async function holdingsOf(name) {
  await store(name);
  const { total } = await request("GET progress", { profile: name });
  const { stored: hands } = await request("GET hands", { profile: name });
  return { answers: counted(total.answers, "answer"), hands: hands > 0 && counted(hands, "stored hand") };
}

/** @param {string} from */
function showRename(from) {
  const field = nameField(from);
  const rename = async () => {
    await store(from);
    stored = await request("POST profiles/rename", { from, to: field.value });
    const to = storedAs(field.value) ?? field.value;
    moveFilters(from, to);
    replace(from, to);
  };
  showPage(
    `Rename ${from}`,
    form(rename, h("label", {}, "New name", field), confirmOrCancel("Rename", "primary")),
  );
  field.select();
}

/** @param {string} from */
async function showMerge(from) {
  const { answers, hands } = await holdingsOf(from);
  const others = listed().filter((name) => name !== from);
  let into = others[0];
  const merge = async () => {
    await store(into);
    stored = await request("POST profiles/merge", { from, into });
    dropFilters(from);
    replace(from, into);
  };
  showPage(
    `Merge ${from}`,
    form(
      merge,
      select("Into", Object.fromEntries(others.map((name) => [name, name])), into, (name) => (into = name)),
      h(
        "p",
        {},
        `The profile that you pick gains ${from}'s ${answers}${hands ? ` and ${hands}` : ""}. ${from} and its filters are deleted, and the two records cannot be separated again.`,
      ),
      confirmOrCancel("Merge", "danger"),
    ),
  );
}

/** @param {string} name */
async function showDelete(name) {
  const { answers, hands } = await holdingsOf(name);
  const remove = async () => {
    stored = await request("POST profiles/delete", { name });
    dropFilters(name);
    if (!isSameName(await request("GET profiles/current", { name: DEFAULT_PROFILE }), DEFAULT_PROFILE))
      await store(DEFAULT_PROFILE);
    // Another person's profile must never take over unasked, so the default one does.
    replace(name, DEFAULT_PROFILE);
  };
  showPage(
    `Delete ${name}?`,
    form(
      remove,
      h(
        "p",
        {},
        `This deletes ${name}'s ${answers}, ${hands ? `${hands}, ` : ""}paintings, review schedule and filters for good. `,
        h("a", { href: exportAddress(name), download: true }, "Export it all first"),
      ),
      confirmOrCancel("Delete", "danger"),
    ),
  );
}

/** @param {string} name */
function drawRow(name) {
  const isCurrent = isSameName(name, profile());
  /** @type {(verb: string, onclick: () => void, disabled?: boolean) => HTMLElement} */
  const action = (verb, onclick, disabled) =>
    h("button", { "aria-label": `${verb} ${name}`, onclick, disabled }, verb);
  return h(
    "li",
    {},
    h(
      "button",
      { class: "name", "aria-current": isCurrent && "true", autofocus: isCurrent, onclick: () => pick(name) },
      name,
    ),
    action("Rename", () => showRename(name)),
    action("Merge", () => load(() => showMerge(name)), listed().length === 1),
    action("Delete", () => load(() => showDelete(name))),
  );
}

/** @param {string} [news] What has just happened. */
function showList(news) {
  const field = nameField("");
  const create = async () => {
    const taken = storedAs(field.value);
    if (taken) throw new Error(`There is already a profile called ${taken}. Pick it from the list.`);
    await store(field.value);
    pick(storedAs(field.value) ?? field.value);
  };
  showPage(
    "Profiles",
    h(
      "p",
      { class: "muted" },
      "Each profile has its own progress and filters. Your pick applies to this tab.",
    ),
    news && h("p", { role: "status" }, news),
    h("ul", {}, listed().map(drawRow)),
    form(
      create,
      h(
        "div",
        { class: "create" },
        h("label", {}, "New profile", field),
        h("button", { class: "primary" }, "Create"),
      ),
    ),
    restorePanel(async (name, outcome) => {
      stored = await request("GET profiles", null);
      pickProfile(name);
      changed();
      showList(outcome);
    }),
  );
}

/** @param {() => unknown} redraw Draws the screen again, for another profile. */
export function startProfilePicker(redraw) {
  redrawScreen = redraw;
  showName();
  byId("profile").addEventListener("click", () =>
    load(async () => {
      await followRename();
      stored = await request("GET profiles", null);
      showList();
    }),
  );
  otherTabs.addEventListener("message", ({ data }) => {
    dialog.close();
    if (leaveProfile(data.gone, data.successor)) changed();
  });
}
