// What every screen shares: keys, errors, the header and the felt.
import assert from "node:assert/strict";
import { test } from "node:test";
import { failOnce, PHONE, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();

test("a shortcut key leaves the drop-down alone, and arrows still move it", async () => {
  const page = await trainer.open("#drill?subject=squeeze-play");
  const level = page.getByLabel("Difficulty");
  await level.selectOption("Advanced");
  await page.locator(".tag", { hasText: "Advanced" }).waitFor();
  await level.press("b");
  assert.equal(await level.inputValue(), "advanced");
  await page.locator(".verdict").waitFor();
  await level.press("ArrowUp");
  assert.equal(await level.inputValue(), "intermediate");
});

test("N leaves the reads menu alone in the middle of a hand", async () => {
  const page = await trainer.open("#table");
  await page.getByRole("button", { name: "Sit down" }).click();
  await page.getByRole("heading", { name: "Hand 1" }).waitFor();
  const reads = page.getByLabel("Show of opponents");
  await reads.press("n");
  assert.equal(await reads.inputValue(), "reads");
});

test("a screen that fails to load can be tried again, and its error goes", async () => {
  const page = await trainer.open("#table");
  await failOnce(page, "**/api/progress*", (route) => route.abort());
  await page.getByRole("link", { name: "Progress" }).click();
  await page.getByText("cannot be reached").waitFor();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("heading", { level: 1 }).waitFor();
  assert.equal(await page.getByText("cannot be reached").count(), 0);
});

test("an error does not follow the learner to another screen", async () => {
  const page = await trainer.open("#drill?subject=squeeze-play");
  await page.route("**/api/answer", (route) => route.abort());
  await page.locator(".options button").first().click();
  await page.getByText("cannot be reached").waitFor();
  await page.goto(new URL("#table", page.url()).href);
  await page.getByRole("button", { name: "Sit down" }).waitFor();
  assert.equal(await page.getByText("cannot be reached").isVisible(), false);
});

/** Draws the fullest table there can be, with every hand shown and a bet at each seat, and measures it. */
async function measureFelt(count) {
  const { felt, plate } = await import("./widgets/felt.js");
  const { h } = await import("./shell/dom.js");
  const card = { rank: 12, suit: "Hearts" };
  const places = Array.from({ length: count }, (_, seat) => ({
    plate: plate(
      seat === 2 ? "BTN" : "CO",
      h("strong", {}, `Seat ${seat + 1}`),
      h("small", {}, "100.5 BB"),
      h("small", {}, "CO · raise"),
    ),
    cards: [card, card],
    wager: "112.5 BB",
    style: seat === 0 ? "hero" : "",
  }));
  const table = felt(places, Array(5).fill(card), "Pot 250.5 BB");
  document.querySelector("main").replaceChildren(table);
  const boxes = [...table.querySelectorAll(".plate, .cards, .wager, .pot")].map((part) =>
    part.getBoundingClientRect(),
  );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const texts = [...table.querySelectorAll("*")].filter((part) => part.firstChild instanceof Text);
  return {
    overlaps: boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other))).length,
    outside: boxes.filter((box) => box.left < 0 || box.right > innerWidth).length,
    smallestText: Math.min(...texts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
    bottom: table.getBoundingClientRect().bottom,
  };
}

test("on a phone the header and a felt of up to nine seats are legible in under half the screen", async () => {
  const page = await trainer.open("#table", { viewport: PHONE, isBundled: false });
  await page.getByRole("button", { name: "Sit down" }).waitFor();
  await screenshot(page, "editor-phone");
  for (let count = 2; count <= 9; count++) {
    const { overlaps, outside, smallestText, bottom } = await page.evaluate(measureFelt, count);
    assert.ok(smallestText >= 12, `${count} seats have text of ${smallestText} pixels`);
    assert.deepEqual({ count, overlaps, outside }, { count, overlaps: 0, outside: 0 });
    assert.ok(bottom < PHONE.height / 2, `${count} seats end at ${bottom}`);
  }
  await screenshot(page, "felt-phone");
});
