// Draws the practice table, the learner's turn and the opponents.
import { STATUS, hasStatus } from "../../shell/api.js";
import { catchFocus, fill, h } from "../../shell/dom.js";
import { failure, tryAgain } from "../../shell/errors.js";
import { controls } from "../../widgets/controls.js";
import { PRIMARY, keyed, menuOf, select } from "../../widgets/fields.js";
import { actionLog, drawStep, fillLog } from "../../widgets/game.js";
import { muted, panel } from "../../widgets/parts.js";
import { VISIBILITY } from "../editor/seats.js";
import { coachPanel, drawReviews, solverVerdicts } from "./coach.js";
import { drawChips, drawDossier, drawHeading } from "./figures.js";
import { downloadLink } from "./leaving.js";
import { paced, waitMs } from "./state.js";

/** @import {TableState} from "../../../types/replies.js" */
/** @import {Action, Visibility} from "../../../types/requests.js" */
/** @import {Store} from "../../shell/store.js" */
/** @import {GameState} from "./state.js" */

/**
 * @typedef {object} GameActions
 * @property {(action?: Action) => void} play
 * @property {(visibility: Visibility) => void} setVisibility
 * @property {() => void} askTheCoach
 * @property {() => void} judge
 * @property {() => void} leave
 * @property {() => void} setUp
 */

const SPEEDS = { 1: "Real time", 3: "Brisk", 8: "Fast", 1000: "Instant" };
export const CLOSED =
  "Your table is closed. Its finished hands are on the Hands screen. A table ends when the trainer stops, or when an idle one makes room for another.";

/** @param {GameState} state */
function drawTable(state) {
  const { thinking, legal, seats, big_blind: blind } = state.table;
  const time = waitMs(state);
  if (!thinking || time === null) {
    const acting = legal && seats.findIndex((seat) => seat.is_hero);
    return drawStep({ ...state.table, acting }, blind);
  }
  const timer = h("span.timer", {
    "--time": `${time}ms`,
    "--left": 1 - thinking.think_ms / thinking.limit_ms,
  });
  return drawStep({ ...state.table, acting: thinking.player }, blind, timer);
}

/** @type {(root: HTMLElement, id: string, store: Store<GameState>, actions: GameActions) => void} */
export function drawGame(root, id, store, actions) {
  const stage = h("div");
  const turn = h("section.panel.turn");
  const log = actionLog();
  const reads = h("div.dossiers");
  const opponents = panel("Opponents", reads);
  const coach = coachPanel(store, actions);
  const verdicts = solverVerdicts(store, actions);
  const level = select("Show of opponents", VISIBILITY, store.state.table.visibility, actions.setVisibility);
  const pace = select("Speed", SPEEDS, store.state.speed, (speed) => store.change(paced, { speed }));
  const leave = h("button", { onclick: actions.leave }, "Leave table");
  const tools = h("div.row.tools", level, pace, downloadLink(id), leave);

  /** @param {TableState} table */
  function showTurn(table) {
    const { thinking, seats } = table;
    fill(
      turn,
      drawHeading(table),
      table.controls && [controls(table.controls, table.big_blind, actions.play), coach],
      thinking && muted(`${seats[thinking.player].name} is thinking…`),
      table.is_over && keyed("N", "Next hand", () => actions.play(), PRIMARY),
      drawReviews(table, verdicts),
    );
    fillLog(log, table.log);
    opponents.hidden = !fill(reads, seats.map(drawDossier)).firstChild;
    catchFocus(turn.querySelector("h1"));
  }

  /** @type {(table: TableState, stop: NonNullable<GameState["stop"]>) => void} The way on replaces the buttons. */
  function showStop(table, { error, retry }) {
    const isClosed = hasStatus(error, STATUS.notFound);
    const setUp = h("button.primary", { onclick: actions.setUp }, "Set up a new table");
    tools.hidden = isClosed;
    fill(
      turn,
      drawHeading(table),
      isClosed ? failure(CLOSED, setUp) : failure(error, tryAgain(retry, PRIMARY)),
    );
  }

  fill(root, h("div.game", tools, stage, h("div.stack", turn, panel("Action", log))), opponents);
  store.watch(["table", "stop"], (state, before) => {
    const { table, stop } = state;
    if (table.hand_number !== before?.table.hand_number) scrollTo(0, 0);
    if (stop || table.visibility !== before?.table.visibility) menuOf(level).value = table.visibility;
    fill(stage, drawTable(state), drawChips(table));
    if (stop) showStop(table, stop);
    else showTurn(table);
  });
}
