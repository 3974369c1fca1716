import type { Layout, Legend } from "tileway";

export const FULL_STAMINA = 100;
const STEP = 5;

/** Beside the standard `#`, a wall: grass, road, bridge, trap, river and tree. */
export const LEGEND: Legend = { ".": STEP, "=": STEP, b: STEP, "^": { cost: STEP, trap: true }, "~": null, T: null };

export const MAP = `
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

export const LAYOUTS = {
  square: { orientation: "orthogonal", tileWidth: 48, tileHeight: 48 },
  isometric: { orientation: "isometric", tileWidth: 80, tileHeight: 48 },
  hexagons: { orientation: "hexagonal", tileWidth: 52, tileHeight: 58, hexSide: 30 },
} satisfies Record<string, Layout>;
