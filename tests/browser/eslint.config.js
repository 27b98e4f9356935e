// Paths are from the repository's root, where .ci/browser runs ESLint.

import js from "@eslint/js";
import globals from "globals";

const parsesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...parsesMarkup.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: globals.node } },
];
