// Linking a part of an archive. Rust's own link exports every function, and removing exports afterwards leaves their
// data behind, and the searches that it points to.

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";

const AS_RUST_DOES = "-flavor wasm --no-entry --stack-first -z stack-size=1048576 -O2 --strip-all".split(" ");

/** Links what these functions call, into a file beside the archive, and answers with its path. */
export function link(linker: string, archive: string, calls: string[], file: string): string {
  const library = join(dirname(archive), file);
  const flags = [...AS_RUST_DOES, ...calls.map((name) => `--export=tileway_${name}`)];
  execFileSync(linker, [...flags, archive, "-o", library], { stdio: "inherit" });
  return library;
}
