import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses, so that the page works from any folder of any host.
  base: "./",
  server: { host: "127.0.0.1" },
  // The engine, and above all its readers, are large by a web page's standards.
  build: { chunkSizeWarningLimit: 8000, rolldownOptions: { checks: { bundlerTimings: false } } },
  test: {
    globalSetup: "test/support/site.ts",
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
