// Results, statistics and opponents, and a study against a read.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scaleOf } from "../assets/screens/results/graph.js";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const SUMMARIES = readFileSync(
  join(import.meta.dirname, "../../../xtask/site-samples/summaries.txt"),
  "utf8",
);

const BLINDS_SEE_A_FLOP = `Ann: calls $1
<b>Bo</b>: checks
*** FLOP *** [Kd 7c 2s]
Ann: checks
<b>Bo</b>: bets $2
Ann: folds
Uncalled bet ($2) returned to <b>Bo</b>`;

/** Hero folds aces on the button in odd hands, and takes the blinds in even ones. */
const hand = (
  number,
) => `PokerStars Hand #${number}: Hold'em No Limit ($1/$2) - 2024/03/0${1 + (number % 2)} 12:00:00 ET
Table 'Vega' 6-max Seat #1 is the button
Seat 1: Hero ($100 in chips)
Seat 2: Ann ($100 in chips)
Seat 3: <b>Bo</b> ($100 in chips)
Ann: posts small blind $1
<b>Bo</b>: posts big blind $2
*** HOLE CARDS ***
Dealt to Hero [As Ah]
${number % 2 ? `Hero: folds\n${BLINDS_SEE_A_FLOP}\n<b>Bo</b> collected $4` : "Hero: raises $3 to $5\nAnn: folds\n<b>Bo</b>: folds\nHero collected $8"} from pot
*** SUMMARY ***
Total pot $${number % 2 ? 4 : 8} | Rake $0
`;

async function openWithHands(viewport) {
  const page = await trainer.open("#hands", { viewport, session: { profile: `Ann ${viewport.width}` } });
  const buffer = Buffer.from(
    Array.from({ length: 60 }, (_, number) => hand(number + 1)).join("\n") + SUMMARIES,
  );
  await page
    .getByLabel("Files of hands")
    .setInputFiles({ name: "march.txt", mimeType: "text/plain", buffer });
  await page.getByText("60 hands reviewed.").waitFor();
  return page;
}

test("a graph's scale has round steps, and holds zero and every value", () => {
  assert.deepEqual(scaleOf([12, 95]), [100, 50, 0]);
  assert.deepEqual(scaleOf([-7, 1]), [2, 0, -2, -4, -6, -8]);
  assert.equal(scaleOf([0]).length, 2);
});

for (const viewport of [PHONE, DESKTOP]) {
  test(`at ${viewport.width} px the results are filtered, a leak is drilled, and opponents are found`, async () => {
    const page = await openWithHands(viewport);
    const tab = (name) =>
      page.getByRole("navigation", { name: "Your hands" }).getByRole("link", { name }).click();
    await tab("Results");
    await page.getByText(/60 hands, at 75\sBB per 100/).waitFor();
    assert.equal(await page.locator(".legend .net dd").innerText(), "$90.00");
    await page.getByText("The latest").click();
    await screenshot(page, `results-${viewport.width}`);
    await assertUsable(page, "results");
    await page.getByLabel("First day").fill("2024-03-02");
    await page.getByText(/30 hands, at 0\sBB per 100/).waitFor();
    await page.getByLabel("First day").fill("");
    await page.getByText(/60 hands, at/).waitFor();

    await tab("Opponents");
    await page.getByLabel("Find a player").fill("bo");
    await page.getByText("Ann", { exact: true }).waitFor({ state: "detached" });
    await page.getByText("<b>Bo</b>").click();
    await screenshot(page, `opponents-${viewport.width}`);
    await assertUsable(page, "opponents");

    await tab("Statistics");
    await page.getByText("Opening too seldom").waitFor();
    await screenshot(page, `statistics-${viewport.width}`);
    await assertUsable(page, "statistics");
    await page.getByRole("link", { name: "Drill: Opening too seldom" }).click();
    await page.getByRole("heading", { name: "My preflop mistakes" }).waitFor();
  });
}

test("a study is locked to a read, and freed again", async () => {
  const page = await openWithHands(DESKTOP);
  await page.goto(page.url().replace(/#.*/, "#study?board=Js8s3d2cKh"));
  await page.getByText("Lock to a read").click();
  await page.getByRole("button", { name: "Lock to this read" }).click();
  await page.getByText(/The big blind plays as a model of the PokerStars pool/).waitFor();
  await page.getByRole("button", { name: "Remove all locks" }).click();
  await page.getByText(/plays as a model/).waitFor({ state: "detached" });
});
