import type { Cell, Route } from "tileway";
import { FIGURES, drawHero } from "../../art/heroes";
import { STONE, TREE, drawBlock } from "../../art/land";
import { ARROW_BUTTON, GOAL_FLAG, HOLLOW_ARROW, SOLID_ARROW } from "../../art/marks";
import { PALETTE } from "../../art/palette";
import { bearing, shifted } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import type { Tiles } from "../../stage/tiles";
import type { Game } from "./game";
import { NAMES } from "./state";

/** Something that stands up, and hides what lies behind it. */
interface Standing {
  y: number;
  draw: () => void;
}

export function draw(frame: Frame, game: Game): void {
  const { pen } = frame;
  const { tiles, hero } = game;
  const plan = game.plan(frame.hover);
  drawRange(frame, game);
  if (!hero.walking) {
    pen.polygon(tiles.corners(hero.position.to, 0.88), { fill: PALETTE.gold, stroke: PALETTE.paper, width: 2 });
  }
  if (plan) drawArrows(frame, tiles, plan, hero.walking);
  const standing = [...scenery(frame, tiles), ...heroes(frame, game)];
  for (const thing of standing.sort((a, b) => a.y - b.y)) thing.draw();
  if (!hero.walking) drawButtons(frame, game);
  if (plan && (hero.walking || plan.directions.length > 1)) drawGoal(frame, tiles, plan);
}

/** What the hero can reach is lit, and the rest of the land lies in shade. */
function drawRange({ pen }: Frame, { grid, tiles, range }: Game): void {
  const [reached, sides] = [new Set(range.map(String)), grid.sides()];
  const isReached = (cell: Cell | undefined) => reached.has(String(cell));
  // A tree or a hero in the midst of the range would otherwise stand in a dark hole.
  const isIsland = (cell: Cell) =>
    (tiles.terrain(cell) === "T" || grid.unitAt(cell)) && sides.some((way) => isReached(grid.neighbour(cell, way)));
  const shaded = tiles.cells().filter((cell) => !isReached(cell) && tiles.terrain(cell) !== "~" && !isIsland(cell));
  pen.polygons(
    shaded.map((cell) => tiles.corners(cell)),
    { fill: "#1c3a5547" },
  );
  for (const cell of range) pen.polygon(tiles.corners(cell, 0.9), { fill: "#ffffff2e" });
}

/** Each arrow points to where the route goes next. At rest a button takes the place of the first. */
function drawArrows({ pen }: Frame, tiles: Tiles, { cells, affordable }: Route, walking: boolean): void {
  const points = cells.map((cell) => tiles.centre(cell));
  points.forEach((point, step) => {
    const next = points[step + 1];
    if (!next || step < (walking ? 0 : 2)) return;
    pen.stamp(step <= affordable ? SOLID_ARROW : HOLLOW_ARROW, point, { angle: bearing(point, next) });
  });
}

function drawGoal({ pen }: Frame, tiles: Tiles, { cells, directions, affordable, cost }: Route): void {
  const goal = cells.at(-1);
  if (!goal) return;
  const paid = affordable === directions.length;
  const centre = tiles.centre(goal);
  const ring = { stroke: paid ? PALETTE.green : PALETTE.red, width: 3, dash: paid ? [] : [5, 6] };
  pen.polygon(tiles.corners(goal, 0.8), ring);
  pen.stamp(GOAL_FLAG, shifted(centre, -3, 6));
  pen.tag(String(cost), shifted(centre, 4, -46), 14);
}

function drawButtons({ pen }: Frame, { tiles, hero }: Game): void {
  for (const { cell, direction } of hero.openSteps()) {
    pen.stamp(ARROW_BUTTON, tiles.centre(cell), { angle: tiles.angleOf(direction) });
  }
}

function scenery({ pen }: Frame, tiles: Tiles): Standing[] {
  const standingOn = (cell: Cell): Standing[] => {
    const terrain = tiles.terrain(cell);
    if (terrain !== "#" && terrain !== "T") return [];
    const centre = tiles.centre(cell);
    const wall = () => drawBlock(pen, tiles.corners(cell), 11, STONE);
    const tree = () => pen.stamp(TREE, shifted(centre, 0, 12), { scale: 1.1 });
    return [{ y: centre.y, draw: terrain === "#" ? wall : tree }];
  };
  return tiles.cells().flatMap(standingOn);
}

function heroes({ pen }: Frame, { tiles, walkers }: Game): Standing[] {
  return NAMES.map((name) => {
    const walker = walkers[name];
    const centre = walker.centre("tiled");
    const pose = { angle: tiles.angleOf(walker.facing), stride: walker.position.fraction, scale: 1.1 };
    return { y: centre.y + 1, draw: () => drawHero(pen, FIGURES[name], centre, pose) };
  });
}
