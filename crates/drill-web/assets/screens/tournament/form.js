// The form that describes a tournament table.
import { fill, h } from "../../shell/dom.js";
import { failure } from "../../shell/errors.js";
import { positionName } from "../../shell/words.js";
import { field, instead, menuOf, select, tickBox } from "../../widgets/fields.js";
import { muted, solvingBar } from "../../widgets/parts.js";
import { edit, editAmount, seatPlayers } from "./state.js";

/** @import {TournamentForm} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {TournamentState} from "./state.js" */
/** @import {TournamentActions} from "./view.js" */

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"];

/** @type {(legend: string, fields: HTMLElement[]) => HTMLElement} */
const group = (legend, fields) => h("fieldset", h("legend", legend), h("div.amounts", fields));

/** @type {(label: string, value: string, onInput: (text: string) => void) => HTMLElement} */
const amount = (label, value, onInput) =>
  field(label, { value, autocomplete: "off" }, (input) => onInput(input.value));

/** @type {(store: Store<TournamentState>, seats: string[]) => HTMLElement[]} */
function drawFields(store, seats) {
  const { draft } = store.state;
  const change = (/** @type {Partial<TournamentForm>} */ changes) => store.change(edit, changes);
  /** @type {(list: "stacks" | "payouts", labels: string[]) => HTMLElement[]} */
  const amounts = (list, labels) =>
    labels.map((label, place) =>
      amount(label, draft[list][place] ?? "", (text) => store.change(editAmount, list, place, text)),
    );
  return [
    group("Stacks before posting, in chips or as 12.5bb", amounts("stacks", seats.map(positionName))),
    group("Blinds", [
      amount("Small blind", draft.small_blind, (text) => change({ small_blind: text })),
      amount("Big blind", draft.big_blind, (text) => change({ big_blind: text })),
      amount("Ante", draft.ante, (text) => change({ ante: text })),
    ]),
    tickBox("The big blind alone pays the ante", draft.big_blind_ante, (isOn) =>
      change({ big_blind_ante: isOn }),
    ),
    group("Payouts. Leave them blank to play for chips", amounts("payouts", ORDINALS.slice(0, seats.length))),
    tickBox("Allow a second caller", draft.max_callers !== 1, (isOn) =>
      change({ max_callers: isOn ? null : 1 }),
    ),
  ];
}

/** @type {(store: Store<TournamentState>, actions: TournamentActions) => HTMLElement} */
export function tournamentForm(store, { solve, pickPreset }) {
  const { presets, tables } = store.state.choices;
  const titles = Object.fromEntries(presets.map(({ name, title }) => [name, title]));
  const sizes = Object.fromEntries(tables.map(({ length }) => [length, String(length)]));
  const presetMenu = select("Preset", { "": "My own", ...titles }, store.state.preset, pickPreset);
  const sizeMenu = select("Players", sizes, "", (count) => store.change(seatPlayers, Number(count)));
  const fields = h("div.stack");
  const status = h("div", { role: "status" });

  store.onChange(["preset"], ({ preset }) => (menuOf(presetMenu).value = preset));
  store.watch(["given"], ({ given }) => {
    const seats = tables.find(({ length }) => length === given.stacks.length) ?? [];
    menuOf(sizeMenu).value = String(seats.length);
    fill(fields, drawFields(store, seats));
  });
  store.onChange(["isSolving", "isEdited"], ({ isSolving, isEdited, solved }) => {
    if (isSolving) fill(status, solvingBar());
    else if (isEdited) fill(status, muted("Press Solve to bring the ranges up to date."));
    else fill(status, !solved.reply && failure(solved.error));
  });
  const props = { "aria-label": "Tournament", onsubmit: instead(solve) };
  return h(
    "form.panel",
    props,
    h("div.row", presetMenu, sizeMenu),
    fields,
    status,
    h("button.primary", "Solve"),
  );
}
