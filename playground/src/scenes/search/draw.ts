import type { Cell, Point, WatchNode } from "tileway";
import { type Material, drawBlock, drawTile } from "../../art/land";
import { GOAL_DISC, START_DISC, drawRibbon } from "../../art/marks";
import { PALETTE } from "../../art/palette";
import type { Pen } from "../../art/pen";
import { along, shifted } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import type { Tiles } from "../../stage/tiles";
import type { Game } from "./game";
import { sumOf } from "./sum";

export const OPEN = "#1f9fb0";
const SLATE: Material = ["#55627d", "#353f55", "#353f55"];
const FLOORS: Record<string, string> = { "3": "#e6c88f", "8": "#b58a57" };
/** A cell of this many pixels on screen has room for its figures. */
const ROOMY = 64;

/** Closed cells darken with their cost from the start, as a share of the greatest. */
export function closedColour(share: number): string {
  return `hsl(${205 + 55 * share} 85% ${78 - 10 * share}% / 0.8)`;
}

export function drawGround({ pen }: Frame, tiles: Tiles): void {
  const { right, bottom } = tiles.bounds;
  pen.card({ x: right / 2, y: bottom / 2 }, right + 12, bottom + 12, 10, { fill: "#dbe2ee" });
  for (const cell of tiles.cells()) {
    const [terrain, centre] = [tiles.terrain(cell), tiles.centre(cell)];
    const floor = FLOORS[terrain];
    if (floor) drawTile(pen, tiles, cell, floor);
    else pen.card(centre, 30.5, 30.5, 3, { fill: "#f7f9fd" });
    if (terrain === "#") drawBlock(pen, tiles.corners(cell), 4, SLATE);
  }
}

export function draw(frame: Frame, game: Game): void {
  const { pen, pixel } = frame;
  const { tiles, watch, query } = game;
  const nodes = watch.nodes();
  const dearest = Math.max(1, ...nodes.map(({ g }) => g));
  const roomy = tiles.size / pixel >= ROOMY;

  for (const node of nodes) {
    // On dear ground the mark is smaller, so that the ground still shows.
    const side = tiles.terrain(node.cell) === "." ? 29 : 20;
    const centre = tiles.centre(node.cell);
    if (node.closed) pen.card(centre, side, side, 4, { fill: closedColour(node.g / dearest) });
    else pen.card(centre, side - 4, side - 4, 8, { fill: "#d5f7f5", stroke: OPEN, width: 2.5 });
    if (node.parent && !roomy) drawParentTick(pen, centre, tiles.centre(node.parent));
  }

  const route = watch.route()?.cells.map((cell) => tiles.centre(cell));
  if (route) drawRibbon(pen, route, roomy ? 2 : 6);
  if (roomy) for (const node of nodes) drawFigures(pen, tiles.centre(node.cell), node);
  pen.stamp(START_DISC, tiles.centre(query.start), { scale: 0.8 });
  pen.stamp(GOAL_DISC, tiles.centre(query.goal), { scale: 0.8 });

  const probed = frame.hover ?? game.probe;
  if (probed) drawProbe(frame, game, probed);
}

function drawParentTick(pen: Pen, centre: Point, parent: Point): void {
  pen.line([centre, along(centre, parent, 0.33)], { stroke: "#4a5a86", width: 1.3 });
  pen.disc(centre, 1.9, { fill: "#4a5a86" });
}

function drawFigures(pen: Pen, centre: Point, node: WatchNode): void {
  const { g, h, f } = sumOf(node);
  pen.text(f, shifted(centre, 0, -4), 8, PALETTE.ink);
  pen.text(`${g}+${h}`, shifted(centre, 0, 6), 4.4, PALETTE.ink);
}

/** A cell's figures, and the way back from it through its parents. */
function drawProbe({ pen, pixel }: Frame, { tiles, watch }: Game, cell: Cell): void {
  const node = watch.node(cell);
  pen.polygon(tiles.corners(cell), { stroke: PALETTE.ink, width: 3 });
  if (!node) return;
  const chain: Point[] = [];
  for (let at: Cell | undefined = cell; at; at = watch.node(at)?.parent) chain.push(tiles.centre(at));
  pen.line(chain, { stroke: PALETTE.ink, width: 2.5, dash: [1, 5] });

  const place = shifted(tiles.centre(cell), 0, -16 - 16 * pixel);
  const { g, h, f } = sumOf(node);
  pen.tag(`g ${g} + h ${h} = f ${f}`, place, 13 * pixel);
}
