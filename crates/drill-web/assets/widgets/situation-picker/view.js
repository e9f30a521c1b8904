// The drop-downs that choose a chart.
import { fill, h } from "../../shell/dom.js";
import { CHART_TABLES } from "../../shell/spots.js";
import { positionNames } from "../../shell/words.js";
import { select } from "../fields.js";
import { STACKS, USUAL_STACK } from "./state.js";

/** @import {Store} from "../../shell/store.js" */
/** @import {PickerState, Wish} from "./state.js" */

const STACK_NAMES = Object.fromEntries(STACKS.map((stack) => [stack, `${stack} BB`]));

/** @type {(store: Store<PickerState>, change: (changes: Partial<Wish>) => void) => HTMLElement} */
export function situationMenus(store, change) {
  const row = h("div.row.situation");
  store.onChange(["chosen"], ({ chosen, situations }) => {
    const focused = row.contains(document.activeElement) && document.activeElement?.ariaLabel;
    const ofSeat = situations.filter(({ seat }) => seat === chosen.seat);
    const opponents = ofSeat.flatMap(({ spot, versus }) => (spot === chosen.spot && versus ? [versus] : []));
    const spots = Object.fromEntries(ofSeat.map(({ spot, title }) => [spot, title]));
    /** @type {(label: string, choices: Record<string, string>, part: "seat" | "spot" | "versus") => HTMLElement} */
    const menu = (label, choices, part) =>
      select(label, choices, chosen[part] ?? "", (value) => change({ [part]: value }));
    fill(
      row,
      select("Table", CHART_TABLES, String(chosen.players), (count) => change({ players: Number(count) })),
      select("Stacks", STACK_NAMES, String(chosen.stack ?? USUAL_STACK), (stack) =>
        change({ stack: Number(stack) }),
      ),
      menu("Your seat", positionNames(situations.map(({ seat }) => seat)), "seat"),
      menu("Situation", spots, "spot"),
      opponents.length > 0 && menu("Against", positionNames(opponents), "versus"),
    );
    [...row.querySelectorAll("select")].find((it) => it.ariaLabel === focused)?.focus();
  });
  return row;
}
