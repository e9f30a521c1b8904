// The entry for browsers and bundlers, which fetches the module from beside its glue.

import init from "../generated/module.js";

await init();

export * from "./api.js";
