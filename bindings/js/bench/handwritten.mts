// The A* that a game would write for itself, with care: typed arrays, a binary heap, and nothing cleared between routes.

import type { Cell } from "tileway";

/** A finder of routes with 4 moves. `walls` has a byte a cell, row by row. */
export function handwritten(walls: Uint8Array, width: number): (from: Cell, to: Cell) => Cell[] {
  const size = walls.length;
  const [costs, parents, seen] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const [keys, heap] = [new Int32Array(4 * size), new Int32Array(4 * size)];
  let [count, round, goalX, goalY] = [0, 0, 0, 0];

  function reach(cell: number, x: number, y: number, cost: number, parent: number): void {
    if (walls[cell] || (seen[cell] === round && (costs[cell] as number) <= cost)) return;
    seen[cell] = round;
    costs[cell] = cost;
    parents[cell] = parent;
    const left = Math.abs(x - goalX) + Math.abs(y - goalY);
    // Of equals, the one nearer to the goal comes first.
    const key = (cost + left) * 1024 + left;
    let at = count++;
    for (; at > 0 && (keys[(at - 1) >> 1] as number) > key; at = (at - 1) >> 1) {
      keys[at] = keys[(at - 1) >> 1] as number;
      heap[at] = heap[(at - 1) >> 1] as number;
    }
    keys[at] = key;
    heap[at] = cell;
  }

  function pop(): number {
    const first = heap[0] as number;
    const key = keys[--count] as number;
    let at = 0;
    for (let child = 1; child < count; at = child, child = 2 * at + 1) {
      if (child + 1 < count && (keys[child + 1] as number) < (keys[child] as number)) child++;
      if ((keys[child] as number) >= key) break;
      keys[at] = keys[child] as number;
      heap[at] = heap[child] as number;
    }
    keys[at] = key;
    heap[at] = heap[count] as number;
    return first;
  }

  return (from, to) => {
    count = 0;
    round++;
    goalX = to[0];
    goalY = to[1];
    reach(from[1] * width + from[0], from[0], from[1], 0, -1);
    while (count > 0) {
      const cell = pop();
      const x = cell % width;
      const y = (cell - x) / width;
      if (x === goalX && y === goalY) {
        const route: Cell[] = [];
        for (let at = cell; at >= 0; at = parents[at] as number) route.push([at % width, Math.floor(at / width)]);
        return route.reverse();
      }
      const cost = (costs[cell] as number) + 1;
      if (x > 0) reach(cell - 1, x - 1, y, cost, cell);
      if (x < width - 1) reach(cell + 1, x + 1, y, cost, cell);
      if (y > 0) reach(cell - width, x, y - 1, cost, cell);
      if (cell + width < size) reach(cell + width, x, y + 1, cost, cell);
    }
    return [];
  };
}
