import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** The tests run the package as it is built, so Vite must leave that alone. */
const common = { server: { deps: { external: [/\/dist\//] } }, testTimeout: 120_000, hookTimeout: 300_000 };

function onBuild(name: string) {
  const replacement = fileURLToPath(new URL(`dist/${name}.mjs`, import.meta.url));
  return {
    resolve: { alias: [{ find: /^tileway$/, replacement }] },
    test: { ...common, name, include: ["test/interface/*.test.mts"], env: { BUILD: name } },
  };
}

export default defineConfig({
  test: {
    projects: [
      onBuild("wasm"),
      onBuild("plain"),
      { test: { ...common, name: "package", include: ["test/*.test.mts", "test/cocos/*.test.mts"] } },
    ],
  },
});
