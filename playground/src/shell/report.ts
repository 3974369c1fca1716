import { strToU8, zipSync } from "fflate";
import { engineInfo } from "tileway";
import type { Scene } from "./scene";

/** A zip file with which the command line answers the questions that are on screen. */
export function report(scene: Scene): Uint8Array {
  const requests = scene.requests().map((request) => `${JSON.stringify(request)}\n`);
  const readme = `Made with Tileway ${engineInfo().version}. To ask again:\n\ntileway batch map.tway < requests.jsonl\n`;
  return zipSync({
    "README.txt": strToU8(readme),
    "map.tway": scene.grid.toBytes(),
    "requests.jsonl": strToU8(requests.join("")),
  });
}
