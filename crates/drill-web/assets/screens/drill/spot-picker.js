// The form that keeps solved spots to seats, a table size, a pot, a stack and a board.
import { fill, h } from "../../shell/dom.js";
import { failure } from "../../shell/errors.js";
import { POTS, SEATS, TABLE_SIZES, toBigBlinds } from "../../shell/spots.js";
import { NOTATION, instead, menuOf } from "../../widgets/fields.js";
import { matchupFields } from "../../widgets/matchup-fields.js";
import { solvingBar } from "../../widgets/parts.js";

/** @import {SpotFilters} from "../../../types/requests.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {DrillState} from "./state.js" */
/** @import {DrillActions} from "./view.js" */

export const solving = () => [h("p", "Solving… This can take a few seconds."), solvingBar()];

/** @param {SpotFilters} filters A link's may hold values that have no name. They are left out. */
function inWords({ seat, versus, third, players, pot_type: pot, stack, board, role, facing }) {
  const seats = [SEATS[seat ?? ""], SEATS[versus ?? ""]];
  const parts = [
    (seat || versus) && seats.every(Boolean) && seats.join(" vs "),
    third && SEATS[third] && `three-way with ${SEATS[third]}`,
    players && TABLE_SIZES[players],
    pot && POTS[pot],
    typeof stack === "number" && `${toBigBlinds(stack)} BB`,
    board,
    role?.replaceAll("-", " "),
    facing && `facing ${facing}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * A chip that opens the form. A change counts only once the form is sent, since each may cost a solve.
 * @type {(store: Store<DrillState>, actions: DrillActions) => HTMLElement}
 */
export function spotPicker(store, { trySpot, change }) {
  const summary = h("summary.button");
  const form = h("form.panel", { "aria-label": "Solved spots" });
  const outcome = h("div.wide");
  const picker = h("details.picker.spot-picker", { name: "filters" }, summary, form);

  function close() {
    picker.open = false;
    summary.focus();
  }

  function clear() {
    change({ spot: {} });
    close();
  }

  store.onChange(["spot"], ({ spot }) => {
    const draft = {
      seat: spot?.seat,
      versus: spot?.versus,
      third: spot?.third,
      players: spot?.players,
      pot_type: spot?.pot_type,
      stack: Number(spot?.stack) || undefined,
    };
    const edit = (/** @type {SpotFilters} */ changes) => Object.assign(draft, changes);
    const { seat, versus, third, size, pot, stack } = matchupFields(draft, edit, true, TABLE_SIZES);
    const board = h("input", { placeholder: "Any, or Js8s3d", ...NOTATION, value: spot?.board });
    form.onsubmit = instead(async () => {
      if (await trySpot({ ...draft, board: board.value.trim() || undefined })) close();
    });
    // An object lists its numeric keys first, which would put "Any" last.
    menuOf(size).prepend(...size.querySelectorAll('[value=""]'));
    fill(
      form,
      [seat, versus, third, size, pot, stack, h("label", "Board", board)],
      outcome,
      h(
        "p.muted.wide",
        "These choose solved spots, and are paused for any other drill. A new flop takes a few seconds to solve, and later spots are prepared while you play.",
      ),
      h("button.primary", "Deal"),
      h("button", { type: "button", onclick: clear }, "Clear"),
    );
  });
  store.onChange(["spot", "isSpotInUse"], ({ spot, isSpotInUse }) => {
    const words = inWords(spot ?? {});
    summary.classList.toggle("chosen", isSpotInUse && words !== "");
    summary.classList.toggle("paused", !isSpotInUse && words !== "");
    fill(summary, words ? `Spots: ${isSpotInUse ? words : "paused"}` : "Spots");
  });
  store.onChange(["trial"], ({ trial }) => {
    fill(outcome, trial && (trial.error ? failure(trial.error) : solving()));
    if (trial?.error) picker.open = true;
  });
  return picker;
}
