// A panic in WebAssembly ends in a trap, after writing a message that nobody can read. These keep only the trap.

import { type Form, fail, functions, is, parse, print, within } from "./text.mjs";

const TRAP = ["unreachable"];

/** Makes a trap of each function that never returns. */
export function withoutPanics(text: string): string {
  const module = parse(text);
  const returns = (code: Form) =>
    within(code).some((form) => is(form, "return", "return_call", "return_call_indirect"));
  const panics = functions(module).filter((code) => is(code.at(-1), "unreachable") && !returns(code));
  if (panics.length === 0) fail("no function that never returns");
  for (const code of panics) {
    const body = code.findIndex((part) => Array.isArray(part) && !is(part, "type", "param", "result"));
    code.splice(body, Infinity, TRAP);
  }
  return print(module);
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
  if (paths.size === 0) fail("no place of a panic among its constants");
  paths.forEach((end, start) => data.fill(0, start, end));
}

/** Turns each branch to a trap into a trap. Every bounds check has a block of its own to leave, which compresses badly. */
export function withTrapsInPlace(text: string): string {
  const module = parse(text);
  const branches = functions(module).flatMap(branchesToTraps);
  if (branches.length === 0) fail("no branch to a trap");
  for (const branch of branches) {
    branch.splice(0, Infinity, ...(is(branch, "br") ? TRAP : ["if", ...branch.slice(2), ["then", TRAP]]));
  }
  return print(module);
}

/** The branches out of the blocks that a trap follows. No two blocks of a function have the same label. */
function branchesToTraps(code: Form): Form[] {
  const [forms, labels] = [within(code), new Set<unknown>()];
  for (const form of forms) {
    form.forEach((part, index) => {
      if (is(part, "block") && !is(part[2], "result") && is(form[index + 1], "unreachable")) labels.add(part[1]);
    });
  }
  return forms.filter((form) => is(form, "br", "br_if") && labels.has(form[1]));
}
