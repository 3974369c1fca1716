import type { Cell, Rules } from "tileway";
import * as v from "valibot";
import { textMap } from "../../shell/schemas";

/** `#` is a wall that the player may take away, and `T` a tree, which stays. */
const MAP = `\
TT......#...............TT
T.......#................T
........#........#........
........#........#........
........#...T....#........
........#........#........
.................#...###..
....T............#...#....
........######...#...#....
........#........#...#....
........#........#...###..
........#........#........
........#...######........
........#.................
..................T.......
............#.............
T...........#............T
TT..........#..........TTT
`;

export const LEGEND = { T: null };
export const RULES: Rules = { moves: 8 };
export const CASTLE: Cell = [23, 8];
export const GATES: readonly [Cell, ...Cell[]] = [
  [0, 3],
  [0, 9],
  [0, 14],
];

export const State = v.object({
  map: v.optional(textMap(26, 18, ".#T"), MAP),
  arrows: v.optional(v.boolean(), true),
});

export type State = v.InferOutput<typeof State>;
