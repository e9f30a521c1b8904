// Browsing charts, solving a tournament, their drills, painting, and loading charts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const cell = (page, hand) => page.getByRole("button", { name: new RegExp(`^${hand}: `) }).first();
const labelOf = (page, hand) => cell(page, hand).getAttribute("aria-label");

async function checkScreen(page, name) {
  await screenshot(page, `${name}-${page.viewportSize().width}`);
  await assertUsable(page, name);
}

async function centreOf(page, hand) {
  const { x, y, width, height } = await cell(page, hand).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

async function dragByTouch(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const viewport of [PHONE, DESKTOP]) {
  const at = `at ${viewport.width} px`;

  test(`${at} a chart is browsed by seat and situation, and drilled`, async () => {
    const page = await trainer.open("#ranges?tab=charts", { viewport });
    await heading(page, "First in: BTN, 6 players").waitFor();
    await page.getByLabel("Your seat").selectOption("BB");
    await page.getByLabel("Situation").selectOption("Facing an open");
    await heading(page, "Facing an open: BB vs UTG, 6 players").waitFor();
    await page.getByLabel("Against").selectOption("CO");
    await heading(page, "Facing an open: BB vs CO, 6 players").waitFor();
    await cell(page, "AA").click();
    assert.match(await page.locator(".detail").textContent(), /^AA: .*3-bet to 11 BB 100%/);
    await page.getByLabel("Stacks").selectOption("40 BB");
    await heading(page, "Facing an open: BB vs CO, 6 players, 40 BB").waitFor();
    await checkScreen(page, "chart");
    await page.reload();
    await page.getByRole("link", { name: "Drill this chart" }).click();

    await page.getByText("The cutoff opens to 2.5 BB.").waitFor();
    await page.keyboard.press("a");
    await page.getByText("Graded by a preflop solve.").waitFor();
    const marked = await page.locator(".grid .own").getAttribute("aria-label");
    const isMistake = (await page.locator(".verdict").textContent()) === "Mistake";
    assert.ok(!isMistake || !marked.includes("Fold 100%"), marked);
    await checkScreen(page, "chart-drill");
  });

  test(`${at} a bubble is solved from typed amounts, with each hand's gain`, async () => {
    const page = await trainer.open("#ranges?tab=tournament", { viewport });
    await heading(page, "CO jams first in").waitFor();
    await page.getByLabel("BTN", { exact: true }).fill("0");
    await button(page, "Solve").click();
    await page.getByText("Stack 2 is zero").waitFor();
    await page.getByLabel("BTN", { exact: true }).fill("4,400");
    await page.getByLabel("SB", { exact: true }).fill("12.5bb");
    await button(page, "Solve").click();
    await page.getByRole("row", { name: /^SB 12.5 BB/ }).waitFor();
    await page.getByRole("row", { name: /^BTN 11 BB/ }).waitFor();
    await button(page, "BTN").click();
    await page.getByLabel("Decision").selectOption({ index: 1 });
    await heading(page, "BTN calls CO's jam").waitFor();
    assert.match(await labelOf(page, "AA"), /Call 100%. Gain over folding: \+[\d.]+% of the prizes/);
    assert.match(await labelOf(page, "A9o"), /Fold 100%. Gain over folding: −/);
    await checkScreen(page, "bubble");
  });

  test(`${at} a push/fold drill shows the gain, both ranges and what ICM changed`, async () => {
    const page = await trainer.open("#drill?subject=push-fold&key=bubble:call", { viewport });
    await page.getByText("smaller raises are left out").waitFor();
    await checkScreen(page, "push-fold-question");
    await page.keyboard.press("b");
    await page.getByText("If everyone played for chips").waitFor();
    const isMistake = (await page.locator(".verdict").textContent()) === "Mistake";
    assert.match(
      await page.locator(".option.chosen p").textContent(),
      isMistake ? /loses [\d.]+% of/ : /gains [\d.]+% of/,
    );
    assert.equal(await page.locator(".sheet").count(), 2);
    await checkScreen(page, "push-fold-answer");
  });

  test(`${at} a range is painted by pointer and keys, and its difference shown`, async () => {
    const page = await trainer.open("#ranges?tab=paint", { viewport, hasTouch: viewport === PHONE });
    await heading(page, "Paint: First in: BTN, 6 players").waitFor();
    await cell(page, "A2s").scrollIntoViewIfNeeded();
    await (viewport === PHONE ? dragByTouch : dragByMouse)(
      page,
      await centreOf(page, "AA"),
      await centreOf(page, "A2s"),
    );
    await cell(page, "22").focus();
    await page.keyboard.press("Space");
    await page.keyboard.press("Shift+ArrowLeft");
    await page.keyboard.press("Shift+ArrowLeft");
    await page.keyboard.press("f");
    await page.keyboard.press("Enter");
    const painted = await Promise.all(["A8s", "22", "32o", "42o", "KK"].map((hand) => labelOf(page, hand)));
    assert.deepEqual(
      painted.map((label) => label.split(" ")[1]),
      ["Open", "Open", "Open", "Fold", "Fold"],
    );
    await checkScreen(page, "painting");
    await page.keyboard.press("s");
    await page.getByText(/^\d+% right/).waitFor();
    assert.match(await labelOf(page, "KK"), /Wrong: the play is Open/);
    assert.match(await labelOf(page, "32o"), /Wrong: the play is Fold/);
    assert.doesNotMatch(await labelOf(page, "A8s"), /Wrong/);
    await checkScreen(page, "difference");
  });
}

test("a file of charts is refused by its line, or used until it is removed, even after a restart", async () => {
  const page = await trainer.open("#ranges?tab=own");
  const load = (text) =>
    page.getByLabel("Load a file").setInputFiles({
      name: "mine.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
    });
  await load("[open] BTN\r\nraise: <b>AA</b>");
  await page.getByText('Line 2: cannot read "<b>AA</b>"').waitFor();
  await load("[open] BTN\r\nraise: KK+");
  await page.getByText("Your charts are in use").waitFor();
  await checkScreen(page, "own-charts");
  await trainer.restart();
  await page.getByRole("link", { name: "Charts", exact: true }).click();
  await page.getByText("This chart is from your own set.").waitFor();
  assert.equal(await labelOf(page, "QQ"), "QQ: Fold 100%");
  await page.getByRole("link", { name: "My charts" }).click();
  await button(page, "Use the built-in charts").click();
  await page.getByText("The built-in charts are in use.").waitFor();
});
