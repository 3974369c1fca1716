import { GRASS, STONE, TREE, chequered, drawBlock, drawSlab, drawTile } from "../../art/land";
import type { Pen } from "../../art/pen";
import { bearing, shifted } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import { CASTLE_ART, CHEVRON, CREEP_BITMAPS, CROSS, GATE_ART } from "./art";
import type { Game } from "./game";
import { CASTLE, GATES } from "./state";

const CREEP_SIDE = 13;

export function drawGround({ pen }: Frame, { tiles, field, arrows }: Game): void {
  const cells = tiles.cells();
  drawSlab(pen, tiles, 11);
  for (const cell of cells) drawTile(pen, tiles, cell, chequered(cell, GRASS));
  for (const { cell, next } of arrows ? field.cells() : []) {
    if (next) pen.stamp(CHEVRON, tiles.centre(cell), { angle: bearing(tiles.centre(cell), tiles.centre(next)) });
  }
  for (const cell of cells) {
    if (tiles.terrain(cell) === "#") drawBlock(pen, tiles.corners(cell), 7, STONE);
    if (tiles.terrain(cell) === "T") pen.stamp(TREE, shifted(tiles.centre(cell), 0, 10), { scale: 0.8 });
  }
}

export function draw({ pen, hover }: Frame, game: Game): void {
  const { tiles } = game;
  drawCrowd(pen, game);
  for (const gate of GATES) pen.stamp(GATE_ART, shifted(tiles.centre(gate), 0, 17), { scale: 1.05 });
  pen.stamp(CASTLE_ART, shifted(tiles.centre(CASTLE), 0, 19), { scale: 1.15 });
  if (!hover || tiles.terrain(hover) !== ".") return;
  if (game.wouldSeal(hover)) pen.stamp(CROSS, tiles.centre(hover));
  else pen.polygon(tiles.corners(hover), { fill: "#ffffff66" });
}

function drawCrowd({ context }: Pen, { crowd, tiles: { size } }: Game): void {
  context.imageSmoothingQuality = "medium";
  crowd.creeps.forEach(({ from, to, share, aside }, index) => {
    const bitmap = CREEP_BITMAPS[Math.floor(index / GATES.length) % CREEP_BITMAPS.length];
    const x = (from[0] + (to[0] - from[0]) * share + 0.5 + aside.x) * size;
    const y = (from[1] + (to[1] - from[1]) * share + 0.5 + aside.y) * size;
    const hop = Math.abs(Math.sin(share * 2 * Math.PI)) * 2;
    if (bitmap) context.drawImage(bitmap, x - CREEP_SIDE / 2, y - CREEP_SIDE / 2 - hop, CREEP_SIDE, CREEP_SIDE);
  });
}
