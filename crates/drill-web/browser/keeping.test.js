// No screen loses work or its place.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, useTrainer } from "./harness.js";

const trainer = useTrainer();
const STARS = readFileSync(join(import.meta.dirname, "../../../xtask/samples/pokerstars.txt"));
const RIVER = "#study?seat=BTN&versus=BB&board=Ks9h4h2cTd";

const button = (page, name) => page.getByRole("button", { name });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const question = (page) => page.locator(".question > p[tabindex]").innerText();
const answers = async (profile = "default") =>
  (await trainer.api(`progress?profile=${profile}`)).total.answers;
const addFile = (page, label, buffer) =>
  page
    .getByLabel(label)
    .setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(buffer) });

test("a study keeps typed ranges and locks, and shows a bad range's fault", async () => {
  const page = await trainer.open(`${RIVER}&line=check&locks=check=check=50`);
  await button(page, "Change the spot").click();
  await page.getByText("Sizes and rake").click();
  await page.getByLabel("Rake, %").fill("5");
  await button(page, /^Solve$/).click();
  await page.getByText("checks 50% of the time").waitFor();

  await button(page, "Change the spot").click();
  await page.locator("summary", { hasText: "Ranges" }).click();
  await page.getByLabel("BTN's range as text").fill("QQ+, zz");
  await page.keyboard.press("Tab");
  const fault = page.getByRole("alert").filter({ hasText: "zz" });
  const { y, height } = await fault.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1);
  await page.getByLabel("BTN's range as text").fill("QQ+");
  await page.getByLabel("Stack (BB)").fill("40");
  await page.getByLabel("Your seat").selectOption("SB");
  await page.reload();
  await page.locator("summary", { hasText: "Ranges" }).click();
  assert.equal(await page.getByLabel("SB's range as text").inputValue(), "QQ+");
});

test("a change that would drop locks asks first", async () => {
  const page = await trainer.open(`${RIVER}&line=check&locks=check=check=50`);
  await button(page, "Change the spot").click();
  await page.getByLabel("Stack (BB)").fill("40");
  await page.keyboard.press("Tab");
  await page.reload();
  await button(page, /^Solve$/).click();
  await page.getByRole("dialog", { name: "Remove your locks?" }).waitFor();
});

test("Back and reload walk a study's line, and its drills are stored", async () => {
  const page = await trainer.open(RIVER);
  await button(page, /^Check/).click();
  await page.getByRole("heading", { name: "BTN to act" }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "BB to act" }).waitFor();
  const before = await answers();
  await button(page, "Drill this spot").click();
  const cards = () => page.locator(".hero .card").allInnerTexts();
  await button(page, /^Check/).click();
  await button(page, "Next hand").waitFor();
  const dealt = await cards();
  await page.reload();
  await button(page, "Next hand").waitFor();
  assert.deepEqual([await cards(), await answers()], [dealt, before + 1]);
});

test("chart text survives a change of tab, and replaced charts come back", async () => {
  const page = await trainer.open("#ranges?tab=own");
  const editor = page.getByLabel("Or paste your charts");
  await editor.fill("[open] CO\nraise: AA");
  await link(page, "Charts").click();
  await page.goBack();
  assert.equal(await editor.inputValue(), "[open] CO\nraise: AA");
  await button(page, "Save and use").click();
  await button(page, "Use the built-in charts").click();
  await page.getByText("Set aside").waitFor();
  await page.reload();
  await page.getByText("Set aside").click();
  await button(page, "Use these again").click();
  await page.getByText("Your charts are in use").waitFor();
  await trainer.api("own-charts", { text: null });
});

test("a tournament keeps its stacks, and is the table that is drilled", async () => {
  const page = await trainer.open("#ranges?tab=tournament");
  await page.getByLabel("CO", { exact: true }).fill("7bb");
  for (const players of ["2", "4"]) await page.getByLabel("Players").selectOption(players);
  await page.reload();
  assert.equal(await page.getByLabel("CO", { exact: true }).inputValue(), "7bb");
  await link(page, "Drill push/fold").click();
  assert.match(await question(page), /CO 7\sBB|cutoff, with 7\sBB/);
});

