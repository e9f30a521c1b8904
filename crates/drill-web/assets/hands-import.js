// Adds files of hands, which are picked or dropped.
import { STATUS, hasStatus, request, upload } from "./api.js";
import { counted, fill, h } from "./dom.js";
import { causeOf } from "./errors.js";
import { isSameName, profile } from "./profile.js";

/** @import {ImportedHands} from "../types/replies.js" */

/** The server's limit. A browser that is refused in mid-upload would only say that the connection broke. */
const MOST_GIGABYTES = 2;
const MOST_REFUSALS_SHOWN = 20;
/** In a folder, these cannot hold hands. Any other file is sent, so that none is left out without a word. */
const OTHER_FILES = /^\.|\.(png|jpe?g|gif|bmp|webp|ico|mp[34]|wav|exe|dll|db|ini|lnk)$/i;

/**
 * The files of hands in something that was dropped.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.isFile)
    return [
      await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      ),
    ];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files;
    for (const inner of some) if (!OTHER_FILES.test(inner.name)) files.push(...(await filesIn(inner)));
  }
}

/** @param {DataTransfer} dropped */
async function droppedFiles({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesIn))).flat() : [...files];
}

/**
 * @param {File} file
 * @param {{profile: string, hero: string, to_existing: boolean}} whose
 * @returns {Promise<ImportedHands & {unsent?: File}>}
 */
async function importFile(file, whose) {
  try {
    if (file.size > MOST_GIGABYTES * 1e9) throw new Error(`it is over the limit of ${MOST_GIGABYTES} GB`);
    return await upload("POST hands/import", { ...whose, name: file.name }, file);
  } catch (error) {
    const refusals = [`${file.name}: ${causeOf(error)}`];
    const unsent = hasStatus(error, STATUS.unreachable) ? file : undefined;
    return {
      added: 0,
      already_there: 0,
      improved: 0,
      renumbered: 0,
      without_hero: 0,
      why_without_hero: null,
      refused: 1,
      refusals,
      unsent,
    };
  }
}

/** @param {ImportedHands[]} results */
function drawOutcome(results) {
  /** @param {"added" | "already_there" | "improved" | "renumbered" | "without_hero" | "refused"} field */
  const sum = (field) => results.reduce((total, result) => total + result[field], 0);
  const why = results.find((result) => result.why_without_hero)?.why_without_hero;
  const refusals = results.flatMap((result) => result.refusals).slice(0, MOST_REFUSALS_SHOWN);
  const skipped = sum("already_there") - sum("improved");
  const untold = sum("refused") - refusals.length;
  return [
    h(
      "p",
      {},
      `Added ${counted(sum("added"), "hand")}.`,
      skipped > 0 && ` Skipped ${counted(skipped, "hand")} that you already have.`,
      sum("improved") > 0 && ` Replaced ${counted(sum("improved"), "hand")} with a fuller copy.`,
      sum("renumbered") > 0 &&
        ` ${counted(sum("renumbered"), "hand")} had the number of a different hand, so both are kept, and the new number has a suffix.`,
      why &&
        ` Left out ${counted(sum("without_hero"), "hand")}: ${why}. To review a player of your choice, type the name and add the file again.`,
    ),
    refusals.length > 0 && h("p", { class: "failure" }, "These could not be read:"),
    refusals.length > 0 &&
      h(
        "ul",
        { class: "refusals" },
        refusals.map((refusal) => h("li", {}, refusal)),
        untold > 0 && h("li", {}, `And ${untold} more.`),
      ),
  ];
}

/**
 * Files can be dropped anywhere in the window until the screen is left.
 * @param {AbortSignal} signal
 * @param {() => unknown} onAdded Called after each file.
 */
export function importPanel(signal, onAdded) {
  const outcome = h("div", { class: "notes", role: "status" });
  const hero = h("input", { placeholder: "The file's owner", autocomplete: "off", spellcheck: "false" });
  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    "aria-label": "Files of hands",
    onchange: pick,
  });
  let queue = Promise.resolve();

  /** @param {File[]} files */
  function add(files) {
    const whose = { profile: profile(), hero: hero.value.trim(), to_existing: false };
    queue = queue.then(async () => {
      const results = [];
      const names = await request("GET profiles", null).catch(() => []);
      whose.to_existing = names.some((name) => isSameName(name, whose.profile));
      for (const file of files) {
        fill(
          outcome,
          `Reading ${file.name}${files.length > 1 ? ` (${results.length + 1} of ${files.length})` : ""}…`,
        );
        results.push(await importFile(file, whose));
        whose.to_existing ||= results.some(({ added }) => added > 0);
        onAdded();
      }
      const unsent = results.flatMap((result) => result.unsent ?? []);
      fill(
        outcome,
        files.length > 0 ? drawOutcome(results) : "That holds no file of hands.",
        unsent.length > 0 &&
          h("button", { onclick: () => add(unsent) }, `Send ${counted(unsent.length, "file")} again`),
      );
    });
  }

  function pick() {
    if (picker.files?.length) add([...picker.files]);
    picker.value = "";
  }

  /** @param {DragEvent} event */
  async function drop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    add(await droppedFiles(event.dataTransfer));
  }

  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
  return h(
    "section",
    { class: "panel drop" },
    h(
      "div",
      { class: "row spread" },
      h(
        "p",
        {},
        "Drop hand histories here: files, folders or zips from PokerStars, GGPoker, Winamax or 888, or PHH.",
      ),
      h(
        "div",
        { class: "row" },
        h("label", {}, "Player to review", hero),
        h("button", { class: "primary", onclick: () => picker.click() }, "Add files"),
        picker,
      ),
    ),
    outcome,
  );
}
