import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target/", ".fuzz/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["web/**/*.ts"] })),
  { files: ["src/**/*.js", "web/src/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/build/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["{tests/,}solutions/**/*.js", "src/**/*.cjs", "src/trace/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
];
