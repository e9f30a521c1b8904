// The progress screen.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { failOnce, DESKTOP, PHONE, screenshot, useTrainer } from "./harness.js";

const DAY = 86_400;
const ANY_HAND_DEAL = { seed: "1000000000100", dealing: "any-hand" };
const trainer = useTrainer();

/** Answers a deal wrongly as the default profile, once another has looked up the grades. */
async function miss(subject, wishes) {
  const deal = async (profile) =>
    (await trainer.api("next", { profile, subjects: [subject], difficulty: "Beginner", ...wishes })).id;
  const { solution } = await trainer.api("answer", { id: await deal("peek"), choice: 0 });
  return trainer.api("answer", {
    id: await deal("default"),
    choice: solution.options.findIndex(({ grade }) => grade === "mistake"),
  });
}

let latest;
beforeEach(async () => {
  if (latest) return;
  for (let count = 0; count < 21; count++) await miss("preflop-decision", ANY_HAND_DEAL);
  latest = await miss("solved-flop", { seed: "1" });
});

/** Opens the screen in a time zone, with the browser's clock at a time in seconds. */
async function openAt(time, timezoneId) {
  const prepare = (page) => page.clock.setFixedTime(1000 * time);
  const page = await trainer.open("#progress", { timezoneId, locale: "en-GB", prepare });
  await page.locator(".chart").waitFor();
  return page;
}

const dayText = (time, timeZone) =>
  new Date(1000 * time).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone });

test("mastery and accuracy each have their own heading", async () => {
  const page = await trainer.open("#progress");
  const row = page.getByRole("row", { name: /Preflop decision/ });
  await row.waitFor();
  assert.deepEqual(await page.getByRole("columnheader").allTextContents(), ["Topic", "Mastery", "Right"]);
  assert.deepEqual(await row.getByRole("cell").allTextContents(), ["0%", "0 of 21"]);
});

test("a leak is named in words, and judged by its latest answers", async () => {
  const page = await trainer.open("#progress");
  const text = await page.locator(".leak").first().innerText();
  assert.match(text, /: when to (fold|call|raise)/);
  assert.doesNotMatch(text, /:(folds|calls|raises)/);
  assert.match(text, /10 of the last 10 wrong/);
});

test("the chart has the player's own days, and ends today", async () => {
  // These zones are 25 hours apart, so at least one has another date than UTC.
  for (const zone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await openAt(latest.time + 3 * DAY, zone);
    const labels = await page
      .locator(".chart span")
      .evaluateAll((columns) => columns.map((column) => column.title.split(":")[0]));
    assert.deepEqual(labels.slice(-4), [dayText(latest.time, zone), "", "", ""]);
    await page.getByText(`Today, ${dayText(latest.time + 3 * DAY, zone)}`).waitFor();
    await page.getByText(`your time zone, ${zone.replace("_", " ")}`).waitFor();
  }
});

test("the chart scales to the days that it draws", async () => {
  const page = await openAt(latest.time, "UTC");
  const busy = { time: (Math.floor(latest.time / DAY) - 90) * DAY, answers: 500, mistakes: 0 };
  await page.route(/api\/activity/, async (route) => {
    const json = await (await route.fetch()).json();
    json.unshift(busy);
    await route.fulfill({ json });
  });
  await page.reload();
  await page.locator(".chart").waitFor();
  const heights = await page
    .locator(".chart [role=img]")
    .evaluateAll((columns) => columns.map((column) => column.style.getPropertyValue("--share")));
  assert.ok(heights.includes("100%"), String(heights));
});

test("a reviewed mistake has its date, table and grid, and fits both widths", async () => {
  const page = await openAt(latest.time, "Asia/Tokyo");
  const review = page.locator(".review").first();
  assert.ok((await review.locator("summary").innerText()).includes(dayText(latest.time, "Asia/Tokyo")));
  await review.locator("summary").click();
  assert.equal(await review.locator(".felt .middle .card").count(), 3);
  assert.equal(await review.locator(".grid span").count(), 169);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await review.scrollIntoViewIfNeeded();
    await screenshot(page, `mistake-${size.width}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("a failed request shows its cause until a retry succeeds", async () => {
  for (const route of [/api\/progress/, /api\/mistakes/]) {
    const page = await trainer.open("#table");
    await failOnce(page, route, (request) => request.abort());
    await page.getByRole("link", { name: "Progress" }).click();
    await page.getByText("cannot be reached").waitFor();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator(".review").first().waitFor();
    assert.equal(await page.getByText("cannot be reached").count(), 0);
  }
});

test("older mistakes can be asked for again after a failure and a restart", async () => {
  const page = await trainer.open("#progress");
  await failOnce(page, /before=/, (request) => request.abort());
  await page.getByRole("button", { name: "Older mistakes" }).click();
  await page.getByText("cannot be reached").waitFor();
  await trainer.restart();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".review").nth(21).waitFor();
  assert.equal(await page.getByText("cannot be reached").count(), 0);
});
