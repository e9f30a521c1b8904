// Where files of hands are added, and what came of them.
import { fill, h } from "../../shell/dom.js";
import { counted } from "../../shell/words.js";
import { listItems } from "../../widgets/parts.js";
import { droppedFiles } from "./import.js";

/** @import {WatchedFolder} from "../../../types/replies.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {Batch, FileResult, HandsState} from "./state.js" */
/** @import {HandsActions} from "./view.js" */

const SOURCES =
  "Drop hand histories and tournament summaries here: files, folders or zips from PokerStars, GGPoker, Winamax, 888, WPN, PartyPoker, iPoker, Ignition, Bovada or PokerNow, or PHH.";
const MOST_REFUSALS_SHOWN = 20;

/** @param {FileResult[]} results */
function drawOutcome(results) {
  /** @param {"added" | "already_there" | "improved" | "renumbered" | "without_hero" | "refused" | "summaries"} field */
  const sum = (field) => results.reduce((total, result) => total + (result[field] ?? 0), 0);
  const why = results.find((result) => result.why_without_hero)?.why_without_hero;
  const refusals = results.flatMap((result) => result.refusals ?? []).slice(0, MOST_REFUSALS_SHOWN);
  const skipped = sum("already_there") - sum("improved");
  const untold = sum("refused") - refusals.length;
  const list = h("ul.refusals", listItems(refusals), untold > 0 && h("li", `And ${untold} more.`));
  return [
    h(
      "p",
      `Added ${counted(sum("added"), "hand")}.`,
      sum("summaries") > 0 && ` Added the results of ${counted(sum("summaries"), "tournament")}.`,
      skipped > 0 && ` Skipped ${counted(skipped, "hand")} that you already have.`,
      sum("improved") > 0 && ` Replaced ${counted(sum("improved"), "hand")} with a fuller copy.`,
      sum("renumbered") > 0 &&
        ` ${counted(sum("renumbered"), "hand")} had the number of a different hand, so both are kept, and the new number has a suffix.`,
      why &&
        ` Left out ${counted(sum("without_hero"), "hand")}: ${why}. To review a player of your choice, type the name and add the file again.`,
    ),
    refusals.length > 0 && [h("p.failure", "These could not be read:"), list],
  ];
}

/** @type {(batch: Batch, add: (files: File[]) => void) => Content} */
function drawBatch({ files, results }, add) {
  if (files.length === 0) return "That holds no file of hands.";
  const reading = files.at(results.length);
  if (reading)
    return `Reading ${reading.name}${files.length > 1 ? ` (${results.length + 1} of ${files.length})` : ""}…`;
  const unsent = results.flatMap((result) => result.unsent ?? []);
  const again = h("button", { onclick: () => add(unsent) }, `Send ${counted(unsent.length, "file")} again`);
  return [...drawOutcome(results), unsent.length > 0 && again];
}

/** @param {WatchedFolder} watched */
const drawWatched = ({ folder, imported }) =>
  h("div", h("p", "Watching ", h("code", folder), " for new hands."), drawOutcome([imported]));

/**
 * Files can be dropped anywhere in the window until the screen is left.
 * @type {(store: Store<HandsState>, actions: HandsActions, leaving: AbortSignal) => HTMLElement}
 */
export function importPanel(store, actions, leaving) {
  const outcome = h("div.notes", { role: "status" });
  const hero = h("input", { placeholder: "The file's owner", autocomplete: "off", spellcheck: "false" });
  const picker = h("input", { type: "file", multiple: true, hidden: true, "aria-label": "Files of hands" });
  const add = (/** @type {File[]} */ files) => actions.add(files, hero.value.trim());

  picker.onchange = () => {
    if (picker.files?.length) add([...picker.files]);
    picker.value = "";
  };

  /** @param {DragEvent} event */
  async function drop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    add(await droppedFiles(event.dataTransfer));
  }

  addEventListener("dragover", (event) => event.preventDefault(), { signal: leaving });
  addEventListener("drop", drop, { signal: leaving });
  store.onChange(["batch"], ({ batch }) => fill(outcome, batch && drawBatch(batch, add)));
  const watching = h("div.notes.muted");
  store.onChange(["watched"], ({ watched }) => fill(watching, watched.map(drawWatched)));
  const browse = h("button.primary", { onclick: () => picker.click() }, "Add files");
  const tools = h("div.row", h("label", "Player to review", hero), browse, picker);
  return h("section.panel.drop", h("div.row.spread", h("p", SOURCES), tools), outcome, watching);
}
