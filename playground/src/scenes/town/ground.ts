import { GRASS, chequered, drawSlab, drawTile, drawWeeds, grain } from "../../art/land";
import type { Pen } from "../../art/pen";
import type { Thing } from "../../art/things";
import type { Tiles } from "../../stage/tiles";
import { HOUSES, STALL, WELL } from "./art";

const PAVING = ["#f0dfae", "#ecdaa7"] as const;
const YARD = ["#dfe2ea", "#d8dce5"] as const;
const SHADES: Record<string, readonly [string, string]> = { ".": GRASS, T: GRASS, H: GRASS, h: GRASS, _: YARD };
const ROAD = ["#c2ab8a", "#bda584"] as const;

export function drawGround(pen: Pen, tiles: Tiles, scenery: readonly Thing[]): void {
  const cells = tiles.cells();
  drawSlab(pen, tiles, 12);
  for (const cell of cells) {
    const terrain = tiles.terrain(cell);
    drawTile(pen, tiles, cell, chequered(cell, terrain === "r" ? ROAD : (SHADES[terrain] ?? PAVING)));
  }
  for (const cell of cells) if (tiles.terrain(cell) === ".") drawWeeds(pen, tiles, cell);
  for (const cell of cells) {
    const house = HOUSES[Math.floor(grain(cell) * HOUSES.length)];
    const building = { H: house, S: STALL, O: WELL }[tiles.terrain(cell)];
    if (building) pen.stamp(building, tiles.centre(cell));
  }
  for (const { draw } of scenery) draw(pen);
}
