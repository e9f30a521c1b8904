// Reports over flops and cards, their rules, and the drills of those.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sorted } from "../assets/screens/report/state.js";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
/** Narrow ranges and a short stack, which solve fast. */
const SPOT = "seat=BTN&versus=BB&oop=99%2B,AJs%2B,KQs,76s&ip=88%2B,ATs%2B,KJs%2B,AQo&pot=200&behind=400";

test("boards are sorted from the most, with those that are seldom reached last", () => {
  const row = (name, frequencies, rank) => ({ name, frequencies, cards: [{ rank }], texture: "" });
  const rows = [row("a", [], 9), row("b", [0.8, 0.2], 5), row("c", [0.1, 0.9], 7)];
  const names = (order) => sorted(rows, order, []).map(({ name }) => name);
  assert.deepEqual(names("1"), ["c", "b", "a"]);
  assert.deepEqual(names("texture"), ["a", "c", "b"]);
});

for (const viewport of [PHONE, DESKTOP]) {
  test(`at ${viewport.width} px a report fills in, gives rules to drill, and opens a flop`, async () => {
    const page = await trainer.open(`#study/report?${SPOT}&line=check&over=flops&flops=8`, { viewport });
    await page.getByRole("button", { name: "Draw the rules" }).click();
    const drill = page.getByRole("link", { name: /^Drill: / }).first();
    await drill.waitFor();
    assert.ok((await page.getByText(/Against a best response the rule costs/).count()) > 0);
    await page.getByLabel("Sort by").selectOption("ev");
    const evs = await page.locator("table.report").last().locator("td:last-child").allInnerTexts();
    assert.equal(evs.length, 8);
    assert.deepEqual(
      evs,
      evs.toSorted((one, other) => other - one),
    );
    const csv = decodeURIComponent(
      await page.getByRole("link", { name: "Download CSV" }).getAttribute("href"),
    );
    const saved = csv
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => Number(line.split(",").at(-1)));
    assert.deepEqual(saved, evs.map(Number));
    await screenshot(page, `report-${viewport.width}`);
    await assertUsable(page, "report");

    await drill.click();
    await page.locator(".question .options button").first().click();
    await page.getByRole("heading", { name: /That is the rule|The rule says otherwise/ }).waitFor();
    await page.getByText(/^The rule \(/).waitFor();
    await screenshot(page, `rule-drill-${viewport.width}`);
    await page.getByRole("button", { name: "Back to the report" }).click();
    await page.locator("table.report").last().getByRole("link").first().click();
    await page.getByRole("heading", { name: "BTN to act" }).waitFor();
  });
}

test("a study leads to a report on each river", async () => {
  const page = await trainer.open(`#study?${SPOT}&board=Ks9d6h2c&line=check, check`);
  await page.getByRole("link", { name: "Report on each river" }).click();
  await page.getByRole("rowheader", { name: /^Cards that pair the board/ }).waitFor();
  await page.getByRole("link", { name: "Check", exact: true }).click();
  await page.getByText(/^BTN acts/).waitFor();
});
