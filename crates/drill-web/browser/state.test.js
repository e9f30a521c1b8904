// The screens' states, the store and the guard against stale replies. These need no browser and no server.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as drill from "../assets/screens/drill/state.js";
import * as editor from "../assets/screens/editor/state.js";
import * as hand from "../assets/screens/hand/state.js";
import * as hands from "../assets/screens/hands/state.js";
import * as ownCharts from "../assets/screens/own-charts/state.js";
import * as studyDrill from "../assets/screens/study-drill/state.js";
import * as studyForm from "../assets/screens/study-form/state.js";
import * as study from "../assets/screens/study/state.js";
import * as table from "../assets/screens/table/state.js";
import * as tournament from "../assets/screens/tournament/state.js";
import { PRESETS } from "../assets/screens/editor/seats.js";
import { Latest } from "../assets/shell/latest.js";
import { NO_FILTERS } from "../assets/shell/profile.js";
import { Store } from "../assets/shell/store.js";
import * as painting from "../assets/widgets/painting/state.js";

test("a part of a view is drawn at once, and then only when its own fields change", () => {
  const store = new Store({ pot: 3, stack: 100 });
  const drawn = [];
  store.watch(["pot"], ({ pot }) => drawn.push(pot));
  for (const change of [{ stack: 90 }, { pot: 13 }, { pot: 13 }]) store.set(change);
  assert.deepEqual(drawn, [3, 13]);
});

test("work is stale once newer work starts, and all of it once the screen is left", () => {
  const screen = new AbortController();
  const work = new Latest(screen.signal);
  const older = work.start();
  const newer = work.start();
  assert.deepEqual([older.aborted, newer.aborted], [true, false]);
  screen.abort();
  assert.deepEqual([newer.aborted, work.start().aborted], [true, true]);
});

const SUBJECTS = [
  { subject: "squeeze-play", kind: "topic", street: "preflop" },
  { subject: "solved-flop", kind: "spot", street: "flop" },
];
const drillsBy = (saved) => drill.firstState(SUBJECTS, NO_FILTERS, { ...NO_FILTERS, ...saved });

test("a chosen spot drops the topics that would keep it from being dealt, and keeps the street", () => {
  const state = drillsBy({ subjects: ["squeeze-play"], street: "flop" });
  const { subjects, street } = drill.practiceWithSpot(state, { seat: "CO" });
  assert.deepEqual({ subjects, street }, { subjects: [], street: "flop" });
});

test("spot filters are paused on a street that has no solved spots", () => {
  const state = drillsBy({ street: "preflop", spot: { seat: "CO" } });
  assert.deepEqual(drill.toDeal(state, state.practice).spot, {});
  assert.equal(drill.dealing(state, state.practice).isSpotInUse, false);
});

test("a failed answer keeps its question, and the next drill forgets the failure", () => {
  const prompt = { reply: { id: "1", question: { subject: "squeeze-play", kind: "topic" } } };
  const asked = drill.dealt(drillsBy({}), NO_FILTERS, prompt);
  const failed = drill.answered(asked, 2, { error: "gone" });
  assert.equal(failed.stage, asked.stage);
  assert.deepEqual(failed.unsent, { choice: 2, error: "gone" });
  assert.equal(drill.dealt(failed, NO_FILTERS, prompt).unsent, null);
});

test("a player's own seats come back after two presets", () => {
  const own = editor.editSeat(editor.firstState(null), { name: "Ann" });
  const replaced = [PRESETS["Heads-up"], PRESETS["Full ring"]].reduce(editor.usePreset, own);
  assert.deepEqual(editor.undoPreset(replaced).config, own.config);
});

test("a bot thinks faster once the learner has folded, and not at all at a stopped table", () => {
  const at = (isActive) =>
    table.firstState({ thinking: { think_ms: 900 }, seats: [{ is_active: isActive }] }, "3");
  const stopped = { ...at(true), stop: { error: "gone" } };
  const states = [at(true), at(false), stopped, table.resumed(stopped)];
  assert.deepEqual(states.map(table.waitMs), [300, 100, null, 300]);
});

