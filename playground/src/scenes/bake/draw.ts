import { type Cell, type Grid, outlineOf } from "tileway";
import { FIGURES, drawHero } from "../../art/heroes";
import { STONE, chequered, drawTile } from "../../art/land";
import { GOAL_FLAG, drawRibbon } from "../../art/marks";
import { PALETTE } from "../../art/palette";
import type { Pen } from "../../art/pen";
import { shifted } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import { type Game, HANDLE } from "./game";
import type { Obstacle } from "./obstacle";
import { words } from "./words";

const { blue, ink, paper, shadow, wood } = PALETTE;
const SAND = ["#f3e6c2", "#eddeb4"] as const;
const FILLS = { crate: "#d9a566", boulder: STONE[0], wall: "#a3adc2" };
/** The place of `#` among a grid's terrains. */
const WALL = 1;

export function blockedCells(grid: Grid): Cell[] {
  const { width } = grid;
  const blocked: Cell[] = [];
  grid.cells().forEach((terrain, at) => terrain === WALL && blocked.push([at % width, Math.floor(at / width)]));
  return blocked;
}

export function drawGround({ pen, pixel }: Frame, { tiles, measures: { width, height }, flip }: Game): void {
  for (const cell of tiles.cells()) drawTile(pen, tiles, cell, chequered(cell, SAND));
  // The scene's own edge, over which the top row and the right column may hang.
  pen.card(flip({ x: width / 2, y: height / 2 }), width, height, 1, { stroke: wood, width: 4 * pixel });
}

export function draw(frame: Frame, game: Game): void {
  const { pen } = frame;
  const { grid, tiles, selected } = game;
  const blocked = blockedCells(grid).map((cell) => tiles.corners(cell, 0.92));
  pen.polygons(blocked, { fill: "#e2573d80" });
  for (const obstacle of game.obstacles) drawObstacle(pen, game, obstacle);
  drawPatrol(frame, game);
  if (selected) drawHandles(frame, game, selected);
}

function drawObstacle(pen: Pen, { flip }: Game, obstacle: Obstacle): void {
  const { kind } = obstacle.pose;
  const outline = outlineOf(obstacle.shape).map(flip);
  const at = (across: number, up: number) => flip(obstacle.at(across, up));
  const cast = outline.map((point) => shifted(point, 2, 5));
  pen.polygon(cast, { fill: shadow });
  pen.polygon(outline, { fill: FILLS[kind], stroke: ink, width: 2 });

  if (kind === "crate") {
    const [a, b, c, d] = [at(-0.38, -0.4), at(0.38, -0.4), at(0.38, 0.4), at(-0.38, 0.4)];
    pen.polygon([a, b, c, d], { fill: "#c48d4e", stroke: "#7d512a", width: 2 });
    pen.line([a, c, b, d], { stroke: "#7d512a", width: 2 });
  } else if (kind === "boulder") {
    pen.polygon([at(-0.32, 0.1), at(-0.15, 0.33), at(0.14, 0.35), at(0.05, 0.12), at(-0.14, 0)], { fill: "#dbe1ec" });
    pen.line([at(0.36, -0.02), at(0.2, -0.14), at(0.16, -0.32)], { stroke: STONE[1], width: 2 });
  } else {
    const joint = { stroke: STONE[2], width: 1.5 };
    pen.line([at(-0.35, 0.5), at(-0.35, -0.4), at(0.5, -0.4)], joint);
    for (const up of [-0.2, 0, 0.2, 0.4]) {
      pen.line([at(-0.5, up), at(-0.35, up)], joint);
      pen.line([at(-0.35, up - 0.1), at(-0.2, up - 0.1)], joint);
    }
    for (const across of [-0.2, 0.08, 0.36]) {
      pen.line([at(across, -0.5), at(across, -0.4)], joint);
      pen.line([at(across + 0.11, -0.4), at(across + 0.11, -0.3)], joint);
    }
  }
}

function drawPatrol({ pen, pixel }: Frame, { tiles, patrol: { walker, goal, stuck } }: Game): void {
  const centre = walker.centre("tiled");
  const ahead = walker.route()?.cells.map((cell) => tiles.centre(cell)) ?? [];
  drawRibbon(pen, [centre, ...ahead], 4);
  pen.stamp(GOAL_FLAG, tiles.centre(goal));
  drawHero(pen, FIGURES.archer, centre, { angle: tiles.angleOf(walker.facing), stride: walker.position.fraction });
  if (stuck) pen.tag(words.stuck, shifted(centre, 0, -40 - 12 * pixel), 12 * pixel);
}

function drawHandles({ pen, pixel }: Frame, { flip }: Game, obstacle: Obstacle): void {
  const [corners, knob] = [obstacle.corners.map(flip), flip(obstacle.knob)];
  const line = { stroke: blue, width: 2 * pixel };
  const side = 2 * HANDLE * pixel;
  pen.polygon(corners, line);
  pen.line([flip(obstacle.at(0, 0.5)), knob], line);
  for (const corner of corners) pen.card(corner, side, side, 2 * pixel, { ...line, fill: paper });
  pen.disc(knob, 7 * pixel, { fill: blue, stroke: paper, width: 2 * pixel });
}
