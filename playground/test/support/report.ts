import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { Player } from "./player";

export interface Report {
  readonly map: Uint8Array;
  readonly requests: string;
}

export async function exportReport(player: Player): Promise<Report> {
  const files = unzipSync((await player.download("Export for a bug report")).bytes);
  return { map: files["map.tway"] ?? new Uint8Array(), requests: new TextDecoder().decode(files["requests.jsonl"]) };
}

/** Asks the command line what a bug report asks. */
export function replay({ map, requests }: Report): Record<string, unknown>[] {
  const folder = mkdtempSync(join(tmpdir(), "tileway-report-"));
  try {
    writeFileSync(join(folder, "map.tway"), map);
    const command = ["run", "--quiet", "--locked", "--package", "tileway-cli", "--", "batch", join(folder, "map.tway")];
    const answers = execFileSync("cargo", command, { input: requests, encoding: "utf8" });
    return answers.split(/(?<=\n)/).map((line) => JSON.parse(line) as Record<string, unknown>);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