test("a chart is drilled in its own seats, and Back and reload keep the drill", async () => {
  const page = await trainer.open("#ranges?tab=charts&players=9&spot=facing-open&seat=BTN&versus=UTG1");
  await link(page, "Drill this chart").click();
  const first = await question(page);
  assert.match(first, /on the button.*9 players.*UTG\+1/);
  await page.reload();
  assert.equal(await question(page), first);
  await page.keyboard.press("a");
  await button(page, "Next drill").waitFor();
  await link(page, "Progress").click();
  await page.goBack();
  await button(page, "Next drill").click();
  assert.match(await question(page), /on the button.*9 players.*UTG\+1/);
  await page.goBack();
  assert.equal(await page.getByLabel("Against").inputValue(), "UTG1");
});

test("typing in the open Spots form answers nothing", async () => {
  const page = await trainer.open("#drill?subject=preflop-charts");
  await question(page);
  const before = await answers();
  await page.locator(".spot-picker summary").click();
  await page.getByLabel("Your seat").press("b");
  assert.equal(await page.getByLabel("Your seat").inputValue(), "BTN");
  assert.deepEqual([await answers(), await button(page, "Next drill").count()], [before, 0]);
});

test("the list of hands and a hand's step are in the address, and ten seats have ten names", async () => {
  const page = await trainer.open("#hands", { viewport: PHONE });
  const seats = Array.from({ length: 10 }, (_, seat) => seat);
  const ten = `variant = 'NT'\nantes = [${seats.map(() => 0)}]\nblinds_or_straddles = [1, 2, 0, 0, 0, 0, 0, 0, 0, 0]
    min_bet = 2\nstarting_stacks = [${seats.map(() => 200)}]\nplayers = [${seats.map((seat) => `'Marguerite${seat}'`)}]
    actions = [${seats.map((seat) => `'d dh p${seat + 1} ${seat === 2 ? "AsAh" : "????"}'`)}, 'p3 f']`;
  await addFile(page, "Files of hands", ten);
  await page.getByLabel("Seat").selectOption("UTG");
  await page.waitForURL(/seat=UTG/);
  await page.locator(".hand-list a").click();
  await button(page, "Next →").click();
  const step = await page.getByText(/^Step \d/).innerText();
  await page.reload();
  await page.getByText(step).waitFor();
  assert.deepEqual([await page.getByText("UTG+2").count(), await page.getByText("UTG+3").count()], [1, 1]);
  const isCut = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
  assert.equal(await page.locator(".plate strong").evaluateAll(isCut), 0);
  await page.goBack();
  assert.equal(await page.getByLabel("Seat").inputValue(), "UTG");
});

test("on a phone no button covers the question", async () => {
  const page = await trainer.open("#drill?subject=push-fold&difficulty=beginner&seed=3", { viewport: PHONE });
  await question(page);
  const text = await page.locator(".question > p[tabindex]").boundingBox();
  assert.ok((await page.locator(".options").boundingBox()).y >= text.y + text.height);
});

test("a mistake against the solver can be drilled", async () => {
  const page = await trainer.open("#study/play");
  await page.getByLabel("Your seat").selectOption("UTG");
  await page.getByLabel("Opponent's seat").selectOption("BB");
  await button(page, "Deal").click();
  await button(page, /^Fold/).waitFor();
  while ((await link(page, "Drill this").count()) === 0) {
    await button(page, /^Fold/).click();
    await button(page, "Next hand").waitFor();
    if ((await link(page, "Drill this").count()) === 0) await button(page, "Next hand").click();
  }
  await link(page, "Drill this").click();
  assert.match(await question(page), /under the gun/);
});

test("a profile follows a rename in another browser, and its export restores it", async () => {
  const page = await trainer.open("#hands");
  await page.evaluate(() => sessionStorage.setItem("profile", "Ann"));
  await addFile(page, "Files of hands", STARS);
  await page.getByText("Added 3 hands").waitFor();
  await trainer.api("profiles/rename", { from: "Ann", to: "Bea" });
  await link(page, "Progress").click();
  await button(page, "Profile: Bea").waitFor();
  assert.equal((await trainer.api("export?profile=Ann")).hands.length, 3);
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Export JSON").click()]);
  assert.equal(download.suggestedFilename(), "progress-Bea.json");
  const json = readFileSync(await download.path());
  await trainer.api("profiles/delete", { name: "Bea" });
  await button(page, "Profile: Bea").click();
  await addFile(page, "An export", json);
  await page.getByText("Bea has gained 0 answers, 3 hands").waitFor();
});
