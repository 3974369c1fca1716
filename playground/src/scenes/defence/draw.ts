import { GRASS, chequered, drawSlab, drawTile } from "../../art/land";
import type { Pen } from "../../art/pen";
import { bearing } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import { CHEVRON, CREEP_BITMAPS, CROSS } from "./art";
import type { Game } from "./game";
import { GATES } from "./state";

const CREEP_SIDE = 13;

export function drawGround({ pen }: Frame, { tiles, field, arrows }: Game): void {
  const cells = tiles.cells();
  drawSlab(pen, tiles, 11);
  for (const cell of cells) drawTile(pen, tiles, cell, chequered(cell, GRASS));
  for (const { cell, next } of arrows ? field.cells() : []) {
    if (next) pen.stamp(CHEVRON, tiles.centre(cell), { angle: bearing(tiles.centre(cell), tiles.centre(next)) });
  }
}

export function draw({ pen, hover }: Frame, game: Game): void {
  const { tiles } = game;
  drawCrowd(pen, game);
  // Over the creeps, since a wall hides the near side of the tile behind it.
  for (const thing of game.standing) thing.draw(pen);
  if (!hover || tiles.terrain(hover) !== ".") return;
  if (game.sealed(hover).length > 0) pen.stamp(CROSS, tiles.centre(hover));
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
