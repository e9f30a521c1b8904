// Playing at the practice table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { failOnce, PHONE, screenshot, useTrainer } from "./harness.js";
import { bots, button, openAt } from "./table-helpers.js";

const trainer = useTrainer();
const HEADS_UP = { bots: bots("calling-station", 100) };
const SHORT_MANIACS = { stack: 1000, bots: bots("maniac", 10, 15, 20, 30, 45, 300, 600, 1000) };
const isMyTurn = (state) => state.legal;
const isOver = (state) => state.is_over;
const inBigBlinds = (chips) => `${chips / 10}\u00a0BB`;
const check = (page) => button(page, /^(Check|Call)/);
const turnIsShown = (page) => button(page, /^(Check|Call|Next hand)/).waitFor();

/** The learner's own moves, as the page sends them. */
function movesSent(page) {
  const moves = [];
  page.on(
    "request",
    (request) =>
      request.url().endsWith("/play") &&
      request.postDataJSON().action &&
      moves.push(request.postDataJSON().action),
  );
  return moves;
}

test("Enter bets the typed size, and never one that is out of range", async () => {
  const { page } = await openAt(trainer, HEADS_UP, isMyTurn);
  const moves = movesSent(page);
  const size = page.getByLabel("Big blinds");
  for (const typed of ["", "1", "250", "7.3"]) {
    await size.fill(typed);
    await size.press("Enter");
  }
  await page.getByText("Hero raises to 7.3").waitFor();
  assert.deepEqual(moves, [{ raise_to: 73 }]);
});

test("N deals the next hand, and leaves the reads menu alone", async () => {
  const { page } = await openAt(trainer, HEADS_UP, isOver);
  await page.getByLabel("Show of opponents").press("n");
  await page.getByRole("heading", { name: "Hand 2" }).waitFor();
  assert.equal(await page.getByLabel("Show of opponents").inputValue(), "reads");
});

/** A table where the learner's check or call is followed by another decision in the same hand. */
const beforeTwoDecisions = () =>
  openAt(trainer, HEADS_UP, (state) => state.legal?.to_call === 0 && state.board.length === 3);

async function untilNextDecision(page, act) {
  const shown = await check(page).elementHandle();
  await act();
  await shown.waitForElementState("hidden");
  await check(page).waitFor();
}

test("the second half of a double click does not play the next decision", async () => {
  const { page } = await beforeTwoDecisions();
  const moves = movesSent(page);
  await untilNextDecision(page, () => check(page).click());
  await check(page).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Ask the coach").click();
  await page.getByText(/Coach:|Solving this pot/).waitFor();
  assert.deepEqual(moves, ["check_or_call"]);
});

test("a held key plays one decision", async () => {
  for (const key of ["c", "Enter"]) {
    const { page } = await beforeTwoDecisions();
    const moves = movesSent(page);
    await check(page).focus();
    await untilNextDecision(page, () => page.keyboard.down(key));
    await check(page).focus();
    await page.keyboard.down(key);
    await button(page, "Ask the coach").click();
    await page.getByText(/Coach:|Solving this pot/).waitFor();
    assert.deepEqual(moves, ["check_or_call"], key);
  }
});

test("a bot whose request fails stops thinking, and goes on when tried again", async () => {
  const { page } = await beforeTwoDecisions();
  await page.route("**/api/**", (route) =>
    route.request().postDataJSON()?.action ? route.fallback() : route.abort(),
  );
  await check(page).click();
  await page.getByText("cannot be reached").waitFor();
  assert.equal(await page.getByText("thinking").count(), 0);
  await screenshot(page, "table-failed");
  await page.unroute("**/api/**");
  await button(page, "Try again").click();
  await turnIsShown(page);
  assert.equal(await page.getByText("cannot be reached").count(), 0);
});

test("a move whose reply is lost is played once", async () => {
  const { page } = await openAt(trainer, HEADS_UP, isMyTurn);
  await failOnce(page, "**/play", (route) => route.fetch().then(() => route.abort()));
  await check(page).click();
  await button(page, "Try again").click();
  await page.locator(".log", { hasText: "Hero calls" }).waitFor();
  await check(page).waitFor();
  assert.equal(await page.locator(".log li", { hasText: /Hero (calls|checks)/ }).count(), 1);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a table that cannot be reached on a reload is not given up", async () => {
  const { page } = await openAt(trainer, HEADS_UP, isOver);
  await failOnce(page, "**/api/tables/*", (route) => route.abort());
  await page.reload();
  await button(page, "Try again").click();
  await button(page, "Next hand").waitFor();
});

test("after a restart the table says that it is closed, and leads to a new one", async () => {
  const { page } = await openAt(trainer, HEADS_UP, isMyTurn);
  const { page: reloaded } = await openAt(trainer, HEADS_UP, isMyTurn);
  await trainer.restart();
  await reloaded.reload();
  await reloaded.getByText("Your table is closed").waitFor();
  await check(page).click();
  await button(page, "Set up a new table").click();
  await button(page, "Sit down").click();
  await page.getByRole("heading", { name: "Hand 1" }).waitFor();
  assert.equal(await page.getByText("is closed").count(), 0);
});

