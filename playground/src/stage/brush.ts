import type { Cell } from "tileway";
import { along, distance } from "./geometry";
import type { Drag, Pointer } from "./play";
import type { Tiles } from "./tiles";

/** A drag that visits each cell on its way once, however far the pointer jumps between two events. */
export function brush(tiles: Tiles, start: Pointer, visit: (cell: Cell) => void): Drag {
  const visited = new Set<string>();
  let from = start.point;
  return ({ point: to }) => {
    const samples = Math.ceil((4 * distance(from, to)) / tiles.size) || 1;
    for (let sample = 0; sample <= samples; sample++) {
      const cell = tiles.cellAt(along(from, to, sample / samples));
      if (!cell || visited.has(String(cell))) continue;
      visited.add(String(cell));
      visit(cell);
    }
    from = to;
  };
}
