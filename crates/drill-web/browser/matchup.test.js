// Choosing the seats, table size, pot, stack and board of solved spots.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const story = (page) => page.getByText("What do you do?").textContent();
const chip = (page) => page.locator(".spot-picker summary");
const seated = (page) => page.locator(".seat:not(.folded) strong").allTextContents();
const follow = (page, hash) => page.goto(new URL(hash, page.url()).href);
const SAVED = { seat: "UTG", versus: "BTN", pot_type: "four-bet", board: "Ah7h2h" };
const SAVED_CHIP = "Spots: UTG vs Button · 4-bet · Ah7h2h";

/** A visitor who has saved these filters, and has been dealt nothing by them yet. */
async function openWith(filters, viewport = PHONE) {
  const page = await trainer.open("#progress", { viewport });
  await page.evaluate((it) => localStorage.setItem("filters:default", JSON.stringify(it)), filters);
  return page;
}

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
  const local = { "filters:default": '{"street":"flop"}' };
  const page = await trainer.open("#drill?subject=squeeze-play", { viewport, local });
  await page.locator(".options button").first().waitFor();
  return page;
}

for (const viewport of [PHONE, DESKTOP]) {
  test(`at ${viewport.width} px a chosen matchup is solved in sight, seated, and dealt again`, async () => {
    const page = await openAtTheFlop(viewport);
    await fillIn(page);
    await screenshot(page, `matchup-form-${viewport.width}`);
    await assertUsable(page, "the form");

    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/api/next", (route) => held.then(() => route.fallback()));
    await page.evaluate(() => fetch("/api/health"));
    await button(page, "Deal").click();
    await page.getByRole("progressbar", { name: "Solving" }).waitFor();
    await screenshot(page, `matchup-solving-${viewport.width}`);
    release();

    // The drill before it may be a solved flop too.
    await page.getByText("90 BB deep").waitFor();
    const dealt = await story(page);
    assert.match(dealt, /90 BB.*4-bet.*Js 8s 3s/);
    assert.deepEqual(await seated(page), ["You · UTG+1", "SB"]);
    assert.equal(await page.locator(".seat").count(), 9);
    await screenshot(page, `matchup-${viewport.width}`);

    const link = await page.getByText("Link to this drill").evaluate((it) => it.href);
    await trainer.restart();
    await page.locator(".options button").first().click();
    await page.locator(".grid .own").waitFor();
    await screenshot(page, `matchup-answered-${viewport.width}`);
    assert.match(link, /stack=90(&|$)/);
    assert.equal(await story(await trainer.open(new URL(link).hash)), dealt);
  });
}

test("a refusal is a sentence in the open form, and the drill and the saved filters stay", async () => {
  const page = await trainer.open("#drill?subject=squeeze-play", { viewport: PHONE });
  const dealt = await story(page);
  await fillIn(page, { versus: "UTG+1" });
  await button(page, "Deal").click();
  const form = page.getByRole("form", { name: "Solved spots" });
  await form.getByText(/^No spot fits: .*same seat\.$/).waitFor();
  await page.getByLabel("Board").fill("Js8x3d");
  await page.getByLabel("Board").press("Enter");
  await form.getByText(/^The board cannot be used: "8x".*\.$/).waitFor();
  await screenshot(page, "matchup-refused-390");
  assert.equal(await page.getByLabel("Board").inputValue(), "Js8x3d");
  assert.equal(await story(page), dealt);
  assert.equal(await chip(page).textContent(), "Spots");
  assert.equal(await page.evaluate(() => localStorage.getItem("filters:default")), null);
});

