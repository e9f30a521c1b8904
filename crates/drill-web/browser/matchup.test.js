// Choosing the seats, pot, stack and board of solved spots.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const SOLVED = { timeout: 60_000 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const story = (page) => page.getByText("What do you do?").textContent(SOLVED);

/** Fills in a 4-bet pot, whose narrow ranges are quick to solve. */
async function fillIn(page, { versus = "Small blind", board = "Js8s3s" } = {}) {
  await page.locator(".spot-picker summary").click();
  await page.getByLabel("Your seat").selectOption("UTG+1");
  await page.getByLabel("Opponent's seat").selectOption(versus);
  await page.getByLabel("Pot", { exact: true }).selectOption("4-bet");
  await page.getByLabel("Stack (BB)").fill("90");
  await page.getByLabel("Board").fill(board);
}

async function openAtTheFlop(viewport) {
  const page = await trainer.open("#drill?subject=squeeze-play", { viewport });
  await page.evaluate(() => localStorage.setItem("filters:default", '{"street":"flop"}'));
  await page.reload();
  await page.locator(".options button").first().waitFor();
  return page;
}

for (const viewport of [PHONE, DESKTOP]) {
  test(`at ${viewport.width} px a chosen matchup is solved in sight, seated, and dealt again`, async () => {
    const page = await openAtTheFlop(viewport);
    await fillIn(page);
    await screenshot(page, `matchup-form-${viewport.width}`);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/api/next", (route) => held.then(() => route.fallback()));
    await page.evaluate(() => fetch("/api/health"));
    await button(page, "Deal").click();
    await page.getByRole("progressbar", { name: "Solving" }).waitFor();
    await screenshot(page, `matchup-solving-${viewport.width}`);
    release();

    const dealt = await story(page);
    assert.match(dealt, /90 BB.*4-bet.*Js 8s 3s/);
    assert.deepEqual(await page.locator(".seat:not(.folded) strong").allTextContents(), [
      "You · UTG+1",
      "SB",
    ]);
    assert.equal(await page.locator(".seat").count(), 9);
    await screenshot(page, `matchup-${viewport.width}`);

    const link = await page.getByText("Link to this drill").evaluate((it) => it.href);
    await trainer.restart();
    await page.locator(".options button").first().click();
    await page.locator(".grid .own").waitFor(SOLVED);
    await screenshot(page, `matchup-answered-${viewport.width}`);
    assert.equal(await story(await trainer.open(new URL(link).hash)), dealt);
  });
}

test("a refusal names its cause, and the filters stay until they are cleared", async () => {
  const page = await openAtTheFlop(PHONE);
  await fillIn(page, { versus: "UTG+1" });
  await button(page, "Deal").click();
  await page.getByText("have the same seat").waitFor();
  await fillIn(page, { board: "JsJs3d" });
  await page.getByLabel("Board").press("Enter");
  await page.getByText(/the board cannot be used: .*Js/).waitFor();
  await screenshot(page, "matchup-refused-390");
  await page.reload();
  await button(page, "Clear the filters").click();
  await page.locator(".options button").first().waitFor();
  assert.equal(await page.locator(".spot-picker .chosen").count(), 0);
});
