import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // A state knows nothing of the browser: no document, no storage and no requests.
  { files: ["assets/**"], ignores: ["**/state.js"], languageOptions: { globals: globals.browser } },
  { files: ["browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
