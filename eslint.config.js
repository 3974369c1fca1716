import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import ts from "typescript-eslint";

export default defineConfig(
  // The example's types come from Creator's editor. A test compiles it beside the components.
  globalIgnores(["target", "**/dist", "examples/cocos-village"]),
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
    // Imports run one way. Those of types alone leave nothing behind, and do not count.
    files: ["bindings/js/src/**/*.ts", "playground/src/**/*.ts"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts"], extensionAlias: { ".js": [".ts"] } })],
    },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  {
    // Cocos takes a listener as a method and its object.
    files: ["bindings/cocos/**"],
    rules: { "@typescript-eslint/unbound-method": "off" },
  },
);
