// Adds files of hands, which are picked or dropped.
import { STATUS, hasStatus, oneAtATime, request, upload } from "../../shell/api.js";
import { causeOf } from "../../shell/errors.js";
import { isSameName, profile } from "../../shell/profile.js";

/** @import {Store} from "../../shell/store.js" */
/** @import {FileResult, HandsState} from "./state.js" */

/** The server's limit. A browser that is refused in mid-upload would only say that the connection broke. */
const MOST_GIGABYTES = 2;
const GIGABYTE = 1e9;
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
export async function droppedFiles({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesIn))).flat() : [...files];
}

/** @type {(file: File, whose: {profile: string, hero: string, to_existing: boolean}) => Promise<FileResult>} */
async function importFile(file, whose) {
  try {
    if (file.size > MOST_GIGABYTES * GIGABYTE)
      throw new Error(`it is over the limit of ${MOST_GIGABYTES} GB`);
    return await upload("POST hands/import", { ...whose, name: file.name }, file);
  } catch (error) {
    const unsent = hasStatus(error, STATUS.unreachable) ? file : undefined;
    return { refused: 1, refusals: [`${file.name}: ${causeOf(error)}`], unsent };
  }
}

/**
 * Gives the function that sends files. Each batch waits for the one before it.
 * @param {Store<HandsState>} store
 * @param {() => unknown} onAdded Called after each file.
 * @returns {(files: File[], hero: string) => void}
 */
export function importer(store, onAdded) {
  const inOrder = oneAtATime();
  return (files, hero) => {
    const whose = profile();
    inOrder(async () => {
      const names = await request("GET profiles", null).catch(() => []);
      const isStored = names.some((name) => isSameName(name, whose));
      /** @type {FileResult[]} */
      let results = [];
      for (const file of files) {
        store.set({ batch: { files, results } });
        const exists = isStored || results.some(({ added }) => added);
        results = [...results, await importFile(file, { profile: whose, hero, to_existing: exists })];
        onAdded();
      }
      store.set({ batch: { files, results } });
    });
  };
}
