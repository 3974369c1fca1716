// Ground, walls and plants, for tiles of any shape.

import type { Cell, Point } from "tileway";
import { shifted } from "../stage/geometry";
import type { Tiles } from "../stage/tiles";
import { PALETTE } from "./palette";
import type { Pen } from "./pen";
import { type Sprite, flat, inked, oval, shadow, stroked } from "./sprite";

/** A block's top, and its faces to the left and to the right. */
export type Material = readonly [top: string, left: string, right: string];

export const STONE: Material = ["#b9c1d1", "#7f89a0", "#69738a"];
const EARTH: Material = ["#9ccb6b", "#8a6240", "#6f4d33"];
export const GRASS = ["#b5dc83", "#acd579"] as const;

export const TREE: Sprite = [
  shadow(16),
  inked("M-3.5 0v-12h7V0q-3.5 2-7 0z", PALETTE.wood),
  inked("M-12-9a9 9 0 0 1-3-16a11 11 0 0 1 9-13a10 10 0 0 1 17 4a9 9 0 0 1 5 10a9 9 0 0 1-4 15q-12 4-24 0z", "#3f9b5c"),
  flat(oval(-4, -29, 6, 5) + oval(6, -24, 4, 3.4) + oval(-9, -19, 3.4, 3), "#63ba70"),
];

const TUFT: Sprite = [stroked("M-4 2l-2-5M0 2v-7M4 2l2-5", "#8bbd5c", 1.6)];
const FLOWERS: Sprite = [flat(oval(-4, 2, 2.2) + oval(5, -3, 2.2), "#fffdf2"), flat(oval(3, 5, 1.8), "#ffd75e")];

/** A number from 0 to 1 that looks random, and is always the same for one cell. */
export function grain([x, y]: Cell, salt = 0): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5) % 1;
}

/** One of two shades, in a chequered pattern. */
export function chequered([x, y]: Cell, [even, odd]: readonly [string, string]): string {
  return (x + y) % 2 === 0 ? even : odd;
}

/** Fills a tile, a little over its edge so that no seam shows. */
export function drawTile(pen: Pen, tiles: Tiles, cell: Cell, fill: string): void {
  pen.polygon(tiles.corners(cell), { fill, stroke: fill, width: 0.6 });
}

/** A tuft or some flowers, on one tile in four. */
export function drawWeeds(pen: Pen, tiles: Tiles, cell: Cell): void {
  if (grain(cell) > 0.25) return;
  const place = shifted(tiles.centre(cell), (grain(cell, 1) - 0.5) * 18, (grain(cell, 2) - 0.5) * 14);
  pen.stamp(grain(cell) < 0.07 ? FLOWERS : TUFT, place);
}

/** The slab of earth under a map. */
export function drawSlab(pen: Pen, tiles: Tiles, depth: number): void {
  const cells = tiles.cells().sort((a, b) => tiles.centre(a).y - tiles.centre(b).y);
  for (const cell of cells) {
    const base = tiles.corners(cell).map((corner) => shifted(corner, 0, depth));
    drawFaces(pen, base, depth, EARTH);
  }
}

/** A block that stands on these corners, which run clockwise. */
export function drawBlock(pen: Pen, base: readonly Point[], height: number, material: Material): void {
  drawFaces(pen, base, height, material);
  const top = base.map((corner) => shifted(corner, 0, -height));
  pen.polygon(top, { fill: material[0], stroke: material[1], width: 1.2 });
}

function drawFaces(pen: Pen, base: readonly Point[], height: number, [, left, right]: Material): void {
  base.forEach((from, index) => {
    const to = base[(index + 1) % base.length] ?? from;
    if (to.x >= from.x) return; // it looks away
    const fill = to.y > from.y ? right : left;
    pen.polygon([from, to, shifted(to, 0, -height), shifted(from, 0, -height)], { fill, stroke: fill, width: 0.8 });
  });
}
