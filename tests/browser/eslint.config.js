import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", ".fuzz/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["tests/solutions/**/*.js", "src/**/*.cjs"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
