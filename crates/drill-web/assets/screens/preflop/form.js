// The menu of presets, and the form that describes a player's own game.
import { fill, h } from "../../shell/dom.js";
import { NOTATION, field, instead, menuOf, select, tickBox } from "../../widgets/fields.js";
import { folded, muted } from "../../widgets/parts.js";
import { edit, isSameGame, presetNamed, presetOf } from "./state.js";

/** @import {PreflopForm} from "../../../types/replies.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {PreflopState} from "./state.js" */
/** @import {PreflopActions} from "./view.js" */

/** @type {(legend: string, ...fields: HTMLElement[]) => HTMLElement} */
const group = (legend, ...fields) => h("fieldset.stack", h("legend", legend), fields);

/** @param {HTMLElement[]} fields */
const inARow = (...fields) => h("div.amounts", fields);

/** @param {Store<PreflopState>} store */
function drawFields(store) {
  const { draft } = store.state;
  /** @type {(label: string, name: keyof PreflopForm, placeholder?: string) => HTMLElement} */
  const text = (label, name, placeholder) =>
    field(label, { value: String(draft[name]), placeholder, ...NOTATION }, (input) =>
      store.change(edit, { [name]: input.value }),
    );
  /** @type {(label: string, name: keyof PreflopForm) => HTMLElement} */
  const tick = (label, name) =>
    tickBox(label, draft[name] === true, (isOn) => store.change(edit, { [name]: isOn }));
  return [
    text("Stacks, from the first to act round to the big blind", "stacks"),
    muted("Give 2 to 9. Every amount is in the unit of the blinds, or in big blinds as 42.5bb."),
    group(
      "Posts",
      inARow(
        text("Small blind", "small_blind"),
        text("Big blind", "big_blind"),
        text("Ante", "ante"),
        text("Straddle", "straddles"),
      ),
      tick("The big blind alone pays the ante", "big_blind_ante"),
    ),
    group("Cash", inARow(text("Rake, %", "rake"), text("Rake cap", "rake_cap"))),
    group(
      "Tournament",
      text("Payouts, from first place down", "payouts", "e.g. 500, 300, 200, 100x6"),
      inARow(text("Players left", "players_left"), text("Mean stack", "average_stack")),
      text("Bounties: one for all, or one for each seat", "bounties"),
      tick("The bounties are progressive", "progressive"),
    ),
    group(
      "Sizes. Leave them blank for the usual ones",
      inARow(
        text("Opens, BB", "opens", "2, 3"),
        text("3-bets", "three_bets", "3x"),
        text("4-bets", "four_bets", "2.3x"),
      ),
      tick("Any seat may limp", "limps"),
    ),
  ];
}

/** @type {(store: Store<PreflopState>, actions: PreflopActions) => HTMLElement} */
export function gameForm(store, { load }) {
  const { presets } = store.state;
  const fields = h("div.stack");
  const stale = muted("Press Solve to bring the ranges up to date.");
  const own = folded("Change the game", h("div.stack", fields, stale, h("button.primary", "Solve")));
  const titles = Object.fromEntries(presets.map(({ name, title }) => [name, title]));

  /** @param {string} name */
  function pick(name) {
    const game = presetNamed(presets, name);
    if (!game) return (own.open = true);
    store.set({ draft: game, given: { ...game } });
    return load({ game, line: "" });
  }

  const menu = select("Game", { ...titles, "": "My own" }, "", pick);
  store.watch(["given"], () => fill(fields, drawFields(store)));
  store.watch(["place", "isSolving"], ({ place, isSolving }) => {
    if (!isSolving) menuOf(menu).value = presetOf(presets, place.game);
  });
  store.watch(["draft", "place"], ({ draft, place }) => (stale.hidden = isSameGame(draft, place.game)));
  store.onChange(["refusal"], ({ refusal, draft, view }) => {
    if (refusal && (!view || refusal.wanted.game === draft)) own.open = true;
  });
  const onsubmit = instead(() => load({ game: store.state.draft, line: "" }));
  return h("form.panel", { "aria-label": "The game", onsubmit }, menu, own);
}
