// Where the dice and the pawns are, both for drawing them and for tapping them.

import type { Cell, Point } from "tileway";
import { along, distance, shifted } from "../../stage/geometry";
import type { Pointer } from "../../stage/play";
import type { Game } from "./game";

/** The dice are thrown on the lawn round this cell. */
export const LAWN: Cell = [4, 2];
const DIE_REACH = 42;
const ARROW_REACH = 32;
const PAWN = { reach: 14, height: 48 };
/** However small an arrow is drawn, a tap this many of the screen's pixels from its middle takes it. */
const GRIP = 18;

export function diceOn({ tiles, latest, move, dice }: Game): { face: number; place: Point; angle: number }[] {
  const faces = latest?.roll.faces ?? [5, 3].slice(0, dice);
  const tumble = move && !move.fork ? Math.max(0, 1 - move.shown / 2) ** 2 : 0;
  return faces.map((face, index) => {
    const side = index - (faces.length - 1) / 2;
    const place = shifted(tiles.centre(LAWN), side * 84, side * 16 - tumble * 40);
    return { face, place, angle: side * 0.4 + tumble * 6 };
  });
}

export function feetOf({ tiles, tokens, turn, move }: Game, player: 0 | 1): Point {
  const { walk, shown = 0 } = (player === turn && move) || {};
  const from = walk?.cells[Math.floor(shown)] ?? tokens[player].at;
  const to = walk?.cells[Math.ceil(shown)] ?? from;
  const hop = Math.sin((shown % 1) * Math.PI) * 16;
  return shifted(along(tiles.centre(from), tiles.centre(to), shown % 1), player === 0 ? -13 : 13, 6 - hop);
}

/** The dice, and the pawn whose turn it is, roll. An arrow takes its way. */
export function tap(game: Game, { point, pixel }: Pointer): void {
  const feet = feetOf(game, game.turn);
  const isOnPawn = Math.abs(point.x - feet.x) <= PAWN.reach && point.y <= feet.y && point.y >= feet.y - PAWN.height;
  const reach = Math.max(ARROW_REACH, GRIP * pixel);
  const arrow = game.choices.find(({ cell }) => distance(game.tiles.centre(cell), point) <= reach);
  if (isOnPawn || diceOn(game).some(({ place }) => distance(place, point) <= DIE_REACH)) game.go();
  else if (arrow) game.choose(arrow.way);
}
