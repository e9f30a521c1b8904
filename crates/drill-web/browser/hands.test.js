// Importing hands, reading their verdicts, and drilling their mistakes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";
import { bots, button, openAt } from "./table-helpers.js";

const trainer = useTrainer();
const STARS = join(import.meta.dirname, "../../../xtask/samples/pokerstars.txt");

const openAs = (profile, viewport) => trainer.open("#hands", { viewport, session: { profile } });

for (const viewport of [PHONE, DESKTOP]) {
  test(`at ${viewport.width} px a file is imported, its worst hand drilled, and all found after a restart`, async () => {
    const page = await openAs(`Ann ${viewport.width}`, viewport);
    const rows = page.locator(".hand-list tbody tr");
    await page.getByLabel("Files of hands").setInputFiles(STARS);
    await page.getByText("Added 3 hands.").waitFor();
    await page.getByText("3 hands reviewed.").waitFor();
    assert.match(await rows.first().innerText(), /J♥ J♦ on J♠ 8♠ 3♠[^]*-17\sBB[^]*\d+\.\d\d BB/);
    await screenshot(page, `hands-${viewport.width}`);
    await assertUsable(page, "hands");

    await rows.first().getByRole("link").press("Enter");
    await page.getByRole("heading", { name: /^Mistake: .* BB lost/ }).waitFor();
    await page.getByRole("heading", { name: "How your whole range plays" }).waitFor();
    await page.getByText("<b>Bo</b>: folds folds").waitFor();
    await screenshot(page, `hand-${viewport.width}`);
    await assertUsable(page, "hand");
    await page.keyboard.press("ArrowRight");
    await page.getByText("Hand over").waitFor();
    await button(page, /flop · mistake/).click();

    await page.getByRole("link", { name: "Drill this" }).click();
    await page.getByRole("heading", { name: "My flop mistakes" }).waitFor();
    await button(page, /^Call/).click();
    await page.getByText("This is your hand 102. At the table you chose: Fold.").waitFor();
    await page.keyboard.press("n");
    await button(page, /^Call/).waitFor();
    await page.keyboard.press("a");
    await page.getByText("This is the spot of your hand 102, with other cards.").waitFor();

    await trainer.restart();
    await page.getByRole("link", { name: "Progress" }).click();
    await page.getByRole("row", { name: /My flop mistakes.* of 2/ }).waitFor();
    await page.getByRole("link", { name: "Hands", exact: true }).click();
    await page.getByText("3 hands reviewed.").waitFor();
    await page.getByLabel("Files of hands").setInputFiles(STARS);
    await page.getByText("Added 0 hands. Skipped 3 hands that you already have.").waitFor();
  });
}

test("dropped files are read or refused by name, and hands can be filtered and deleted", async () => {
  const page = await openAs("Bo", DESKTOP);
  await button(page, "Add files").waitFor();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "night.txt"));
      dropped.items.add(new File(["milk"], "<i>list</i>.txt"));
      return dropped;
    },
    readFileSync(STARS, "utf8"),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("<i>list</i>.txt: it is neither PHH nor").waitFor();
  await page.getByText("3 hands reviewed.").waitFor();

  await page.getByLabel("Seat").selectOption("SB");
  await page.getByText("1–1 of 1 hand").waitFor();
  await button(page, "Delete these…").click();
  await button(page, "Delete").click();
  await page.getByText("No hand fits these filters.").waitFor();
  await page.getByText("2 hands reviewed.").waitFor();
  await page.goto(new URL("#hands/999", page.url()).href);
  await page.getByText("This profile has no such hand").waitFor();
});

test("a hand of the practice table outlives the server", async () => {
  const isFacingABet = (state) => state.legal && state.board.length === 0 && state.hand_number === 1;
  const { page } = await openAt(trainer, { bots: bots("nit", 100) }, isFacingABet);
  await button(page, /^Fold/).click();
  await button(page, /Next hand/).waitFor();
  await trainer.restart();
  await page.getByRole("link", { name: "Hands", exact: true }).click();
  await page.getByRole("row", { name: /Practice table.*-0\.5\sBB/ }).waitFor();
});

test("a file that did not reach the trainer is sent again", async () => {
  const page = await openAs("Cy", DESKTOP);
  // A route sometimes lets an upload through, so the page's own fetch fails it.
  await page.evaluate(() => {
    const real = window.fetch;
    window.fetch = (url, options) => {
      if (!url.includes("hands/import")) return real(url, options);
      window.fetch = real;
      return Promise.reject(new TypeError("Failed to fetch"));
    };
  });
  await page.getByLabel("Files of hands").setInputFiles(STARS);
  await button(page, "Send 1 file again").click();
  await page.getByText("Added 3 hands.").waitFor();
});
