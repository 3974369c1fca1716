import type { Cell, Fence, Grid, Link, Place, Route, Terrain } from "tileway";
import { Tiles } from "../../stage/tiles";
import type { Findings } from "./reader";
import { type Colour, Sheet, WALL } from "./sheet";

const RANGE: readonly Colour[] = [
  [0, 0, 0, 0],
  [63, 134, 240, 0.5],
];

/** One map, with all that is needed to draw it, and the questions that can be asked of it. */
export class Survey {
  readonly tiles: Tiles;
  readonly hash: string;
  readonly sheet: Sheet;
  /** A terrain for each colour that occurs. */
  readonly legend: [Terrain, Colour][];
  readonly pieces: { fences: Fence[]; links: Link[] };
  /** Its named places, and its units. */
  readonly named: Place[];
  private readonly cells: Uint8Array;

  constructor(
    readonly name: string,
    readonly grid: Grid,
    readonly findings?: Findings,
  ) {
    const occurs = new Uint8Array(256);
    // Only floor 0 is drawn.
    this.cells = grid.cells().subarray(0, grid.width * grid.height);
    for (const terrain of this.cells) occurs[terrain] = 1;
    const terrains = grid.terrains();
    const costs = terrains.flatMap(({ cost }, index) => (occurs[index] && cost) || []);
    const coloured = terrains.map((terrain): Survey["legend"][0] => [terrain, colourOf(terrain, Math.min(...costs))]);
    const colours = coloured.map(([, colour]) => colour);
    this.hash = grid.hash();
    this.tiles = new Tiles(grid);
    this.sheet = new Sheet(this.tiles, this.cells, colours);
    const present = coloured.filter((_, index) => occurs[index]);
    this.legend = [...new Map(present.map((entry) => [String(entry[1]), entry])).values()];
    this.pieces = { fences: grid.fences(), links: grid.links() };
    this.named = [...grid.places, ...grid.units().map(({ name, at }) => ({ name, cell: at }))];
  }

  /** Two cells far apart that a route joins, so that there is something to see at once. */
  suggestEnds(): [start: Cell, goal: Cell] {
    const { grid, cells, tiles } = this;
    const { first, last } = tiles;
    const [here, there] = grid.places.map(({ cell }) => cell).filter((cell) => grid.contains(cell));
    if (here && there && grid.route(here, there).cells.length > Math.min(grid.width, grid.height)) return [here, there];

    const inset = (share: number): Cell => [
      Math.round(first[0] + (last[0] - first[0]) * share),
      Math.round(first[1] + (last[1] - first[1]) * share),
    ];
    const terrains = grid.terrains();
    const isOpen = (terrain: number) => terrains[terrain]?.cost !== null;
    const middle = Math.floor(grid.height / 2) * grid.width + Math.floor(grid.width / 2);
    const later = cells.findIndex((terrain, at) => at >= middle && isOpen(terrain));
    const at = Math.max(later < 0 ? cells.findIndex(isOpen) : later, 0);
    const inland: Cell = [first[0] + (at % grid.width), first[1] + Math.floor(at / grid.width)];
    const near = (aim: Cell) => grid.route(inland, aim, { nearest: true }).cells.at(-1) ?? inland;
    return [near(inset(0.08)), near(inset(0.92))];
  }

  route(start: Cell, goal: Cell): Route & { milliseconds: number } {
    // The first may have had to build the index, so the second is timed.
    this.grid.route(start, goal);
    const began = performance.now();
    const route = this.grid.route(start, goal);
    return { ...route, milliseconds: performance.now() - began };
  }

  range(start: Cell, budget: number): { count: number; sheet: Sheet } {
    const { grid, tiles } = this;
    const [range, marks, width] = [grid.range(start, budget), new Uint8Array(this.cells.length), grid.width];
    range.dispose();
    for (const { cell } of range.cells)
      if (!cell[2]) marks[(cell[1] - tiles.first[1]) * width + cell[0] - tiles.first[0]] = 1;
    return { count: range.cells.length, sheet: new Sheet(tiles, marks, RANGE) };
  }
}

/** The dearer, the darker. */
function colourOf({ cost, trap }: Terrain, cheapest: number): Colour {
  if (cost === null) return WALL;
  if (trap) return [214, 104, 170, 1];
  const dearness = 1 - Math.sqrt(cheapest / Math.max(cost, cheapest));
  return [240 - 70 * dearness, 235 - 130 * dearness, 220 - 210 * dearness, 1];
}
