// Writes the programs `js` and `js-plain`, which need only Node, to the folder that is the argument.

import { chmodSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const folder = process.argv[2];
if (folder === undefined) throw new Error("run `cargo xtask dist js` instead");

// Both use the default import. With no JIT there is no WebAssembly either, as on native iOS.
for (const [name, node, expected] of [
  ["js", "node", "wasm"],
  ["js-plain", "node --jitless --no-expose-wasm", "plain"],
] as const) {
  const outfile = join(folder, name);
  await build({
    entryPoints: ["replay/main.mts"],
    outfile,
    bundle: true,
    minifyWhitespace: true,
    banner: { js: `#!/usr/bin/env -S ${node}` },
    define: { EXPECTED_BUILD: JSON.stringify(expected) },
  });
  chmodSync(outfile, 0o755);
}
