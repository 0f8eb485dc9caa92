import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import globals from "globals";

export default [
  { ...js.configs.recommended, files: ["**/*.{js,mjs}"] },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js", "**/*.mjs"], languageOptions: { globals: globals.node } },
  { ...css.configs.recommended, files: ["**/*.css"], language: "css/css" },
  {
    files: ["**/*.css"],
    rules: {
      "css/use-baseline": ["error", { allowProperties: ["accent-color"] }],
      // The colours are all in style.css, and the rule sees one file at a time.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
    },
  },
  { ...html.configs["flat/recommended"], files: ["**/*.html"] },
  {
    files: ["**/*.html"],
    rules: {
      "@html-eslint/attrs-newline": "off",
      "@html-eslint/element-newline": "off",
      "@html-eslint/indent": ["error", 2],
    },
  },
];
