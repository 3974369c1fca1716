// A panic in WebAssembly ends in a trap, after writing a message that nobody can read. These keep only the trap.

import { FUNCTION } from "./text.mjs";

/** Makes a trap of each function that never returns. */
export function withoutPanics(text: string): string {
  return text.replace(FUNCTION, (code) =>
    code.endsWith("\n  (unreachable)\n") && !code.includes("(return")
      ? code.replace(/\n[^]*/, "\n  (unreachable)\n")
      : code,
  );
}

/**
 * Zeroes the places in the source that the messages name, in constant data that will lie at `address`. Each is four
 * words: the address and length of a path, a line and a column.
 */
export function blankPanicSites(data: Buffer, address: number): void {
  const paths = new Map<number, number>();
  for (let site = -address & 3; site + 16 <= data.length; site += 4) {
    const start = data.readUInt32LE(site) - address;
    const end = start + data.readUInt32LE(site + 4);
    if (start < 0 || !/^[^\0]+\.rs\0$/.test(data.toString("latin1", start, end + 1))) continue;
    data.fill(0, site, site + 16);
    paths.set(start, end);
  }
  paths.forEach((end, start) => data.fill(0, start, end));
}

/** Turns each branch to a trap into a trap. Every bounds check has a block of its own to leave, which compresses badly. */
export function withTrapsInPlace(text: string): string {
  return text.replace(FUNCTION, (code) => {
    const blocks = code.matchAll(/^(?=( +)\(block (\S+)\n(?:\1 .*\n)*\1\)\n\1\(unreachable\)$)/gm);
    const traps = new Set(Array.from(blocks, (block) => block[2]));
    const rewrite = (part: string): string =>
      part.replace(/^( +)\(br_if (\S+)\n((?:\1 .*\n)*)/gm, (_, indent: string, label: string, test: string) =>
        traps.has(label)
          ? `${indent}(if\n${rewrite(test)}${indent} (then (unreachable))\n`
          : `${indent}(br_if ${label}\n${rewrite(test)}`,
      );
    return rewrite(code).replace(/\(br (\S+)\)/g, (jump, label: string) => (traps.has(label) ? "(unreachable)" : jump));
  });
}
