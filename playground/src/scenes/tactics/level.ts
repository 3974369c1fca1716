import { type Cell, Grid, type Layout, type Legend, type Reach, type Rules } from "tileway";

export const FULL_STAMINA = 100;
const STEP = 5;
export const STRIKE_STAMINA = 20;
export const SIGHT = 7;
export const RULES = { climb: 1, drop: 1 } satisfies Rules;

export const WEAPONS = {
  knight: { within: 1, inSight: true },
  archer: { within: 6, inSight: true },
  mage: { within: 3, inSight: true },
} satisfies Record<string, Reach>;

export const GOBLINS: Record<string, Cell> = { grub: [12, 2], snag: [13, 12], murk: [20, 8] };
/** How far a goblin leaps, and strikes. */
export const LEAP = { budget: 2 * STEP, within: 1 };

/** Beside the standard `#`, a wall: grass, road, bridge, trap, river and tree. Arrows fly over the river. */
const LEGEND: Legend = {
  ".": STEP,
  "=": STEP,
  b: STEP,
  "^": { cost: STEP, trap: true },
  "~": { cost: null, opaque: false },
  T: null,
};

const MAP = `
TT.....T..~~.........T
T.........~~..#######.
...##.....~~..#=====#.
...#...^..bb..#=====#.
...#......~~..#=====#.
.......T..~~..###=###.
..........~~~....=....
====....^..~~..^.=..T.
...=====...~~....=....
.T.....====bb=====.^..
....##.....~~.........
..^..#....~~~..##..T..
T.........~~...#....TT
TT....T...~~.......TTT`;

/** The heights of a hill, from the cell `FOOT` on. Only its step of 1 leads to the top. */
const HILL = ["0022", "0222", "1222"];
const FOOT = [6, 4] as const;

export function buildLevel(): Grid {
  const grid = Grid.fromText(MAP, LEGEND);
  HILL.forEach((row, y) => Array.from(row, (height, x) => grid.setHeight([FOOT[0] + x, FOOT[1] + y], Number(height))));
  return grid;
}

export const LAYOUTS = {
  square: { orientation: "orthogonal", tileWidth: 48, tileHeight: 48 },
  isometric: { orientation: "isometric", tileWidth: 80, tileHeight: 48 },
  hexagons: { orientation: "hexagonal", tileWidth: 52, tileHeight: 58, hexSide: 30 },
} satisfies Record<string, Layout>;
