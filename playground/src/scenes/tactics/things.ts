// What is drawn over the ground, and can be tapped.

import type { Cell, Point } from "tileway";
import { FIGURES, drawHero } from "../../art/heroes";
import { ARROW_BUTTON, BUTTON_RADIUS, UNLIT_BUTTON } from "../../art/marks";
import type { Pen } from "../../art/pen";
import { type Thing, backToFront, pick, scenery } from "../../art/things";
import { bearing, clamp, sameCell, shifted } from "../../stage/geometry";
import { GOBLIN } from "./art";
import type { Game } from "./game";
import { hill } from "./ground";
import { NAMES } from "./state";

const SCALE = 1.1;
/** Where tiles are small on the screen a button grows to this, as far as its own tile has room in any layout. */
const WANTED_RADIUS_PIXELS = 13;
const LARGEST_RADIUS = 19;

export function pickAt(game: Game, point: Point, pixel: number): Cell | undefined {
  return pick(game.tiles, [...hill(game.tiles), ...standing(game), ...buttons(game, pixel)], point);
}

export function standing({ tiles, walkers, scouting }: Game): Thing[] {
  const heroes = NAMES.map((name): Thing => {
    const { facing, position } = walkers[name];
    const { from, to, fraction } = position;
    const lift = tiles.lift(from) + (tiles.lift(to) - tiles.lift(from)) * fraction;
    const at = shifted(walkers[name].centre("tiled"), 0, -lift);
    const pose = { angle: tiles.angleOf(facing), stride: fraction, scale: SCALE };
    return { cell: to, at, draw: (pen) => drawHero(pen, FIGURES[name], at, pose) };
  });
  const goblins = scouting.goblins.map(({ at: cell }): Thing => {
    const at = tiles.centre(cell);
    return { cell, at, draw: (pen) => drawGoblin(pen, at) };
  });
  return backToFront([...scenery(tiles, SCALE), ...heroes, ...goblins]);
}

export function drawGoblin(pen: Pen, at: Point): void {
  drawHero(pen, GOBLIN, at, { angle: Math.PI / 2, stride: 0, scale: SCALE });
}

/** One on the tile of each open step, lit if the stamina pays. */
export function buttons({ tiles, hero, range }: Game, pixel: number): Thing[] {
  if (hero.walking) return [];
  const radius = clamp(WANTED_RADIUS_PIXELS * pixel, BUTTON_RADIUS, LARGEST_RADIUS);
  const middle = tiles.centre(hero.position.to);
  return hero.openSteps().map(({ cell }) => {
    const at = tiles.centre(cell);
    const sprite = range.some((reached) => sameCell(reached, cell)) ? ARROW_BUTTON : UNLIT_BUTTON;
    const stance = { angle: bearing(middle, at), scale: radius / BUTTON_RADIUS };
    return { cell, at, draw: (pen) => pen.stamp(sprite, at, stance) };
  });
}
