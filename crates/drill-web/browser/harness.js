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

const DRILL = process.env.DRILL ?? join(import.meta.dirname, "../../../target/debug/drill");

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
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export const PHONE = { width: 390, height: 720 };
export const DESKTOP = { width: 1280, height: 800 };
/** Waits long enough for a solve. */
export const SOLVED = { timeout: 90_000 };

/** Gives a file of tests one server and one browser. Each `open` is a visitor with empty storage. */
export function useTrainer() {
  const data = mkdtempSync(join(tmpdir(), "drill-"));
  let server, browser;
  before(async () => {
    server = await startServer(data);
    browser = await startBrowser();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(async () => {
    await Promise.all([browser.close(), server.stop()]);
    rmSync(data, { recursive: true });
  });
  return {
    async open(hash, options = {}) {
      const context = await browser.newContext({ viewport: DESKTOP, ...options });
      context.setDefaultTimeout(10_000);
      const page = await context.newPage();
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
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} fits`);
}
