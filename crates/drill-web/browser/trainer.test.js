// One player's visit, in order. With SCREENSHOTS set to a folder, each screen is saved at two widths.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { LONGEST_WAIT, assertUsable, startBrowser, startServer } from "./harness.js";

const data = mkdtempSync(join(tmpdir(), "drill-"));
const NAME = "<img src=x> & Zoë";
const errors = [];
let server, browser, page;

before(async () => {
  [server, browser] = [await startServer(data), await startBrowser()];
  page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(LONGEST_WAIT);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
});
afterEach(() => assert.deepEqual(errors.splice(0), []));
after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(data, { recursive: true });
});

const button = (name) => page.getByRole("button", { name });

/** Checks labels, contrast and fit at a phone's width and a desktop's. */
async function look(name) {
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`), fullPage: true });
    await assertUsable(page, name);
  }
}

test("a topic drill is answered by key, and its link deals it again", async () => {
  await page.goto(`${server.url}#drill?subject=preflop-decision&difficulty=beginner&dealing=any-hand&seed=4`);
  await button(/^Profile:/).click();
  await page.getByLabel("New profile").fill(NAME);
  await look("profiles");
  await Promise.all([page.waitForResponse(/api\/next/), button("Create").click()]);
  const question = await page.getByText("What do you do?").textContent();
  assert.equal(await page.locator(".option").count(), 0);
  await look("question");
  await page.keyboard.press("a");
  await page.getByRole("heading", { name: "Mistake" }).waitFor();
  assert.deepEqual(await page.locator(".option .tag").allTextContents(), ["mistake", "best"]);
  await look("answer");
  await page.goto(await page.getByText("Link to this drill").evaluate((link) => link.href));
  await page.locator(".options button").first().waitFor();
  assert.equal(await page.getByText("What do you do?").textContent(), question);
});

test("a spot is picked and answered, with its bars and grid", async () => {
  await page.getByText("All topics").click();
  await page.getByLabel("Solved turn").check();
  await look("picker");
  await page.keyboard.press("Escape");
  await page.getByRole("heading", { name: "Solved turn" }).waitFor();
  await page.locator(".options button").nth(1).click();
  await page.locator(".grid .own").waitFor();
  assert.deepEqual(
    [await page.locator(".grid span").count(), await page.locator(".numbers .bar").count()],
    [169, 6],
  );
  await look("spot");
});

test("a table is edited, and a hand played to showdown with the coach", async () => {
  await page.getByRole("link", { name: "Table" }).click();
  await button("Full ring").click();
  await look("editor");
  await button("Soft game").click();
  await button(/Seat 3/).click();
  await page.getByLabel("Name", { exact: true }).fill(NAME);
  await page.getByLabel("Archetype").selectOption("Calling Station");
  await page.getByLabel("Stack (BB)", { exact: true }).fill("250");
  await button("Sit down").click();
  await page.getByLabel("Speed").selectOption("Instant");
  await page.locator(".felt").getByText(NAME).waitFor();
  await button("Ask the coach").click();
  await page.getByText("Coach:").waitFor();
  await button("Pot").click();
  await look("play");
  for (let isShown = false; !isShown;) {
    await button(/Check|Call|Next hand/).waitFor();
    isShown =
      (await button("Next hand").isVisible()) && /shows/.test(await page.locator(".log").textContent());
    if (!isShown) await Promise.all([page.waitForResponse(/play/), button(/Check|Call|Next hand/).click()]);
  }
  await page.getByText("The coach's review").waitFor();
  await look("showdown");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download hands").click(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /variant = 'NT'[^]*\?\?\?\?|sm /);
});

test("the visibility level changes what is shown", async () => {
  await page.getByLabel("Show of opponents").selectOption("Everything");
  await page.locator(".dossiers > div", { hasText: NAME }).getByText("Really: Calling Station").waitFor();
  await page.getByLabel("Show of opponents").selectOption("Nothing");
  await page.getByRole("heading", { name: "Opponents" }).waitFor({ state: "hidden" });
});

test("progress survives a restart, and a leak starts its drill", async () => {
  await server.stop();
  server = await startServer(data, server.url.port);
  await page.getByRole("link", { name: "Progress" }).click();
  assert.equal(await page.locator(".tiles strong").first().textContent(), "2");
  await page.locator(".review summary").last().click();
  await look("progress");
  await page.getByRole("link", { name: /Practise Preflop decision/ }).click();
  await page.getByRole("heading", { name: "Preflop decision" }).waitFor();
});