test("a review opens a hand at its costliest mistake, unless the learner has moved", () => {
  const replay = { steps: [0, 1, 2].map((turn) => ({ turn, acting: 0 })) };
  const reply = [1, 4, 2].map((lost, turn) => ({ verdict: { turn, grade: "mistake", ev_lost: lost } }));
  const opened = hand.firstState(replay, 0);
  assert.equal(hand.reviewed(opened, { reply }).step, 1);
  assert.equal(hand.reviewed(hand.moveTo(opened, 99), { reply }).step, 2);
});

test("a poll that finds the same hands keeps the page that is drawn", () => {
  const list = (fitting) => ({ hands: [], fitting, page_size: 50, sources: ["PHH"] });
  const first = hands.listed(hands.firstState(new URLSearchParams(), "Ann"), list(1), {});
  assert.equal(hands.listed(first, list(1), {}).page, first.page);
  assert.notEqual(hands.listed(first, list(2), {}).page, first.page);
});

test("seats that are taken away come back with their stacks, and blank prizes are none", () => {
  const form = { stacks: ["10", "20", "30", "40"], payouts: ["", "30"] };
  const first = tournament.firstState({ presets: [] }, [{ stacks: "damaged" }, form]);
  const headsUp = tournament.seatPlayers(first, 2);
  assert.deepEqual(headsUp.table, { stacks: ["30", "40"], payouts: ["0", "30"] });
  assert.deepEqual(tournament.seatPlayers(headsUp, 4).table.stacks, form.stacks);
});

test("charts that differ from the saved ones only in their line breaks are no draft", () => {
  const state = ownCharts.firstState("[open] CO\r\nraise: AA", null);
  assert.equal(ownCharts.typed(state, "[open] CO\nraise: AA").isUnsaved, false);
  assert.equal(ownCharts.typed(state, "[open] CO\nraise: KK").isUnsaved, true);
});

test("a typed range follows its player to the other side, and locks end with their pot", () => {
  const first = studyForm.firstState({ seat: "BTN", versus: "BB", ip: "QQ+", locks: "check=check=50" }, null);
  assert.equal(studyForm.toSolve(studyForm.edit(first, { rake: 5 })).locks, "check=check=50");
  const { oop, ip, locks } = studyForm.toSolve(studyForm.reseat(first, { seat: "SB" }));
  assert.deepEqual({ oop, ip, locks }, { oop: "QQ+", ip: undefined, locks: undefined });
});

test("the rest of a played hand is kept only along its own line", () => {
  const spot = { hand: "AhKh", line: "check", played: "bet 5, call" };
  assert.equal(study.along(spot, "check, bet 5").played, "call");
  assert.equal(study.along(spot, "check, check").played, undefined);
});

test("a study's hand is counted once, and an answer that it lacks is ignored", () => {
  const reply = { solution: { options: [{ grade: "best" }, { grade: "mistake" }] } };
  const asked = studyDrill.dealt(studyDrill.FIRST_STATE, { reply }, 7);
  const { choice, answers, rightAnswers } = studyDrill.answered(studyDrill.answered(asked, 0), 1);
  assert.deepEqual({ choice, answers, rightAnswers }, { choice: 0, answers: 1, rightAnswers: 1 });
});

test("paint skips a hand that does not get here, and stops once the painting is checked", () => {
  const sheet = { actions: ["fold", "raise"], cells: [{ mix: [0, 1] }, { mix: [] }] };
  const first = painting.firstState(sheet, "11");
  assert.deepEqual(painting.paintCell(first, 1, 1).painted, [1, 0]);
  assert.deepEqual(painting.paintCell(painting.checked(first, {}), 0, 0).painted, [1, 0]);
});
