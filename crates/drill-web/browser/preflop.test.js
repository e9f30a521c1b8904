// The preflop explorer: presets, lines, an own game, locks, drills and painting.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const action = (page, name) => page.getByRole("group", { name: "Actions" }).getByRole("button", { name });
const labelOf = (page, hand) =>
  page
    .getByRole("button", { name: new RegExp(`^${hand}: `) })
    .first()
    .getAttribute("aria-label");

for (const viewport of [PHONE, DESKTOP]) {
  test(`at ${viewport.width} px a preset is clicked through, kept by Back and a reload, and drilled`, async () => {
    const page = await trainer.open("#ranges", { viewport });
    await heading(page, "UTG first in").waitFor();
    assert.match(await labelOf(page, "72o"), /Fold 100%, EV 0 · Raise to 2.5 BB 0%, EV −/);
    await action(page, "Raise to 2.5 BB").click();
    await heading(page, "HJ after UTG raises to 2.5 BB").waitFor();
    await screenshot(page, `preflop-${viewport.width}`);
    await assertUsable(page, "the explorer");
    await action(page, "Fold").click();
    await heading(page, "CO after UTG raises to 2.5 BB").waitFor();
    await page.goBack();
    await page.reload();
    await heading(page, "HJ after UTG raises to 2.5 BB").waitFor();

    await page.getByRole("link", { name: "Drill this decision" }).click();
    await page.getByText("A pot that sees a flop is raked 5%").waitFor();
    await page.keyboard.press("1");
    await page.getByText("This is a preflop solve").first().waitFor({ state: "attached" });
  });
}

test("an own game is refused with its cause, solved, locked, resized and painted", async () => {
  const page = await trainer.open("#ranges?tab=solver&preset=heads-up", { viewport: DESKTOP });
  await page.getByText("Change the game").click();
  const stacks = page.getByLabel("Stacks, from");
  await stacks.fill("30");
  await stacks.press("Enter");
  await page.getByText("2 to 9 seats, not 1").waitFor();
  await stacks.fill("30, 30, 30");
  await stacks.press("Enter");
  await page.getByText("3 players have 30 BB each.").waitFor();

  await page.getByText("Lock this player").click();
  await page.getByLabel("Share or range").fill("80");
  await page.getByRole("button", { name: "Lock", exact: true }).click();
  await action(page, /Raise to 2.5 BB\s*80.0%/).waitFor();
  await page.getByText("this decision is locked, so").first().waitFor();
  await page.getByRole("button", { name: /^Unlock/ }).click();
  await page.getByRole("link", { name: "Drill this decision" }).waitFor();

  await page.getByText("Play something else").click();
  await page.getByLabel("Raise to, in BB").fill("4");
  await page.getByRole("button", { name: "Raise", exact: true }).click();
  await heading(page, "SB after BTN raises to 4 BB").waitFor();
  await page.getByRole("button", { name: "Paint it from memory" }).click();
  await page.getByRole("button", { name: "Show the difference" }).click();
  await page.getByText("the wrong hands cost").waitFor();
});

test("a heads-up flop leads to its study", async () => {
  const page = await trainer.open("#ranges?tab=solver&preset=heads-up&line=raise+2.5,call", {
    viewport: DESKTOP,
  });
  await page.getByText("see a flop, with 5 BB in the pot").waitFor();
  const link = await page.getByRole("link", { name: "Study a flop" }).getAttribute("href");
  assert.match(link, /pot=500&behind=9750/);
});
