// A solved spot's grid and numbers, as dealt and as stored without suit-mates.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { useTrainer } from "./harness.js";

const trainer = useTrainer();

/** Answers a flop spot whose suits play differently. `alter` changes the solution on its way to the page. */
async function answer(alter = () => {}) {
  const page = await trainer.open("#drill?subject=solved-flop&difficulty=beginner&seed=50");
  let solution;
  await page.route("**/api/answer", async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    solution = json.solution;
    alter(solution);
    await route.fulfill({ response, json });
  });
  await page.locator(".options button").first().click();
  await page.locator(".grid .own").waitFor();
  return { page, solution };
}

const percents = (mix) => mix.map((share) => `${Math.round(100 * share)}%`);
const markedCell = async (page) => (await page.locator(".grid .own").getAttribute("title")).match(/\d+%/g);
const average = async (page, { strategy }) => {
  const name = await page.locator(".grid .own").textContent();
  return percents(strategy.grid.find(({ hand }) => hand === name).mix);
};

test("the marked cell is hero's own combo, with its suit-mates below", async () => {
  const { page, solution } = await answer();
  const played = percents(solution.options.map(({ frequency }) => frequency));
  assert.notDeepEqual(await average(page, solution), played);
  assert.deepEqual(await markedCell(page), played);
  assert.deepEqual(await page.locator(".mates .yours td").allTextContents(), played);
  const mates = solution.strategy.suit_mates;
  assert.ok(mates.length > 1);
  assert.deepEqual(
    await page.locator(".mates td").allTextContents(),
    mates.flatMap(({ mix }) => percents(mix)),
  );
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, "suit-mates.png"), fullPage: true });
});

test("a spot without suit-mates shows the average, and says so", async () => {
  const { page, solution } = await answer(({ strategy }) => delete strategy.suit_mates);
  assert.deepEqual(await markedCell(page), await average(page, solution));
  assert.equal(await page.locator(".mates").count(), 0);
  await page.getByText("your own cards may play differently").waitFor();
});

test("a loss too small to show has no minus sign", async () => {
  const { page } = await answer(({ options }) => (options[0].ev = -0.001));
  assert.match(await page.locator(".numbers").first().textContent(), /^EV0\.00 BB/);
});
