// A server of the built binary, and a headless Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { bundlePage } from "./bundle.js";

const DRILL = process.env.DRILL ?? join(import.meta.dirname, "../../../target/debug/drill");

/** Chromium takes only the last such list, so this one repeats those of Playwright's that matter here. */
const FEATURES_OFF = [
  ["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"],
  ["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"],
  // Each new window would start processes for an address bar and a next tab that nobody sees.
  ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIReloadButton"],
  ["InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
].flat();

export async function startServer(data, port = 0) {
  const child = spawn(DRILL, ["serve", "--port", port, "--data", data], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(child.stdout, "data");
  return { url: new URL(String(line).match(/http\S+/)[0]), stop: () => (child.kill(), once(child, "exit")) };
}

export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "google-chrome"].map((name) => join(folder, name)),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-gpu", "--disable-quic", `--disable-features=${FEATURES_OFF}`],
  });
}

export const PHONE = { width: 390, height: 720 };
export const DESKTOP = { width: 1280, height: 800 };
/** In milliseconds. Almost any step may wait for a solve, which gives way to all else on a busy machine. */
export const LONGEST_WAIT = 120_000;

/** Runs in the page, before each load. Only the first finds its session empty. */
function fillStorage({ session, local }) {
  if (sessionStorage.length > 0) return;
  Object.assign(sessionStorage, session);
  Object.assign(localStorage, local);
}

/** Gives a file of tests one server and one browser. */
export function useTrainer() {
  const data = mkdtempSync(join(tmpdir(), "drill-"));
  let server, browser, useBundles;
  const trainer = {
    /** A new visitor, whose storage holds only `session` and `local`. `prepare` gets the page before it loads. */
    async open(hash, { session, local, prepare, isBundled = true, ...options } = {}) {
      const context = await browser.newContext({ viewport: DESKTOP, ...options });
      context.setDefaultTimeout(LONGEST_WAIT);
      if (isBundled) await useBundles(context);
      const page = await context.newPage();
      if (session || local) await page.addInitScript(fillStorage, { session, local });
      await prepare?.(page);
      await page.goto(server.url + hash);
      return page;
    },
    async api(path, body) {
      const post = body && {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      };
      return (await fetch(`${server.url}api/${path}`, post)).json();
    },
    async restart() {
      await server.stop();
      server = await startServer(data, server.url.port);
    },
  };
  before(async () => {
    [server, browser] = await Promise.all([startServer(data), startBrowser()]);
    useBundles = await bundlePage(server.url);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    // A deal that needs no solve cancels those that the server has queued for the visitor who has left.
    await trainer.api("next", { subjects: ["squeeze-play"] });
  });
  after(async () => {
    await Promise.all([browser.close(), server.stop()]);
    rmSync(data, { recursive: true });
  });
  return trainer;
}

/** With SCREENSHOTS set to a folder, saves what is in the window. */
export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

/** Fails the next such request. The route stays, since removing it can let that very request through. */
export async function failOnce(page, url, fail) {
  let hasFailed = false;
  await page.route(url, (route) => {
    if (hasFailed) return route.fallback();
    hasFailed = true;
    return fail(route);
  });
  // A request that the page makes at once could otherwise get ahead of the route.
  await page.evaluate(() =>
    fetch("/api/health").then(
      () => {},
      () => {},
    ),
  );
}

/** Checks the labels and contrast of what is in the window, and that it needs no sideways scrolling. */
export async function assertUsable(page, name) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Every rule runs on every element. Describing those that pass would take most of the time.
  // None of them reads the style sheets, which axe would copy into the page against its security policy.
  const options = {
    runOnly: ["wcag2a", "wcag2aa"],
    resultTypes: ["violations"],
    preload: { assets: ["media"] },
  };
  const violations = await page.evaluate(async (it) => (await window.axe.run(it)).violations, options);
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} fits`);
}
