import type { Fence, Place, Point } from "tileway";
import { GOAL_DISC, START_DISC, drawRibbon } from "../../art/marks";
import { PALETTE } from "../../art/palette";
import { clamp, distance, sameCell, shifted } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import type { Tiles } from "../../stage/tiles";
import type { Game } from "./game";
import type { Survey } from "./survey";

const { ink, orange, paper, violet } = PALETTE;
/** More names than this would hide the map, so then only the one under the pointer shows. */
const MOST_NAMES = 12;
const LONGEST_NAME = 32;

export function drawGround(frame: Frame, { survey, range }: Game): void {
  const { pen, pixel } = frame;
  const { tiles, findings, pieces } = survey;
  survey.sheet.draw(frame);
  range?.sheet.draw(frame);

  const flip = ({ x, y }: Point): Point => ({ x, y: findings?.space === "tiled" ? y : tiles.bounds.bottom - y });
  for (const outline of findings?.shapes ?? []) pen.line(outline.map(flip), { stroke: orange, width: 1.5 * pixel });
  for (const fence of pieces.fences) pen.line(sideOf(tiles, fence), { stroke: ink, width: tiles.size / 8 });
  for (const { from, to } of pieces.links) {
    pen.line([tiles.centre(from), tiles.centre(to)], { stroke: violet, width: 2 * pixel, dash: [5 * pixel] });
  }
  drawPlaces(frame, survey);
}

export function draw(frame: Frame, { survey: { tiles, named }, query, route }: Game): void {
  const { pen, pixel, hover } = frame;
  const scale = clamp(tiles.size / pixel / 48, 0.55, 0.9) * pixel;
  const points = route?.cells.map((cell) => tiles.centre(cell)) ?? [];
  drawRibbon(pen, points, 7 * scale);
  pen.stamp(START_DISC, tiles.centre(query.start), { scale });
  if (route) pen.stamp(GOAL_DISC, tiles.centre(query.goal), { scale });
  const pointedAt = named.find(({ cell }) => sameCell(cell, hover));
  if (pointedAt) drawName(frame, tiles, pointedAt);
}

function drawPlaces(frame: Frame, { tiles, named }: Survey): void {
  const { pen, pixel, view } = frame;
  const inView = named.filter(({ cell }) => {
    const { x, y } = tiles.centre(cell);
    return x > view.left && x < view.right && y > view.top && y < view.bottom;
  });
  const radius = Math.max(tiles.size / 8, 3 * pixel);
  for (const { cell } of inView) pen.disc(tiles.centre(cell), radius, { fill: violet, stroke: paper, width: pixel });
  if (inView.length <= MOST_NAMES) for (const place of inView) drawName(frame, tiles, place);
}

function drawName({ pen, pixel }: Frame, tiles: Tiles, { name, cell }: Place): void {
  pen.tag(name.slice(0, LONGEST_NAME), shifted(tiles.centre(cell), 0, -28 * pixel), 11 * pixel);
}

/** The ends of the side that a fence closes: the corners that its two cells share. */
function sideOf(tiles: Tiles, { from, to }: Fence): Point[] {
  const beyond = tiles.corners(to);
  return tiles.corners(from).filter((corner) => beyond.some((other) => distance(corner, other) < tiles.size / 10));
}
