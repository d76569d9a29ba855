const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    // Classic scripts, because pages opened from disk cannot load modules.
    files: ["docs/**/*.js", "pca_explainer/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["docs/widgets/*.js"], languageOptions: { globals: { Widgets: "readonly" } } },
  { files: ["eslint.config.js"], languageOptions: { sourceType: "commonjs" } },
];
