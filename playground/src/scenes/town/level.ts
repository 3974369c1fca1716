import { type Cell, Grid, type Legend } from "tileway";

/** Beside grass and walls: paving, the road, the yard, doors, trees, and houses, stalls and a well from their capitals on. */
const MAP = `
T..........T.......rrrr.T................T
.Hhhh.Hhhh..Hhhh.T.rrrr..Hhhh.THhhh.Hhhh..
.hhhh.hhhh..hhhh...rrrr..hhhh..hhhh.hhhh.T
.hhhh.hhhh..hhhh...rrrr..hhhh..hhhh.hhhh..
===================rrrr===================
===================rrrr===================
===================rrrr===================
...Hhhh.===Hhhh===.rrrr.===..T...==...T...
T..hhhh.===hhhh===#rrrr#===......==.......
...hhhh.===hhhh===#rrrr#===.#####++######.
.T......===....===#rrrr#===.#_______Hhhh#.
....==============#rrrr#===.#_T_____hhhh#.
....=Ss=====Ss====#rrrr#===.#_______hhhh#.
....==============#rrrr#===.#___________#.
==================#rrrr#====#___________#.
========Oo========#rrrr#====+___________#.
========oo========#rrrr#====+___________#.
==================#rrrr#====#___________#.
....==============#rrrr#===.#___________#.
....=Ss=====Ss====#rrrr#===.#___________#.
....==============#rrrr#===.#_T_______T_#.
T.......===....===#rrrr#===.#___________#.
...Hhhh.===Hhhh===#rrrr#===.#####++######.
.T.hhhh.===hhhh===#rrrr#===......==.......
...hhhh.===hhhh===.rrrr.===...T..==...T...
===================rrrr===================
===================rrrr===================
===================rrrr===================
..Hhhh..Hhhh.Hhhh..rrrr..Hhhh.Hhhh..Hhhh..
..hhhh..hhhh.hhhh..rrrr..hhhh.hhhh..hhhh.T
T.hhhh.Thhhh.hhhh.Trrrr..hhhh.hhhh.Thhhh..
...................rrrrT.................T`;

export const [OPEN, SHUT] = ["+", "x"];
const GROUND = { ".": 1.5, "=": 1, r: 1, _: 1, [OPEN]: 1 };
const LEGEND: Legend = { ...GROUND, [SHUT]: null, T: null, H: null, h: null, S: null, s: null, O: null, o: null };

export const DOOR_NAMES = ["north", "west", "south"] as const;
export type Door = (typeof DOOR_NAMES)[number];

/** The two leaves of each door of the yard. */
// prettier-ignore
export const DOORS: Record<Door, readonly [Cell, Cell]> = {
  north: [[33, 9], [34, 9]],
  west: [[28, 15], [28, 16]],
  south: [[33, 22], [34, 22]],
};

/** The bridge's cells on floor 1. Its first and last columns rest on the walls of the road. */
export const BRIDGE = { left: 18, top: 14, right: 23, bottom: 17 };

/** Where the guards set out from, and their first order. */
export const MUSTER: Cell = [13, 15];
export const YARD: Cell = [34, 16];

export function buildTown(): Grid {
  const grid = Grid.fromText(MAP, LEGEND);
  grid.floors = 2;
  const { left, top, right, bottom } = BRIDGE;
  const ramp = (bank: Cell, deck: Cell) => {
    grid.link(bank, deck, 1);
    grid.link(deck, bank, 1);
  };
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) grid.set([x, y, 1], "=");
    ramp([left - 1, y], [left, y, 1]);
    ramp([right + 1, y], [right, y, 1]);
  }
  return grid;
}
