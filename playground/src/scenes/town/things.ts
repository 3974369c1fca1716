// What is drawn over the ground, and can be tapped.

import type { Cell, Point } from "tileway";
import { FIGURES, drawHero } from "../../art/heroes";
import { type Material, drawBlock } from "../../art/land";
import { PALETTE } from "../../art/palette";
import type { Pen } from "../../art/pen";
import type { Thing } from "../../art/things";
import { shifted } from "../../stage/geometry";
import type { Tiles } from "../../stage/tiles";
import { DOG_FIGURE, VILLAGER, VILLAGER_BITMAPS } from "./art";
import type { Game } from "./game";
import { BRIDGE, DOORS, DOOR_NAMES } from "./level";
import { GUARDS } from "./state";

const { gold, ink, wood } = PALETTE;
const TIMBER: Material = ["#b5532f", "#7d3a20", "#7d3a20"];
const STEPPING = 1;

interface Pose {
  readonly number: number;
  readonly at: Point;
  readonly facing: number;
  /** How much of a hop is done. */
  readonly stride: number;
}

/** From back to front. The bridge hides those on the road, and not those on its ramps. */
export function things(game: Game): Thing[] {
  const { grid, tiles } = game;
  const [below, above]: [Thing[], Thing[]] = [[], []];
  const [poses, time] = [grid.poses("tiled"), grid.trafficTime];
  for (let number = 0; 5 * number < poses.length; number++) {
    const [x = 0, y = 0, floor = 0, facing = 0, activity = -1] = poses.subarray(5 * number, 5 * number + 5);
    if (activity < 0) continue;
    const pose = { number, at: { x, y }, facing, stride: activity === STEPPING ? (4 * time + number / 7) % 1 : 0 };
    const [column, row] = [Math.floor(x / tiles.size), Math.floor(y / tiles.size)];
    const isBelow = floor === 0 && column > BRIDGE.left && column < BRIDGE.right && row <= BRIDGE.bottom;
    (isBelow ? below : above).push(person(game, pose, [column, row]));
  }
  const [open, shut] = [doors(game, false), doors(game, true)];
  const byDepth = (a: Thing, b: Thing) => a.at.y - b.at.y;
  return [...open, ...below.sort(byDepth), ...deck(tiles), ...[...above, ...shut].sort(byDepth)];
}

function person({ grid, selected }: Game, { number, at, facing, stride }: Pose, under: Cell): Thing {
  if (number > GUARDS.length) {
    const { width, height, feet } = VILLAGER;
    const bitmap = VILLAGER_BITMAPS[number % VILLAGER_BITMAPS.length]?.[facing];
    const { x, y } = shifted(at, -width / 2, 9 - feet - 2 * Math.sin(stride * Math.PI));
    return { cell: under, at, draw: ({ context }) => bitmap && context.drawImage(bitmap, x, y, width, height) };
  }
  const guard = GUARDS[number];
  const draw = (pen: Pen) => {
    if (guard && selected.includes(guard)) pen.card(shifted(at, 0, 7), 36, 22, 11, { fill: gold, stroke: ink });
    drawHero(pen, guard ? FIGURES.knight : DOG_FIGURE, at, { angle: (facing * Math.PI) / 4, stride, scale: 0.95 });
  };
  return { cell: (guard && grid.unit(guard)?.at) || under, at, draw };
}

function doors(game: Game, shut: boolean): Thing[] {
  const leaves = DOOR_NAMES.filter((door) => game.isShut(door) === shut).flatMap((door) => DOORS[door]);
  return leaves.map((cell) => {
    const at = game.tiles.centre(cell);
    const draw = (pen: Pen) => {
      if (shut) drawBlock(pen, game.tiles.corners(cell), 10, TIMBER);
      else pen.polygon(game.tiles.corners(cell), { fill: gold, stroke: TIMBER[0], width: 3, dash: [4, 6] });
      if (shut) pen.disc(shifted(at, 0, -10), 5, { fill: gold, stroke: ink, width: 1.6 });
    };
    return { cell, at, draw };
  });
}

function deck(tiles: Tiles): Thing[] {
  const { left, top, right, bottom } = BRIDGE;
  const { size } = tiles;
  return tiles.cells([left, top], [right, bottom]).map(([x, y]) => {
    const at = tiles.centre([x, y]);
    const draw = (pen: Pen) => {
      if (y === bottom) pen.card(shifted(at, 0, size * 0.8), size, size * 0.6, 0, { fill: PALETTE.shadow });
      pen.card(at, size, size, 0, { fill: "#d9a566", stroke: wood });
      pen.line([shifted(at, 0, -size / 2), shifted(at, 0, size / 2)], { stroke: wood });
      if (y !== top && y !== bottom) return;
      const rail = shifted(at, 0, y === top ? -size / 2 : size / 2);
      pen.card(rail, size, 7, 0, { fill: "#7d512a" });
      pen.card(rail, 9, 13, 2, { fill: wood, stroke: ink, width: 1.4 });
    };
    return { cell: [x, y, 1], at, draw };
  });
}
