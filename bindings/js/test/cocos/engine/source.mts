// Builds the Cocos engine for the web from a checkout of its source, with its own test fixtures as its shaders.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, build } from "esbuild";

/** The engine's decorators, like the components', are TypeScript's old ones. */
export const AS_CREATOR = { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } };

const MODULES = "base gfx-webgl2 2d ui tiled-map tween physics-2d-framework physics-2d-builtin legacy-pipeline";

/** The fixtures are GLSL 4, whose layouts differ from WebGL 2's. They name uniforms that the engine no longer has. */
const BOOT = `
import { EffectAsset, Game, game } from "./exports/base";
import { effects } from "./tests/fixtures/builtin-effects";
import { glsl4 } from "./tests/fixtures/builtin-glsl4";
import { initBuiltinMaterial } from "./tests/fixtures/builtin-material";
const plain = (code) => code.replace(/.*cc_debug_view_composite.*/g, "").replace(/layout\\(set[^)]*\\)(?= uniform \\w+ {)/g, "layout(std140)").replace(/layout\\((set|location)[^)]*\\)/g, "");
export async function boot() {
  game.on(Game.EVENT_POST_SUBSYSTEM_INIT, () => {
    effects.forEach((fields, index) => {
      const effect = Object.assign(new EffectAsset(), fields);
      effect.shaders.forEach((shader, at) => (shader.glsl3 = { vert: plain(glsl4[index][at].vert), frag: plain(glsl4[index][at].frag) }));
      effect.onLoaded();
    });
    initBuiltinMaterial();
  });
  await game.init({ debugMode: 1, overrideSettings: { rendering: { renderMode: 2 }, screen: { exactFitScreen: true } } });
}`;

interface Config {
  constants: Record<string, { value: unknown }>;
  moduleOverrides: { test: string; overrides: Record<string, string> }[];
}

/** A script that makes the global `CC`, which is the module `cc` with a function `boot`. */
export async function buildEngine(folder: string): Promise<string> {
  const { constants, moduleOverrides } = JSON.parse(readFileSync(join(folder, "cc.config.json"), "utf8")) as Config;
  // Those that are formulas name other platforms.
  const valueOf = (name: string, value: unknown) =>
    ["HTML5", "SUPPORT_JIT"].includes(name) || (typeof value !== "string" && value);
  const contents = Object.entries(constants)
    .map(([name, { value }]) => `export const ${name} = ${String(valueOf(name, value))};`)
    .join("\n");
  const aliases: Record<string, string> = {
    "internal:native": "cocos/native-binding/impl.ts",
    "cc.decorator": "cocos/core/data/decorators/index.ts",
    ...moduleOverrides.find(({ test }) => test.includes("HTML5"))?.overrides,
  };
  const web: Plugin = {
    name: "web",
    setup(build) {
      build.onResolve({ filter: /^internal:constants$/ }, ({ path }) => ({ path, namespace: "constants" }));
      build.onLoad({ filter: /./, namespace: "constants" }, () => ({ contents }));
      build.onResolve({ filter: /^(pal\/|internal:|cc\.)/ }, ({ path }) => ({
        path: join(folder, aliases[path] ?? path),
      }));
      build.onResolve({ filter: /native-2d$/ }, () => ({ path: join(folder, "cocos/2d/renderer/native-2d-empty.ts") }));
      // The texts of its messages, which its own build makes.
      build.onResolve({ filter: /DebugInfos/ }, ({ path }) => ({ path, namespace: "texts" }));
      build.onLoad({ filter: /./, namespace: "texts" }, () => ({ contents: "export default {};" }));
    },
  };
  const entry = MODULES.split(" ").map((name) => `export * from "./exports/${name}";`);
  const { outputFiles } = await build({
    stdin: { contents: entry.join("\n") + BOOT, resolveDir: folder },
    bundle: true,
    globalName: "CC",
    external: ["external:*", "fs"],
    tsconfigRaw: AS_CREATOR,
    plugins: [web],
    logLevel: "error",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}
