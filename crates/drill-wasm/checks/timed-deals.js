// For the benchmark `wasm`: reads a count on each line, deals that many drills, and prints the nanoseconds.
// With the argument `JSON` it times the module alone, and otherwise the package's `deal`.

import { createInterface } from "node:readline";
import { call } from "../generated/module.js";
import { deal, topics } from "../js/node.js";

const TOPICS = topics().map(({ name }) => name);
const DIFFICULTIES = ["beginner", "intermediate", "advanced"];

const timed = process.argv[2] === "JSON" ? (request) => call("deal", JSON.stringify({ request })) : deal;

let seed = 0;
for await (const count of createInterface({ input: process.stdin })) {
  const last = seed + Number(count);
  const start = process.hrtime.bigint();
  while (seed < last) {
    seed += 1;
    timed({
      topic: TOPICS[seed % TOPICS.length],
      difficulty: DIFFICULTIES[seed % DIFFICULTIES.length],
      seed,
    });
  }
  console.log(String(process.hrtime.bigint() - start));
}
