// A server of the built binary, and a headless Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const DRILL = process.env.DRILL ?? join(import.meta.dirname, "../../../target/debug/drill");

export async function startServer(data, port = 0) {
  const child = spawn(DRILL, ["serve", "--port", port, "--data", data], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(child.stdout, "data");
  return { url: new URL(String(line).match(/http\S+/)[0]), stop: () => (child.kill(), once(child, "exit")) };
}

export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name)));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: ["--disable-gpu", "--disable-quic"] });
}
