import type { Cell, Route } from "tileway";
import { GOAL_FLAG, HOLLOW_ARROW, SOLID_ARROW } from "../../art/marks";
import { PALETTE } from "../../art/palette";
import { along, bearing, shifted } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import type { Tiles } from "../../stage/tiles";
import { BOLT, DANGER, SIGHTS, UNSEEN } from "./art";
import type { Game } from "./game";
import { buttons, drawGoblin, standing } from "./things";

export function draw(frame: Frame, game: Game): void {
  const { pen, pixel } = frame;
  const { tiles, hero, scouting } = game;
  const plan = game.plan(frame.hover);
  drawRange(frame, game);
  for (const { cell } of scouting.danger) {
    if (game.grid.terrain(cell)?.cost !== null) pen.polygon(tiles.corners(cell, 0.86), DANGER);
  }
  drawFog(frame, game);
  if (!hero.walking) {
    pen.polygon(tiles.corners(hero.position.to, 0.88), { fill: PALETTE.gold, stroke: PALETTE.paper, width: 2 });
  }
  if (plan) drawArrows(frame, tiles, plan, hero.walking);
  for (const thing of standing(game)) {
    pen.context.globalAlpha = scouting.seen(thing.cell) === 0 ? 0.3 : 1;
    thing.draw(pen);
  }
  pen.context.globalAlpha = 1;
  for (const button of buttons(game, pixel)) button.draw(pen);
  drawFight(frame, game);
  if (plan && (hero.walking || plan.directions.length > 1)) drawGoal(frame, tiles, plan);
}

/** Dark where no hero has looked, and dim where none is looking now. */
function drawFog({ pen }: Frame, { tiles, scouting }: Game): void {
  [UNSEEN, "#232a3b55"].forEach((fill, seen) => {
    const cells = tiles.cells().filter((cell) => scouting.seen(cell) === seen);
    pen.polygons(
      cells.flatMap((cell) => [tiles.corners(cell), tiles.base(cell)]),
      { fill },
    );
  });
}

function drawFight({ pen }: Frame, { tiles, hero, scouting, targets, shot }: Game): void {
  for (const { name, at } of hero.walking ? [] : scouting.goblins) {
    if (targets.includes(name)) pen.stamp(SIGHTS, shifted(tiles.centre(at), 0, -8));
  }
  if (!shot) return;
  const [from, to] = [tiles.centre(shot.from), tiles.centre(shot.to)];
  const arc = 14 + 20 * Math.sin(shot.share * Math.PI);
  drawGoblin(pen, to);
  pen.stamp(BOLT, shifted(along(from, to, shot.share), 0, -arc), { angle: bearing(from, to) });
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
    { fill: "#1c3a5530" },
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