test("leaving says what will be lost, and offers the download", async () => {
  const { page, id } = await openAt(trainer, HEADS_UP, (state) => state.hand_number === 3 && state.legal, {
    viewport: PHONE,
  });
  const dialog = page.getByRole("dialog");
  await button(page, "Leave table").click();
  await dialog.getByText("Your 2 finished hands will stay on the Hands screen").waitFor();
  await screenshot(page, "table-leave");
  await button(dialog, "Keep playing").click();
  await button(page, "Leave table").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    dialog.getByText("Download hands").click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8").match(/^variant/gm).length, 2);
  await Promise.all([page.waitForResponse(new RegExp(id)), button(dialog, "Leave").click()]);
  await button(page, "Sit down").waitFor();
  assert.match((await trainer.api(`tables/${id}`)).error, /closed/);
});

test("side pots are shown during the hand", async () => {
  const isLive = (seat) => seat.is_active && seat.stack > 0;
  const wentAllInEarlier = (seat) => seat.is_active && seat.stack === 0 && seat.bet === 0;
  const hasSidePot = ({ legal, seats, pots = [] }) =>
    legal && seats.filter(isLive).length > 1 && seats.some(wentAllInEarlier) && pots.length !== 1;
  const { page, state } = await openAt(trainer, SHORT_MANIACS, hasSidePot);
  await page.getByText("Side pot 1").waitFor();
  const shown = await page.locator(".chips li").allTextContents();
  assert.deepEqual(
    shown.map((line) => line.split(": ")[1]),
    state.pots.map(inBigBlinds),
  );
  await screenshot(page, "table-side-pots");
});

test("a rebuy is shown at the table and in the log", async () => {
  const { page } = await openAt(
    trainer,
    { stack: 10, bots: bots("maniac", 1000) },
    (state) => state.is_over && state.seats[0].stack === 0,
  );
  await button(page, "Next hand").click();
  await page.getByText("You rebought for 10 BB").waitFor();
  await page.locator(".log").getByText("Hero rebuys for 10 BB").waitFor();
  await page.getByText(/so far · \d.* rebought/).waitFor();
});

test("at Nothing no read stays in the review or the advice", async () => {
  const hasRead = (state) =>
    state.reviews.some(({ street, advice }) => street === "preflop" && advice.exploit);
  const { page } = await openAt(trainer, { stack: 1000, bots: bots("maniac", 10) }, hasRead);
  const level = page.getByLabel("Show of opponents");
  const show = async (name) => {
    await level.selectOption(name);
    await page
      .getByRole("heading", { name: "Opponents" })
      .waitFor({ state: name === "Nothing" ? "hidden" : "visible" });
  };
  await page.getByText("The read on").first().waitFor();
  await show("Nothing");
  assert.doesNotMatch(await page.locator("main").innerText(), /The read on|Maniac|% sure/);
  await show("Reads and tells");
  do {
    const next = await button(page, "Next hand").elementHandle();
    await next.click();
    await next.waitForElementState("hidden");
    await turnIsShown(page);
  } while (!(await check(page).isVisible()));
  await button(page, "Ask the coach").click();
  await page.getByText("Coach:").waitFor();
  await show("Nothing");
  await button(page, "Ask the coach").click();
  await page.getByText("Coach:").waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), /The read on|Maniac|% sure/);
});

function measurePhone() {
  const isText = (part) =>
    part.checkVisibility() && [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
  const boxes = [
    ...document.querySelectorAll(".felt, .actions button, .slider input, button[aria-keyshortcuts]"),
  ].map((part) => part.getBoundingClientRect());
  return {
    tooSmall: [...document.querySelectorAll("body *")]
      .filter((part) => isText(part) && parseFloat(getComputedStyle(part).fontSize) < 12)
      .map((part) => part.textContent),
    outOfView: boxes.filter(
      (box) => box.top < 0 || box.bottom > innerHeight || box.left < 0 || box.right > innerWidth,
    ).length,
  };
}

test("on a phone a hand is played with no scrolling, at two, six and nine seats", async () => {
  for (const preset of ["Heads-up", "Mixed table", "Full ring"]) {
    const page = await trainer.open("#table", { viewport: PHONE });
    await page.evaluate(() => localStorage.setItem("speed", "1000"));
    await button(page, preset).click();
    await button(page, "Sit down").click();
    for (;;) {
      await turnIsShown(page);
      assert.deepEqual(await page.evaluate(measurePhone), { tooSmall: [], outOfView: 0 }, preset);
      const isPlaying = await check(page).isVisible();
      await screenshot(page, `table-${preset}-${isPlaying ? "turn" : "over"}`);
      if (!isPlaying) break;
      const shown = await check(page).elementHandle();
      await page.keyboard.press("c");
      await shown.waitForElementState("hidden");
    }
  }
});

test("on a phone the buttons stay in view under the most pots that a decision can have", async () => {
  const { page, id, state } = await openAt(trainer, SHORT_MANIACS, (state) => state.legal?.raise, {
    viewport: PHONE,
  });
  await page.route(`**/tables/${id}`, (route) =>
    route.fulfill({ json: { ...state, pots: Array(8).fill(1234) } }),
  );
  await page.reload();
  await page.getByText("Side pot 7").waitFor();
  assert.deepEqual(await page.evaluate(measurePhone), { tooSmall: [], outOfView: 0 });
  await screenshot(page, "table-side-pots-phone");
});
