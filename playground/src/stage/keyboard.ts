import type { Cell, Point } from "tileway";
import { along, clamp } from "./geometry";
import type { Stage } from "./stage";
import type { Tiles } from "./tiles";

/** The very middle of the view is often between two cells, where rounding would pick one. */
const MIDDLE = 0.5001;
const ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };
const ARROWS: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Gives the keyboard a cursor, which hovers, taps and drags as the mouse does. */
export function listenToKeyboard(canvas: HTMLCanvasElement, stage: Stage): void {
  const { camera } = stage;
  let drag: ((to: Point) => void) | undefined;

  function move(tiles: Tiles, [right, down]: Cell, dragging: boolean): void {
    const { left, top, right: rightmost, bottom } = camera.view;
    const from = stage.hover ?? along({ x: left, y: top }, { x: rightmost, y: bottom }, MIDDLE);
    const [x, y] = tiles.grid.cellAt(from, "tiled");
    const { first, last } = tiles;
    const to = tiles.centre([clamp(x + right, first[0], last[0]), clamp(y + down, first[1], last[1])]);
    drag = dragging ? (drag ?? stage.grab(from)) : undefined;
    drag?.(to);
    stage.hover = to;
    camera.reveal(to);
  }

  canvas.addEventListener("keydown", (event) => {
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) move(stage.play.tiles, arrow, event.shiftKey);
    else if (zoom) camera.zoomBy(zoom);
    else if (event.key === "0") camera.fit();
    else if ((event.key === "Enter" || event.key === " ") && stage.hover) stage.tap(stage.hover);
    else return;
    event.preventDefault();
  });

  canvas.addEventListener("keyup", (event) => {
    if (!event.shiftKey) drag = undefined;
  });
  canvas.addEventListener("blur", () => (drag = undefined));
}
