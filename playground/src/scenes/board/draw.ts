import type { Cell, Point } from "tileway";
import { GRASS, TREE, drawWeeds, grain } from "../../art/land";
import { ARROW_BUTTON } from "../../art/marks";
import { PALETTE } from "../../art/palette";
import type { Pen } from "../../art/pen";
import { sameCell, shifted } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import type { Tiles } from "../../stage/tiles";
import { DIE_FACES, EMBLEMS, HOUSES, PAWNS, heat } from "./art";
import type { Game } from "./game";
import { LAWN, diceOn, feetOf } from "./places";
import { START } from "./state";
import { words } from "./words";

const SQUARE = 58;
const DISTRICTS = ["#7fb8f0", "#7fd1b0", "#b9a2ee", "#9aa7bb"];
/** A fork's question stands here, clear of the track. */
const SIGN: Cell = [8, 6];

export function drawGround({ pen }: Frame, tiles: Tiles): void {
  const { right, bottom } = tiles.bounds;
  const middle = { x: right / 2, y: bottom / 2 };
  pen.card(shifted(middle, 0, 9), right + 20, bottom + 20, 20, { fill: "#6f4d33" });
  pen.card(middle, right + 20, bottom + 20, 20, { fill: GRASS[1] });
  for (const cell of tiles.cells()) {
    if (tiles.terrain(cell) === ".") drawSquare(pen, tiles.centre(cell), cell);
    else drawPlot(pen, tiles, cell);
  }
}

function drawSquare(pen: Pen, centre: Point, cell: Cell): void {
  const district = DISTRICTS[(Math.floor(cell[0] / 3) + Math.floor(cell[1] / 3)) % DISTRICTS.length];
  const isStart = sameCell(cell, START);
  pen.card(shifted(centre, 0, 3), SQUARE, SQUARE, 9, { fill: "#7da251" });
  pen.card(centre, SQUARE, SQUARE, 9, { fill: isStart ? PALETTE.gold : PALETTE.paper });
  if (isStart) return;
  pen.card(shifted(centre, 0, -20), SQUARE - 14, 7, 3.5, { fill: district });
  pen.stamp(EMBLEMS[Math.floor(grain(cell, 5) ** 2 * EMBLEMS.length)] ?? [], shifted(centre, 0, 6));
}

function drawPlot(pen: Pen, tiles: Tiles, cell: Cell): void {
  const isLawn = Math.abs(cell[0] - LAWN[0]) <= 1 && Math.abs(cell[1] - LAWN[1]) <= 1;
  const house = HOUSES[Math.floor(grain(cell, 3) * HOUSES.length)];
  const luck = grain(cell, 4);
  if (isLawn || luck > 0.62) drawWeeds(pen, tiles, cell);
  else pen.stamp(luck < 0.34 && house ? house : TREE, shifted(tiles.centre(cell), 0, 20), { scale: 1.1 });
}

export function draw(frame: Frame, game: Game): void {
  const { pen } = frame;
  const { tiles } = game;
  pen.text(words.start, shifted(tiles.centre(START), 0, 19), 12, PALETTE.ink);
  if (!game.move) drawOdds(pen, game);
  for (const { face, place, angle } of diceOn(game)) pen.stamp(DIE_FACES[face - 1] ?? [], place, { scale: 1.6, angle });
  for (const { way, cell } of game.choices) {
    pen.stamp(ARROW_BUTTON, tiles.centre(cell), { angle: tiles.angleOf(way), scale: 2.3 });
  }
  drawPawn(frame, game, 0);
  drawPawn(frame, game, 1);
  const fork = game.move?.fork;
  if (fork) pen.tag(words.whichWay(fork.stepsLeft), tiles.centre(SIGN), Math.max(18, 12 * frame.pixel));
}

function drawOdds(pen: Pen, { tiles, odds }: Game): void {
  const most = Math.max(...odds.map(({ p }) => p));
  for (const { cell, p } of odds) {
    const centre = tiles.centre(cell);
    pen.card(centre, SQUARE, SQUARE, 9, { fill: heat(p / most) });
    pen.text(`${(p * 100).toFixed(p < 0.0995 ? 1 : 0)}%`, centre, 17, p / most > 0.65 ? "#fff" : PALETTE.ink);
  }
}

function drawPawn({ pen }: Frame, game: Game, player: 0 | 1): void {
  const feet = feetOf(game, player);
  pen.stamp(PAWNS[player], feet, { scale: 1.1 });
  if (player === game.turn && !game.move) {
    pen.stamp(ARROW_BUTTON, shifted(feet, 0, -62), { angle: Math.PI / 2, scale: 0.9 });
  }
}
