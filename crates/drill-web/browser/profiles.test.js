// The profile picker, and what belongs to a profile or a tab.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, screenshot, useTrainer } from "./harness.js";

const trainer = useTrainer();
const DRILL = "#drill?subject=squeeze-play&difficulty=beginner&seed=1";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const isOn = (page, name) => button(page, `Profile: ${name}`).waitFor();
const answersOf = async (profile) =>
  (await trainer.api(`progress?${new URLSearchParams({ profile })}`)).total.answers;
const openPicker = (page) => page.locator("#profile").click();

/** Does something that deals a drill, and waits for that drill. */
async function dealing(page, action) {
  await Promise.all([page.waitForResponse(/api\/next/), action()]);
  await page.locator(".options button").first().waitFor();
}

async function create(page, name) {
  await openPicker(page);
  await page.getByLabel("New profile").fill(name);
  await dealing(page, () => page.keyboard.press("Enter"));
}

async function pick(page, name) {
  await openPicker(page);
  await dealing(page, () => button(page, name).click());
}

async function answer(page) {
  await page.keyboard.press("a");
  await page.locator(".verdict").waitFor();
}

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(DRILL, page.url()).href);
  return tab;
}

async function giveAnswers(profile, count) {
  for (let given = 0; given < count; given++) {
    const { id } = await trainer.api("next", { profile, subjects: ["squeeze-play"] });
    await trainer.api("answer", { id, choice: 0 });
  }
}

test("after a name is typed, an answer key answers", async () => {
  const page = await trainer.open(DRILL);
  await create(page, "Erin");
  await answer(page);
  await isOn(page, "Erin");
  assert.equal(await answersOf("Erin"), 1);
});

test("each tab saves to, and shows, the profile that it names", async () => {
  const alice = await trainer.open(DRILL);
  await create(alice, "Alice");
  await create(await secondTab(alice), "Bob");
  await answer(alice);
  await alice.reload();
  await dealing(alice, () => alice.getByRole("button", { name: "Next drill" }).click());
  await answer(alice);
  await isOn(alice, "Alice");
  assert.deepEqual([await answersOf("Alice"), await answersOf("Bob")], [2, 0]);
  const [asked] = await Promise.all([
    alice.waitForRequest(/api\/progress/),
    alice.getByRole("link", { name: "Progress" }).click(),
  ]);
  assert.equal(new URL(asked.url()).searchParams.get("profile"), "Alice");
});

test("every profile is listed as text, and a name cannot be taken twice", async () => {
  const names = ["<img src=x> & Zoë", "W".repeat(40), "__proto__"];
  for (const name of names) await giveAnswers(name, 1);
  const page = await trainer.open(DRILL, { viewport: PHONE });
  await pick(page, names[1]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await openPicker(page);
  await page.getByLabel("New profile").fill("<IMG src=x> & Zoe\u0308");
  assert.deepEqual(await page.locator("dialog .name").allTextContents(), await trainer.api("profiles"));
  await button(page, "Create").click();
  await page.getByText(`already a profile called ${names[0]}`).waitFor();
  assert.equal(await page.locator("dialog img").count(), 0);
  await screenshot(page, "profiles-phone");
});

test("filters belong to the profile, and the release's carry over", async () => {
  const page = await trainer.open("#table");
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage.setItem("profile", "Fay");
    localStorage.setItem(
      "practice",
      JSON.stringify({ subjects: ["squeeze-play"], street: null, difficulty: "advanced", key: null }),
    );
  });
  await giveAnswers("Fay", 1);
  await page.reload();
  await page.getByRole("link", { name: "Drill" }).click();
  await page.getByRole("heading", { name: "Squeeze play" }).waitFor();
  const level = page.getByLabel("Difficulty");
  await create(page, "Gus");
  assert.equal(await level.inputValue(), "");
  await level.selectOption("Beginner");
  await pick(page, "Fay");
  assert.equal(await level.inputValue(), "advanced");
  await pick(page, "Gus");
  assert.equal(await level.inputValue(), "beginner");
});

test("a renamed profile keeps its answers, its filters and its tabs", async () => {
  await giveAnswers("Hal", 2);
  await giveAnswers("Taken", 1);
  const page = await trainer.open(DRILL);
  await pick(page, "Hal");
  await page.getByLabel("Difficulty").selectOption("Advanced");
  const tab = await secondTab(page);
  await openPicker(page);
  await button(page, "Rename Hal").click();
  await page.getByLabel("New name").fill("Taken");
  await button(page, "Rename").click();
  await page.locator("dialog").getByRole("alert").waitFor();
  await page.getByLabel("New name").fill("Harriet");
  await dealing(tab, () => button(page, "Rename").click());
  await isOn(tab, "Harriet");
  assert.equal(await tab.getByLabel("Difficulty").inputValue(), "advanced");
  await answer(tab);
  assert.equal(await answersOf("Harriet"), 3);
  assert.ok(!(await trainer.api("profiles")).includes("Hal"));
});

test("merging and deleting say what is lost, and wait to be confirmed", async () => {
  await giveAnswers("Ida", 2);
  await giveAnswers("Jo", 1);
  const page = await trainer.open(DRILL);
  await pick(page, "Ida");
  await openPicker(page);
  await button(page, "Merge Ida").click();
  await page.getByText("Ida's 2 answers").waitFor();
  await page.getByLabel("Into").selectOption("Jo");
  await screenshot(page, "merge");
  await button(page, "Merge").click();
  await button(page, "Delete Jo").click();
  await page.getByText("Jo's 3 answers").waitFor();
  assert.equal(await page.locator("#profile").textContent(), "Jo");
  await page.keyboard.press("Enter");
  await button(page, "Delete Jo").click();
  assert.equal(await answersOf("Jo"), 3);
  await button(page, "Delete").click();
  await page.getByLabel("New profile").waitFor();
  assert.equal(await page.locator("#profile").textContent(), "default");
  assert.deepEqual(
    (await trainer.api("profiles")).filter((name) => ["Ida", "Jo"].includes(name)),
    [],
  );
});
