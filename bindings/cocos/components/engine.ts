// Which build of Tileway the game carries. Creator's constants are settled when it builds, so the others are left out.

import { game } from "cc";
// As a whole, since older releases have no ANDROID.
import * as env from "cc/env";
import { carryPlain, carryWasm, loadWasm } from "tileway/lean";

declare const wx: { getFileSystemManager(): { accessSync(path: string): void } };

const WECHAT_FILE = "tileway-lean.wasm.br";

if (env.HTML5 || env.ANDROID) carryWasm();
else carryPlain();

// Older browsers compile a large module only in the background.
if (env.HTML5) loadBeforeFirstScene();
if (env.WECHAT && isInPackage(WECHAT_FILE)) loadBeforeFirstScene(WECHAT_FILE);

function loadBeforeFirstScene(path?: string): void {
  game.onPostProjectInitDelegate.add(() => loadWasm(path).catch(console.warn));
}

function isInPackage(path: string): boolean {
  try {
    wx.getFileSystemManager().accessSync(path);
    return true;
  } catch {
    return false;
  }
}
