import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["target", "**/dist"]),
  js.configs.recommended,
  {
    files: ["**/*.{ts,mts}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // Cocos takes a listener as a method and its object.
    files: ["bindings/cocos/**"],
    rules: { "@typescript-eslint/unbound-method": "off" },
  },
);
