import { GOAL_FLAG } from "../../art/marks";
import { PALETTE } from "../../art/palette";
import { along } from "../../stage/geometry";
import type { Frame } from "../../stage/play";
import type { Game } from "./game";
import { things } from "./things";

export function draw({ pen, pixel }: Frame, game: Game): void {
  const { tiles, selected, posts, box } = game;
  pen.context.imageSmoothingQuality = "medium";
  for (const thing of things(game)) thing.draw(pen);
  for (const post of new Set(selected.map((name) => posts[name]))) if (post) pen.stamp(GOAL_FLAG, tiles.centre(post));
  if (!box) return;
  const { left, top, right, bottom } = box;
  const middle = along({ x: left, y: top }, { x: right, y: bottom }, 0.5);
  pen.card(middle, right - left, bottom - top, 0, { fill: "#3f86f033", stroke: PALETTE.blue, width: 2 * pixel });
}
