// Draws a session against the solver, and its set-up.
import { catchFocus, fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { controls } from "../../widgets/controls.js";
import { PRIMARY, keyed, select, submitter } from "../../widgets/fields.js";
import { actionLog, drawStep, fillLog } from "../../widgets/game.js";
import { matchupFields } from "../../widgets/matchup-fields.js";
import { muted, panel, solvingBar } from "../../widgets/parts.js";
import { foldedVerdict } from "../../widgets/verdict.js";
import { scoreText, shownVerdicts } from "./state.js";

/** @import {DuelState} from "../../../types/replies.js" */
/** @import {Action, SpotFilters} from "../../../types/requests.js" */
/** @import {Content} from "../../shell/dom.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {SessionState} from "./state.js" */

const FEEDBACK = { now: "At once", later: "After the hand" };
const THINKING = "The solver is thinking. A new flop or a size of your own takes a few seconds.";
const RULES =
  "You are dealt hands that the solver plays in this kind of pot, and may take any action and size. Before the flop the others keep to the pot's line for as long as you do. After that they sample the solver's strategy, unless three see the flop, when a bot plays for them. Finished hands go to the Hands screen, and your mistakes come back as drills.";

/** @param {DuelState} duel */
const heading = ({ hand_number: number, score }) =>
  h("div.row.spread", h("h2", { tabindex: -1 }, `Hand ${number}`), h("span.muted", scoreText(score)));

/** @type {(duel: DuelState, play: (action?: Action) => void) => Content} */
const drawTurn = (duel, play) => [
  duel.controls && controls(duel.controls, duel.big_blind, play),
  duel.is_waiting && [muted(THINKING), solvingBar()],
  duel.is_over && keyed("N", "Next hand", () => play(), PRIMARY),
];

/** @type {(root: HTMLElement, store: Store<SessionState>, play: (action?: Action) => void, end: () => void) => void} */
export function drawSession(root, store, play, end) {
  const table = h("div");
  const turn = h("section.panel.turn");
  const verdicts = h("div.options", { "aria-live": "polite" });
  const log = actionLog();
  const when = select("Show each decision's loss", FEEDBACK, store.state.feedback, (feedback) =>
    store.set({ feedback }),
  );
  const tools = h("div.row.tools", when, h("button", { onclick: end }, "End session"));
  fill(root, h("div.game", tools, table, h("div.stack", turn, verdicts, panel("Action", log))));

  // The verdicts in sight stay as they are, open or folded. A mistake gets its drill once the hand is over.
  store.watch(["duel", "feedback"], (state, before) => {
    const shown = shownVerdicts(state);
    const isNewHand = state.duel.hand_number !== before?.duel.hand_number;
    if (isNewHand || shown.length < verdicts.children.length || shown.some(({ key }) => key)) fill(verdicts);
    verdicts.prepend(...shown.slice(verdicts.children.length).map(foldedVerdict).reverse());
  });
  store.watch(["duel", "pause"], ({ duel, pause }) => {
    const problem = pause?.retry && failure(pause.error, tryAgain(pause.retry, PRIMARY));
    fill(turn, heading(duel), pause ? problem : drawTurn(duel, play));
  });
  store.watch(["duel"], ({ duel }) => {
    fill(table, drawStep(duel.table, duel.big_blind));
    fillLog(log, duel.log);
    catchFocus(turn.querySelector("h2"));
  });
}

/** @type {(root: HTMLElement, store: Store<SpotFilters>, notice: string, open: () => Promise<void>) => void} */
export function drawSetUp(root, store, notice, open) {
  const { onsubmit, problem } = submitter(open);
  const { seat, versus, pot, size, stack } = matchupFields(
    store.state,
    (changes) => store.set(changes),
    true,
  );
  const fields = h("div.matchup", seat, versus, pot, size, stack);
  const deal = h("div.row", h("button.primary", "Deal"));
  fill(
    root,
    notice && h("p", { role: "status" }, notice),
    h("form.panel.spot-form", { onsubmit }, h("h2", "Play the solver"), fields, muted(RULES), problem, deal),
  );
}