test("a link with only spot filters deals them, with seats in any case and the stack in big blinds", async () => {
  const link = "#drill?seat=utg+1&versus=Bb&pot_type=four-bet&stack=62.5&board=Js8s3s2d2c";
  const page = await trainer.open(link, { viewport: PHONE });
  assert.match(await story(page), /62\.5 BB.*4-bet.*Js 8s 3s/);
  assert.deepEqual(await seated(page), ["You · UTG+1", "BB"]);
  assert.equal(await chip(page).innerText(), "Spots: UTG+1 vs Big blind · 4-bet · 62.5 BB · Js8s3s2d2c");
  await page.getByText("A link chose these spots.").waitFor();
  await screenshot(page, "matchup-linked-390");
});

test("a linked drill shows its own filters, and the next drill brings back the saved ones", async () => {
  const page = await openWith({ street: "flop", spot: SAVED }, DESKTOP);
  await follow(page, "#drill?subject=squeeze-play&difficulty=beginner&seed=1");
  await page.getByRole("heading", { name: "Squeeze play" }).waitFor();
  assert.equal(await chip(page).innerText(), "Spots: paused");

  const spot = "seat=CO&versus=BB&pot_type=four-bet&board=Js8s3s";
  await follow(page, `#drill?subject=solved-flop&difficulty=beginner&seed=1&${spot}`);
  await page.getByText("You · CO").waitFor();
  assert.equal(await chip(page).innerText(), "Spots: Cutoff vs Big blind · 4-bet · Js8s3s");
  assert.equal(await page.getByLabel("Your seat").inputValue(), "CO");
  await screenshot(page, "matchup-retried-1280");

  await page.locator(".options button").first().click();
  await button(page, "Next drill").waitFor();
  await page.keyboard.press("n");
  await page.getByText("You · UTG").waitFor();
  assert.equal(await chip(page).innerText(), SAVED_CHIP);
  assert.equal(await page.getByLabel("Your seat").inputValue(), "UTG");
});

test("a street or topics with no solved spots pause the matchup", async () => {
  const page = await openWith({ street: "preflop", spot: SAVED });
  await follow(page, "#drill");
  await page.locator(".options button").first().waitFor();
  assert.equal(await chip(page).innerText(), "Spots: paused");
  await screenshot(page, "matchup-paused-390");

  await page.getByLabel("Street", { exact: true }).selectOption("Flop");
  await page.getByRole("heading", { name: "Solved flop" }).waitFor();
  assert.equal(await chip(page).innerText(), SAVED_CHIP);

  await page.getByText("All topics").click();
  await page.getByLabel("Semi-bluff").check();
  await page.getByRole("heading", { name: "Semi-bluff" }).waitFor();
  assert.equal(await chip(page).innerText(), "Spots: paused");
});

test("a board that is too long for the street is cleared without the street", async () => {
  const page = await openWith({ street: "flop", spot: { board: "Ah7h2h3c" } });
  await follow(page, "#drill");
  await page.getByText(/^The board has too many cards/).waitFor();
  await button(page, "Clear the spot filters").click();
  await page.locator(".options button").first().waitFor();
  assert.equal(await chip(page).innerText(), "Spots");
  assert.equal(await page.getByLabel("Street", { exact: true }).inputValue(), "flop");
});

test("the form deals heads-up, and drops a topic that has no solved spots", async () => {
  const page = await openWith({ subjects: ["semi-bluff-decision"], street: "flop" });
  await follow(page, "#drill");
  await chip(page).click();
  const size = page.getByLabel("Table size");
  assert.equal(await size.locator("option").first().textContent(), "Any");
  assert.equal(await size.inputValue(), "");
  await size.selectOption("Heads-up");
  await page.getByLabel("Pot", { exact: true }).selectOption("4-bet");
  await page.getByLabel("Board").fill("Js8s3s");
  await button(page, "Deal").click();
  await page.getByRole("heading", { name: "Solved flop" }).waitFor();
  assert.equal(await page.locator(".seat").count(), 2);
  assert.equal(await chip(page).innerText(), "Spots: Heads-up · 4-bet · Js8s3s");
  await page.getByText("All topics").waitFor();

  await chip(page).click();
  await button(page, "Clear").click();
  assert.equal(await chip(page).innerText(), "Spots");
});
