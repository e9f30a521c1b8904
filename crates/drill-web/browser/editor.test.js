// Setting up the practice table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { failOnce, PHONE, screenshot, useTrainer } from "./harness.js";
import { button } from "./table-helpers.js";

const trainer = useTrainer();
const nameField = (page) => page.getByLabel("Name", { exact: true });
const stackField = (page) => page.getByLabel("Stack (BB)", { exact: true });
const names = (page) => page.locator(".plate strong").allTextContents();

test("seats that share a name are told apart, and the editor says so", async () => {
  const page = await trainer.open("#table");
  for (const [seat, name] of [
    [/Seat 2/, "Ann"],
    [/Seat 3/, "ann"],
    [/Seat 4/, "You"],
  ]) {
    await button(page, seat).click();
    await nameField(page).fill(name);
  }
  await page.getByText("Seat 3: “ann” is also the name of seat 2").waitFor();
  await page.getByText("Seat 4: “You” is what the table calls you").waitFor();
  await screenshot(page, "editor-names");
  await button(page, "Sit down").click();
  await page.getByRole("heading", { name: "Hand 1" }).waitFor();
  assert.deepEqual(await names(page), ["You", "Ann", "ann (2)", "You (2)", "Seat 5", "Seat 6"]);
});

test("an added seat gets a name that is free", async () => {
  const page = await trainer.open("#table");
  await button(page, "Remove this seat").click();
  await button(page, "Add a seat").click();
  assert.equal(new Set(await names(page)).size, 6);
});

test("an error names its seat, leads to it, and goes when it is mended", async () => {
  const page = await trainer.open("#table", { viewport: PHONE });
  await button(page, "Full ring").click();
  await screenshot(page, "editor-nine");
  await button(page, /Seat 4/).click();
  await nameField(page).fill("Bo");
  for (const stack of ["5", "-20", "", "12.5"]) {
    await stackField(page).fill(stack);
    await button(page, /Seat 2/).click();
    await button(page, "Sit down").click();
    await page.getByText("Seat 4 (Bo): the stack must be a whole number from 10 to 1000 BB.").waitFor();
    assert.equal(await nameField(page).inputValue(), "Bo");
  }
  await screenshot(page, "editor-error");
  await stackField(page).fill("50");
  await nameField(page).fill(" ");
  assert.equal(await page.getByRole("status").textContent(), "Seat 4 needs a name.");
});

test("edits survive another screen and a reload", async () => {
  const page = await trainer.open("#table");
  await button(page, "Heads-up").click();
  await nameField(page).fill("Zoë");
  await page.getByLabel("Your stack (BB)").fill("40");
  await page.getByLabel("Show of opponents").selectOption("Nothing");
  await page.getByRole("link", { name: "Progress" }).click();
  await page.getByRole("link", { name: "Table" }).click();
  await page.reload();
  assert.equal(await page.getByLabel("Your stack (BB)").inputValue(), "40");
  assert.equal(await page.getByLabel("Show of opponents").inputValue(), "nothing");
  assert.deepEqual(await names(page), ["You", "Zoë"]);
});

test("sitting down can be tried again after a failed request", async () => {
  const page = await trainer.open("#table");
  await failOnce(page, "**/api/tables", (route) => route.abort());
  await button(page, "Sit down").click();
  await page.getByText("cannot be reached").waitFor();
  await button(page, "Sit down").press("Enter");
  await page.getByRole("heading", { name: "Hand 1" }).waitFor();
  assert.equal(await page.getByText("cannot be reached").isVisible(), false);
});
