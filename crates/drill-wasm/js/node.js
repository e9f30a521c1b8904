// The entry for Node.js, which reads the module from the disk.

import { readFileSync } from "node:fs";
import { initSync } from "../generated/module.js";

initSync({ module: readFileSync(new URL("../generated/module_bg.wasm", import.meta.url)) });

export * from "./api.js";
