// Builds the page as it ships, and serves it on loopback.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build, preview } from "vite";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
  }
}

export async function serve(): Promise<{ address: string; close: () => Promise<void> }> {
  const config = { root: join(import.meta.dirname, "../.."), logLevel: "warn" } as const;
  await build(config);
  const server = await preview({ ...config, preview: { port: 0 } });
  return { address: String(server.resolvedUrls?.local[0]), close: () => server.close() };
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  // The tests ask the command line too, and must not spend their own time on compiling it.
  execFileSync("cargo", ["build", "--quiet", "--locked", "--package", "tileway-cli"], { stdio: "inherit" });
  const { address, close } = await serve();
  project.provide("site", address);
  return close;
}
