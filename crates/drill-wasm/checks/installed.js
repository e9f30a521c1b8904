// Checks of the installed package. `.ci/bindings` copies this folder into a project that has it.
// RECORDED is the folder of what the native `drill` printed, and CHROMIUM is the browser.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import * as drills from "poker-drill";

const PACKAGE = "node_modules/poker-drill";
const MOST_GZIPPED_BYTES = 450_000;
const ROUNDS = 20;
const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm" };

const recorded = (name) =>
  readFileSync(join(process.env.RECORDED, `${name}.jsonl`), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const digest = (drill) => createHash("sha256").update(JSON.stringify(drill)).digest("hex");

const native = recorded("drills");
const requests = native.map(({ scenario: { topic }, facts: { difficulty, dealing, seed } }) => ({
  topic,
  difficulty,
  dealing,
  seed,
}));

test("the module is small", (context) => {
  const bytes = gzipSync(readFileSync(`${PACKAGE}/generated/module_bg.wasm`)).length;
  context.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes <= MOST_GZIPPED_BYTES);
});

test("Node.js deals what Rust does, for 100 seeds of each topic, difficulty and dealing", () => {
  assert.equal(new Set(requests.map((request) => JSON.stringify(request))).size, 100 * 16 * 3 * 2);
  requests.forEach((request, place) =>
    assert.equal(JSON.stringify(drills.deal(request)), JSON.stringify(native[place])),
  );
});

test("so does Chromium", async (context) => {
  const server = createServer(({ url }, reply) => {
    const type = TYPES[extname(url)];
    reply.setHeader("content-type", type ?? "text/html");
    reply.end(type ? readFileSync(join(PACKAGE, url)) : "<!doctype html>");
  }).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);

  const { digests, freshSeeds } = await page.evaluate(async (json) => {
    const { deal } = await import("/js/browser.js");
    const digests = [];
    for (const request of JSON.parse(json)) {
      const bytes = await crypto.subtle.digest(
        "SHA-256",
        new TextEncoder().encode(JSON.stringify(deal(request))),
      );
      digests.push(Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join(""));
    }
    return { digests, freshSeeds: [deal().facts.seed, deal().facts.seed] };
  }, JSON.stringify(requests));
  native.forEach((drill, place) => assert.equal(digests[place], digest(drill), drill.facts.ticket));
  assert.notEqual(...freshSeeds);
});

test("questions, equity and ICM are Rust's", () => {
  recorded("questions").forEach((hidden, place) => {
    assert.deepEqual({ ...hidden, ...drills.question(native[place]) }, hidden);
  });
  assert.deepEqual(
    [drills.equity(["AhKh", "QsQd", "7c6c"]), drills.equity(["TT+,AQs+", "random"], { board: "Td9d6d" })],
    recorded("equity"),
  );
  assert.deepEqual([drills.icm([5000, 3000, 2000], [50, 30, 20])], recorded("icm"));
});

test("a seed is a number, a string or a BigInt, and is never rounded", () => {
  assert.deepEqual(drills.deal({ seed: 7 }), drills.deal({ seed: "7" }));
  assert.equal(drills.deal({ seed: 2n ** 64n - 1n }).facts.seed, "18446744073709551615");
  assert.notEqual(drills.deal().facts.seed, drills.deal().facts.seed);
});

test("bad input is a DrillError that names its cause, and the module goes on", () => {
  const drill = drills.deal({ seed: 1 });
  for (const [call, message] of [
    [() => drills.deal({ sead: 7 }), /unknown field `sead`/],
    [() => drills.deal({ topic: "bingo" }), /^unknown topic "bingo"; choose from: preflop-decision/],
    [() => drills.deal({ seed: 2 ** 60 }), /string or a BigInt/],
    [() => drills.deal({ seed: NaN }), /not a finite number/],
    [() => drills.deal({ dealing: "any-hand" }), /needs the solver/],
    [() => drills.deal("river"), /a request, which is an object/],
    [() => drills.deal(new Map([["topic", "RV"]])), /plain object/],
    [() => drills.batch(1e6), /at most 10000/],
    [() => drills.grade(drill, "Z"), /^unknown choice "Z"/],
    [() => drills.grade(drills.question(drill), "A"), /not a drill/],
    [() => drills.redeal("RV"), /not a ticket/],
    [() => drills.equity(["AA", "XX"]), /^range 2/],
    [() => drills.icm([1], [1]), /2 to 1,?000/],
  ]) {
    for (let round = 0; round < ROUNDS; round++) assert.throws(call, { name: "DrillError", message });
  }
  assert.deepEqual(drills.deal({ seed: 1 }), drill);
});
