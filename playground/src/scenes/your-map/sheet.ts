import type { Cell, Point } from "tileway";
import { along, clamp } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import type { Tiles } from "../../stage/tiles";

/** From this many pixels on screen, cells are drawn one by one. */
const LEAST_CELL_PIXELS = 14;
/** Where rows or columns zigzag, a bitmap misplaces cells, so it serves only once they are too small to tell. */
const LEAST_ZIGZAG_PIXELS = 4;
/** The gap between cells, in the screen's pixels, which shows as a faint line. */
const SEAM = 0.25;
/** A larger map's overview skips cells. */
const LARGEST_BITMAP = 2048;

export type Colour = readonly [red: number, green: number, blue: number, opacity: number];

export const GROUND: Colour = [240, 235, 220, 1];
export const WALL: Colour = [71, 84, 112, 1];

export function css([red, green, blue, opacity]: Colour): string {
  return `rgb(${red} ${green} ${blue} / ${opacity})`;
}

/** A colour for every cell of a map. Drawing it takes time for what is on screen, and not for the map's size. */
export class Sheet {
  private readonly bitmap = document.createElement("canvas");

  /** `cells` are indexes into `colours`, row by row. */
  constructor(
    private readonly tiles: Tiles,
    private readonly cells: Uint8Array,
    private readonly colours: readonly Colour[],
  ) {
    const { width, height } = tiles.grid;
    const stride = Math.ceil(Math.max(width, height) / LARGEST_BITMAP);
    const image = new ImageData(Math.ceil(width / stride), Math.ceil(height / stride));
    const pixels = new Uint32Array(image.data.buffer);
    const bytes = Uint8Array.from(colours.flatMap(([red, green, blue, opacity]) => [red, green, blue, opacity * 255]));
    const inks = new Uint32Array(bytes.buffer);
    for (let y = 0, at = 0; y < height; y += stride) {
      for (let x = 0; x < width; x += stride) pixels[at++] = inks[cells[y * width + x] ?? 0] ?? 0;
    }
    Object.assign(this.bitmap, { width: image.width, height: image.height });
    this.bitmap.getContext("2d")?.putImageData(image, 0, 0);
  }

  draw(frame: Frame): void {
    const zigzags = ["staggered", "hexagonal"].includes(this.tiles.grid.layout.orientation);
    if (this.tiles.size / frame.pixel < (zigzags ? LEAST_ZIGZAG_PIXELS : LEAST_CELL_PIXELS)) this.drawBitmap(frame);
    else this.drawCells(frame);
  }

  /** Every layout is a slanted lattice, but for a zigzag of half a cell, which does not show from afar. */
  private drawBitmap({ pen: { context }, pixel }: Frame): void {
    const { tiles } = this;
    const [x, y] = tiles.first;
    const [origin, right, down] = [tiles.centre([x, y]), tiles.centre([x + 2, y]), tiles.centre([x, y + 2])];
    const half = (to: Point) => [(to.x - origin.x) / 2, (to.y - origin.y) / 2] as const;
    // Between the first four cells, whichever way they zigzag.
    const joint = along(origin, tiles.centre([x + 1, y + 1]), 0.5);
    context.save();
    context.transform(...half(right), ...half(down), joint.x, joint.y);
    context.imageSmoothingEnabled = tiles.size / pixel < 2;
    context.drawImage(this.bitmap, -1, -1, tiles.grid.width, tiles.grid.height);
    context.restore();
  }

  private drawCells({ pen, pixel, view }: Frame): void {
    const { tiles } = this;
    const { grid, first, last } = tiles;
    const corners = [view.left, view.right].flatMap((x) =>
      [view.top, view.bottom].map((y) => grid.cellAt({ x, y }, "tiled")),
    );
    const extreme = (pick: typeof Math.min, spare: number): Cell => {
      const on = (axis: 0 | 1) => clamp(pick(...corners.map((cell) => cell[axis])) + spare, first[axis], last[axis]);
      return [on(0), on(1)];
    };
    const [width, styles] = [grid.width, this.colours.map((colour) => colour[3] > 0 && css(colour))];
    for (const cell of tiles.cells(extreme(Math.min, -1), extreme(Math.max, 1))) {
      const fill = styles[this.cells[(cell[1] - first[1]) * width + cell[0] - first[0]] ?? 0];
      if (fill) pen.polygon(tiles.corners(cell, 1 - (SEAM * pixel) / tiles.size), { fill });
    }
  }
}
