import type { Cell } from "tileway";
import { GRASS, type Material, chequered, drawBlock, drawSlab, drawTile, drawWeeds, grain } from "../../art/land";
import { PALETTE } from "../../art/palette";
import type { Pen } from "../../art/pen";
import { type Sprite, flat, inked, oval, stroked } from "../../art/sprite";
import type { Thing } from "../../art/things";
import { along, shifted } from "../../stage/geometry";
import type { Tiles } from "../../stage/tiles";
import type { Relief } from "./relief";

const SHADES: Record<string, readonly [string, string]> = {
  "=": ["#f0dfae", "#ead7a2"],
  "~": ["#4fb0dd", "#4aaad9"],
  b: ["#d3a068", "#cd9960"],
};

export const UPLAND: Material = ["#7fb857", "#96703f", "#8a6240"];

const spike = (x: number, y: number) => inked(`M${x - 4} ${y}l4-12l4 12q-4 2-8 0z`, PALETTE.steel);
export const TRAP: Sprite = [inked(oval(0, 3, 17, 11), "#5b4a52"), spike(0, 0), spike(-8, 6), spike(8, 6)];
const RIPPLE: Sprite = [stroked("M-9 0q3 3 6 0q3 3 6 0q3 3 6 0", "#a9e0f5", 1.8)];
const PEBBLES: Sprite = [flat(oval(-6, 4, 2.6, 1.8) + oval(7, -5, 2, 1.4), "#d6bf88")];

export function drawGround(pen: Pen, tiles: Relief): void {
  const cells = tiles.cells().filter((cell) => tiles.lift(cell) === 0);
  drawSlab(pen, tiles, 16);
  for (const cell of cells) drawTile(pen, tiles, cell, chequered(cell, SHADES[tiles.terrain(cell)] ?? GRASS));
  pen.polygons(
    cells.map((cell) => tiles.corners(cell)),
    { stroke: "#23402a14" },
  );
  for (const cell of cells) drawDetail(pen, tiles, cell);
  for (const { draw } of hill(tiles)) draw(pen);
}

/** The raised ground, from back to front. */
export function hill(tiles: Relief): Thing[] {
  const raised = tiles.cells().filter((cell) => tiles.lift(cell) > 0);
  const depth = (cell: Cell) => tiles.centre(cell).y + tiles.lift(cell);
  return raised
    .sort((a, b) => depth(a) - depth(b))
    .map((cell) => ({
      cell,
      at: tiles.centre(cell),
      draw: (pen) => drawBlock(pen, tiles.base(cell), tiles.lift(cell), UPLAND),
    }));
}

function drawDetail(pen: Pen, tiles: Tiles, cell: Cell): void {
  const [terrain, centre] = [tiles.terrain(cell), tiles.centre(cell)];
  const somewhere = shifted(centre, (grain(cell, 1) - 0.5) * 14, (grain(cell, 2) - 0.5) * 18);
  if (terrain === ".") drawWeeds(pen, tiles, cell);
  if (terrain === "^") pen.stamp(TRAP, centre);
  if (terrain === "~" && grain(cell) < 0.6) pen.stamp(RIPPLE, somewhere);
  if (terrain === "=" && grain(cell) < 0.5) pen.stamp(PEBBLES, somewhere);
  if (terrain === "b") drawPlanks(pen, tiles, cell);
}

function drawPlanks(pen: Pen, tiles: Tiles, cell: Cell): void {
  const corners = tiles.corners(cell);
  const [a, b] = corners;
  const [c, d] = corners.slice(corners.length / 2);
  const style = { stroke: PALETTE.wood, width: 1.4 };
  pen.polygon(corners, style);
  if (a && b && c && d)
    for (const share of [0.25, 0.5, 0.75]) pen.line([along(a, b, share), along(d, c, share)], style);
}
