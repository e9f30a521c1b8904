// A topic's introduction, its any-hand drills, and textbook hands on request.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertUsable, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const TOPICS = [
  { viewport: PHONE, subject: "pot-odds-and-equity", grader: "equity and price", bars: 2 },
  { viewport: DESKTOP, subject: "check-raise-spot", grader: "the solver", bars: 3 },
];

for (const { viewport, subject, grader, bars } of TOPICS) {
  test(`at ${viewport.width} px a topic is introduced by its rule and then graded by ${grader}`, async () => {
    const page = await trainer.open(`#drill?subject=${subject}`, { viewport });
    const gradedBy = (name) => page.getByText(`Graded by ${name}.`).waitFor();
    await gradedBy("the topic's rule");
    await page.keyboard.press("a");
    await page.getByText("This drill introduces the topic").waitFor();
    await page.keyboard.press("n");

    await gradedBy(grader);
    const question = await page.locator(".question > p").first().textContent();
    const link = await page.getByRole("link", { name: "Link to this drill" }).getAttribute("href");
    await page.keyboard.press("b");
    await page.locator(".option.best").waitFor();
    assert.equal(await page.locator(".numbers").count(), bars);
    await screenshot(page, `any-hand-${viewport.width}`);
    await assertUsable(page, "any-hand");

    await page.locator(".filters summary").first().click();
    await page.getByLabel("Hands").selectOption("Textbook hands");
    await screenshot(page, `textbook-${viewport.width}`);
    await gradedBy("the topic's rule");
    await (await trainer.open(link)).getByText(question).waitFor();
  });
}
