import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["generated"] },
  js.configs.recommended,
  { languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["checks/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
