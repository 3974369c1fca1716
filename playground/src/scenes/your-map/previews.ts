import { Grid } from "tileway";
import { Pen } from "../../art/pen";
import { Tiles } from "../../stage/tiles";
import { type Colour, GROUND, Sheet, WALL } from "./sheet";

/** The longer side of a preview, in the screen's pixels. */
const SIDE = 170;
/** A wall that some other reading lacks. */
export const DISPUTED: Colour = [242, 138, 60, 1];

/** A small picture of each reading's map. */
export function previews(maps: readonly (Uint8Array | undefined)[]): (HTMLCanvasElement | undefined)[] {
  const grids = maps.map((map) => map && Grid.fromBytes(map));
  const walls = grids.map((grid) => grid && wallsOf(grid));
  const isAgreed = (at: number) => walls.every((other) => other?.[at] !== 0);
  return grids.map((grid, index) => {
    const cells = walls[index]?.map((wall, at) => (wall && !isAgreed(at) ? 2 : wall));
    const canvas = grid && cells && draw(new Tiles(grid), cells);
    grid?.dispose();
    return canvas;
  });
}

function wallsOf(grid: Grid): Uint8Array {
  const isWall = grid.terrains().map(({ cost }) => cost === null);
  return grid.cells().map((terrain) => (isWall[terrain] ? 1 : 0));
}

function draw(tiles: Tiles, cells: Uint8Array): HTMLCanvasElement {
  const [pen, view] = [new Pen(), tiles.bounds];
  const pixel = Math.max(view.right - view.left, view.bottom - view.top) / SIDE;
  pen.begin(view, devicePixelRatio / pixel);
  new Sheet(tiles, cells, [GROUND, WALL, DISPUTED]).draw({ pen, pixel, view, hover: undefined });
  return pen.canvas;
}
