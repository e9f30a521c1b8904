// Studying a spot, playing the solver, and asking the coach. Controls are worked by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";
import { bots, button, openAt } from "./table-helpers.js";

const trainer = useTrainer();
const heading = (page, name) => page.getByRole("heading", { name });
const press = (page, name) => button(page, name).press("Enter");

async function look(page, name) {
  await screenshot(page, `${name}-${page.viewportSize().width}`);
  await assertUsable(page, name);
}

/** For a random deal, which a second visit would have to solve afresh. */
async function lookAtBothWidths(page, name) {
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await look(page, name);
  }
}

for (const viewport of [PHONE, DESKTOP]) {
  test(`at ${viewport.width} px a spot is built, walked to the river, locked and drilled`, async () => {
    const page = await trainer.open("#study", { viewport });
    await page.getByLabel("Your seat").selectOption("CO");
    await page.getByLabel("Pot", { exact: true }).selectOption("four-bet");
    await page.getByText(/The cutoff raises .* The pot is/).waitFor();
    for (const card of ["Ks", "9d", "6h"]) await press(page, card);
    await page.getByText("Ranges", { exact: true }).last().press("Enter");
    await page.getByLabel("CO's range as text").fill("QQ+,AKs");
    await page.keyboard.press("Tab");
    await heading(page, "CO: 22 combos, 2% of hands").waitFor();
    await page
      .getByRole("group", { name: "CO's range" })
      .getByRole("button", { name: /^A5s/ })
      .press("Space");
    await heading(page, "CO: 26 combos, 2% of hands").waitFor();
    await look(page, "study-form");
    await press(page, "Solve");

    await heading(page, "BB to act").waitFor();
    await button(page, /^AQs:/).focus();
    await page.getByRole("columnheader", { name: "AQs" }).waitFor();
    await look(page, "study");
    for (const [card, street] of [
      ["2c", "turn"],
      ["Jd", "river"],
    ]) {
      await page.keyboard.press("a");
      await heading(page, "CO to act").waitFor();
      await page.keyboard.press("a");
      await heading(page, `Choose the ${street} card`).waitFor();
      await press(page, card);
      await heading(page, "BB to act").waitFor();
    }
    await page.keyboard.press("b");
    await heading(page, "CO to act").waitFor();
    await page.getByText("Lock this decision").press("Enter");
    await page.getByLabel("How often, %").fill("90");
    await page.keyboard.press("Enter");
    await heading(page, "CO to act, locked").waitFor();
    await button(page, /^Fold (89|90|91)% \d+% unlocked/).waitFor();
    await press(page, /^J♦/);
    await heading(page, "BB to act").waitFor();
    await look(page, "study-locked");

    const figures = await page.locator(".node").innerText();
    const visitor = await trainer.open(new URL(page.url()).hash, { viewport });
    assert.equal(await visitor.locator(".node").innerText(), figures);

    await press(page, "Drill this spot");
    await button(page, /^Check/).waitFor();
    await page.keyboard.press("a");
    await page.getByText(/of 1 right here/).waitFor();
    await look(page, "study-drill");
    await press(page, "Back to the study");
    await heading(page, "BB to act").waitFor();
  });
}

test("a hand is played against the solver, and stored", async () => {
  const page = await trainer.open("#study/play", { viewport: PHONE });
  await page.getByLabel("Your seat").selectOption("BB");
  await page.getByLabel("Opponent's seat").selectOption("UTG");
  await page.getByLabel("Stack (BB)").fill("10");
  await page.getByLabel("Pot", { exact: true }).selectOption("single-raised");
  await press(page, "Deal");
  await button(page, /^Call/).waitFor();
  await lookAtBothWidths(page, "duel");
  await page.reload();
  const next = button(page, /^(Check|Call|Next hand)/);
  while (!/Next/.test(await next.innerText())) await page.keyboard.press("c");
  await page.getByText(/\d mistakes? in 1 hand.* EV lost: /).waitFor();
  await page.getByText("Graded by a quick solve.").first().waitFor();
  await page.locator(".folded-verdict summary").first().press("Enter");
  await lookAtBothWidths(page, "duel-over");

  await trainer.restart();
  await page.keyboard.press("n");
  await page.getByText("That session has ended").waitFor();
  await page.getByRole("link", { name: "Hands", exact: true }).press("Enter");
  await page
    .getByRole("row", { name: /Solver/ })
    .first()
    .waitFor();
});

test("the coach is the solver heads-up, with an exploit only for a read in sight", async () => {
  const config = { stack: 10, bots: bots("calling-station", 10) };
  const isWanted = (state) => state.has_exploit && state.seats.some((seat) => seat.stack < 150);
  const { page } = await openAt(trainer, config, isWanted, { viewport: PHONE });
  await page.keyboard.press("h");
  await page.getByText(/This is from (the solver|a quick solve)/).waitFor();
  await page.getByText(/This is a model of the read/).waitFor();
  await lookAtBothWidths(page, "coach");

  await page.getByLabel("Show of opponents").selectOption("stats");
  await button(page, "Ask the coach").waitFor();
  await page.keyboard.press("h");
  await page.getByText(/This is from (the solver|a quick solve)/).waitFor();
  assert.equal(await page.locator(".exploit").count(), 0);
});

test("a full solve shows its progress and can be cancelled, and a bad link says why", async () => {
  const page = await trainer.open("#study?pot_type=three-bet&board=Ks9d6h&full=true");
  await page.getByText(/Solving the flop: iteration/).waitFor();
  await press(page, "Cancel");
  await heading(page, "Choose a spot").waitFor();
  await page.goto(page.url().replace(/#.*/, "#study?board=KsKs2d"));
  await page
    .getByRole("alert")
    .getByText(/^The board:/)
    .waitFor();
});

test("an answered drill leads to its study", async () => {
  const page = await trainer.open("#drill?subject=river-call-or-fold&dealing=sound");
  await button(page, /^Fold/).click();
  await page.getByRole("link", { name: "Study this spot" }).click();
  await button(page, /^Fold \d+%/).waitFor();
});

test("a third player joins a study, and after a fold the next street is heads-up", async () => {
  const page = await trainer.open("#study", { viewport: PHONE });
  await page.getByLabel("Pot", { exact: true }).selectOption("squeezed");
  await page.getByLabel("Third player").selectOption("CO");
  await page.getByText(/The cutoff raises .* the button calls.*\. The pot is/).waitFor();
  await page.getByText("Ranges", { exact: true }).last().press("Enter");
  await page.getByLabel("CO's range as text").fill("JJ,TT,AQs");
  await page.keyboard.press("Tab");
  await heading(page, "CO: 16 combos, 1% of hands").waitFor();
  await page.getByLabel("Board", { exact: true }).fill("Ks9d6h3c");
  await look(page, "study-form-three-way");
  await press(page, "Solve");

  await heading(page, "BB to act").waitFor();
  await press(page, /^Bet/);
  await heading(page, "CO to act").waitFor();
  await press(page, /^Fold/);
  await heading(page, "BTN to act").waitFor();
  await page.getByRole("rowheader", { name: "CO (folded)" }).waitFor();
  await look(page, "study-three-way");
  await press(page, /^Call/);
  await heading(page, "Choose the river card").waitFor();
  await press(page, "2d");
  await heading(page, "BB to act").waitFor();
  await heading(page, "Both ranges").waitFor();
});
