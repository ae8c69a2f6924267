import js from "@eslint/js";
import globals from "globals";

// ES2020 is what the Safari of 2020 runs.
export default [js.configs.recommended, { languageOptions: { ecmaVersion: 2020, sourceType: "script", globals: globals.browser } }];
