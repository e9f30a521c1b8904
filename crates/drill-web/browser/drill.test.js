// The drill screen: double clicks, links, failures, tournaments and phones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { failOnce, PHONE, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const LINK = "#drill?subject=preflop-decision&difficulty=beginner&seed=100";
const TOURNAMENT = "icm-and-tournament-decision";

const option = (page) => page.locator(".options button").first();
const button = (page, name) => page.getByRole("button", { name });
const answerCount = async () => (await trainer.api("progress")).total.answers;

async function answer(page) {
  await option(page).click();
  await page.locator(".verdict").waitFor();
}

/** Counts the answers that the page sends. A key or a click sends its answer before its event is over. */
async function answersSent(page) {
  await page.evaluate(() => {
    const send = window.fetch;
    window.answersSent = 0;
    window.fetch = (address, options) => {
      if (address.endsWith("api/answer")) window.answersSent++;
      return send(address, options);
    };
  });
  return () => page.evaluate(() => window.answersSent);
}

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the second half of a double click on Next answers nothing", async () => {
  const page = await trainer.open(LINK);
  await answer(page);
  const before = await answerCount();
  const sent = await answersSent(page);
  await button(page, "Next drill").click();
  await page.mouse.move(...(await centre(option(page))));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual([await sent(), await answerCount()], [0, before]);
  await answer(page);
});

test("a held key answers once, and leaves the solution up", async () => {
  const page = await trainer.open(LINK);
  const sent = await answersSent(page);
  for (const key of ["Enter", "a"]) {
    const before = { sent: await sent(), stored: await answerCount() };
    await option(page).focus();
    await page.keyboard.down(key);
    await page.locator(".verdict").waitFor();
    await page.keyboard.down(key);
    assert.equal(await page.locator(".verdict").count(), 1);
    await page.keyboard.press("n");
    await option(page).waitFor();
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    assert.deepEqual([await sent(), await answerCount()], [before.sent + 1, before.stored + 1]);
  }
});

test("a reload keeps a linked drill, and the link leaves the saved filters as they were", async () => {
  for (const link of [LINK, "#drill?subject=PreflopDecision"]) {
    const page = await trainer.open("#drill");
    await page.getByText("All topics").click();
    await page.getByLabel("Squeeze play").check();
    await page.goto(new URL(link, page.url()).href);
    await page.getByRole("heading", { name: "Preflop decision" }).waitFor();
    await page.reload();
    await page.getByRole("heading", { name: "Preflop decision" }).waitFor();
    await page.getByRole("link", { name: "Drill", exact: true }).click();
    await page.getByRole("heading", { name: "Squeeze play" }).waitFor();
  }
});

test("the link is copied, and the solution stays", async () => {
  const page = await trainer.open(LINK, { permissions: ["clipboard-read", "clipboard-write"] });
  await answer(page);
  await page.getByText("Link to this drill").click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), new URL(LINK, page.url()).href);
  assert.equal(await page.locator(".option").count(), 3);
});

test("where the clipboard is refused, the link is shown", async () => {
  const page = await trainer.open(LINK);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await answer(page);
  await page.getByText("Link to this drill").click();
  assert.equal(await page.getByLabel("Copy this link").inputValue(), new URL(LINK, page.url()).href);
  assert.equal(await page.locator(".option").count(), 3);
  await page.keyboard.press("n");
  await option(page).waitFor();
});

test("an answer given after a restart is saved, once", async () => {
  const page = await trainer.open("#drill?subject=squeeze-play");
  await option(page).waitFor();
  const before = await answerCount();
  await trainer.restart();
  await answer(page);
  assert.equal(await answerCount(), before + 1);
});

test("a drill that cannot be answered can be tried again or replaced", async () => {
  const page = await trainer.open(LINK);
  await page.route("**/api/answer", (route) =>
    route.fulfill({ status: 404, json: { error: "no such drill" } }),
  );
  await option(page).click();
  await page.getByText("no such drill").waitFor();
  await button(page, "Next drill").click();
  await page.unroute("**/api/answer");
  await failOnce(page, "**/api/answer", (route) => route.abort());
  await option(page).click();
  await button(page, "Try again").click();
  await page.locator(".verdict").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a failed deal is tried again by key, and its error goes", async () => {
  const page = await trainer.open(LINK);
  await answer(page);
  await failOnce(page, "**/api/next", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
  await page.keyboard.press("n");
  await page.getByText("status 502").waitFor();
  await page.keyboard.press("n");
  await option(page).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a bad link, or filters that fit nothing, lead on to a drill", async () => {
  const page = await trainer.open("#drill?subject=no-such-topic");
  await button(page, "Back to my filters").click();
  await page.getByText("All topics").click();
  await page.getByLabel("Squeeze play").check();
  await page.keyboard.press("Escape");
  await page.getByLabel("Street", { exact: true }).selectOption("River");
  await button(page, "Clear the filters").click();
  await option(page).waitFor();
  await page.getByText("All topics").waitFor();
});

const question = async (subject, seed) =>
  (await trainer.api("next", { subjects: [subject], difficulty: "Beginner", seed: String(seed) })).question;

async function follow(page, { subject, seed, text }) {
  await page.goto(new URL(`#drill?subject=${subject}&difficulty=beginner&seed=${seed}`, page.url()).href);
  await page.getByText(text).waitFor();
}

test("a final table has as many seats as its story has players", async () => {
  const page = await trainer.open("#table", { viewport: PHONE });
  const unseen = new Set([3, 4, 5, 6, 7, 8, 9]);
  for (let seed = 0; unseen.size > 0; seed++) {
    const dealt = await question(TOURNAMENT, seed);
    const players = Number(dealt.text.match(/final table, (\d) of/)?.[1]);
    if (!unseen.delete(players)) continue;
    await follow(page, dealt);
    assert.equal(new Set(await page.locator(".plate strong").allTextContents()).size, players);
    assert.equal(await page.locator(".folded").count(), players - 3);
    if (players === 9) await screenshot(page, "final-table-phone");
  }
});

/** Whether all of an element is in the window, with nothing over its foot. */
function isInSight(element) {
  const { top, bottom, left, width } = element.getBoundingClientRect();
  return (
    scrollY === 0 && top >= 0 && element.contains(document.elementFromPoint(left + width / 2, bottom - 2))
  );
}

test("on a phone each topic's longest drill, and a solved spot, is read and answered without scrolling", async () => {
  const page = await trainer.open("#table", { viewport: PHONE });
  for (const { subject } of await trainer.api("subjects")) {
    // A turn takes seconds to solve, and a river's story is longer.
    if (subject === "solved-turn") continue;
    const seeds = Array.from({ length: subject === "solved-river" ? 1 : 12 }, (_, seed) => seed);
    const dealt = [];
    for (const seed of seeds) dealt.push(await question(subject, seed));
    const [longest] = dealt.sort((one, other) => other.text.length - one.text.length);
    await follow(page, longest);
    await screenshot(page, `${subject}-phone`);
    for (const part of [page.getByText(longest.text), ...(await page.locator(".options button").all())]) {
      assert.ok(await part.evaluate(isInSight), `${subject}: ${await part.textContent()}`);
    }
    await page.keyboard.press("a");
    assert.ok(await button(page, "Next drill").evaluate(isInSight), `${subject}: Next`);
    await screenshot(page, `${subject}-answered-phone`);
  }
});
