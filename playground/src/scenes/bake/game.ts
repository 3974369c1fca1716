import { Grid, type Point } from "tileway";
import { clamp, distance } from "../../stage/geometry";
import type { Drag, Pointer } from "../../stage/play";
import { Tiles } from "../../stage/tiles";
import { Obstacle } from "./obstacle";
import { Patrol } from "./patrol";
import { MOST_OBSTACLES, type Measures, type Pose, type State } from "./state";

/** How far a corner's handle is drawn, and how near to one bare ground counts, in the screen's pixels. */
export const HANDLE = 5;
const GRIP = 14;

/** A scene editor whose shapes are baked into the grid as they move. */
export class Game {
  readonly grid: Grid;
  tiles: Tiles;
  measures: Measures;
  obstacles: Obstacle[];
  selected?: Obstacle;
  patrol: Patrol;

  constructor({ obstacles, ...measures }: State) {
    this.measures = measures;
    this.grid = Grid.forScene(measures.width, measures.height, { cell: measures.cell });
    this.tiles = new Tiles(this.grid);
    this.obstacles = obstacles.map((pose) => new Obstacle(this.grid, pose));
    this.selected = this.obstacles.at(-1);
    this.patrol = new Patrol(this.grid);
  }

  get isFull(): boolean {
    return this.obstacles.length >= MOST_OBSTACLES;
  }

  /** From the scene's pixels, with y up, to the canvas's, or back. */
  readonly flip = ({ x, y }: Point): Point => ({ x, y: this.tiles.bounds.bottom - y });

  resize(change: Partial<Measures>): void {
    const { width, height, cell } = (this.measures = { ...this.measures, ...change });
    this.patrol.walker.dispose();
    this.grid.resizeScene(width, height, { cell });
    this.tiles = new Tiles(this.grid);
    this.patrol = new Patrol(this.grid);
  }

  add(kind: Pose["kind"]): void {
    const { width, height } = this.measures;
    // Each lands a little aside from the last.
    const aside = 24 * (this.obstacles.length % 5);
    const side = kind === "wall" ? 150 : 90;
    const pose = { kind, x: width / 2 + aside, y: height / 2 - aside, width: side, height: side, degrees: 0 };
    this.selected = new Obstacle(this.grid, pose);
    this.obstacles.push(this.selected);
  }

  removeSelected(): void {
    this.selected?.remove();
    this.obstacles = this.obstacles.filter((obstacle) => obstacle !== this.selected);
    this.selected = undefined;
  }

  select({ point }: Pointer): Obstacle | undefined {
    return (this.selected = this.obstacleAt(this.flip(point)));
  }

  grab(at: Pointer): Drag | undefined {
    const { selected, flip } = this;
    const start = flip(at.point);
    // On a phone a shape is hardly larger than its handles, so on a shape they never take more than they must.
    const under = this.obstacleAt(start);
    const grip = under ? Math.min(HANDLE * at.pixel, distance(under.pose, start)) : GRIP * at.pixel;
    const isGripped = (handle: Point) => distance(handle, start) < grip;
    if (selected && isGripped(selected.knob)) return ({ point }) => selected.turnTo(flip(point));
    if (selected?.corners.some(isGripped)) return ({ point }) => selected.stretchTo(flip(point));

    const held = this.select(at);
    if (!held) return undefined;
    const { x, y } = held.pose;
    return ({ point }) => {
      const to = flip(point);
      held.change({
        x: clamp(Math.round(x + to.x - start.x), 0, this.measures.width),
        y: clamp(Math.round(y + to.y - start.y), 0, this.measures.height),
      });
    };
  }

  save(): State {
    return { ...this.measures, obstacles: this.obstacles.map(({ pose }) => pose) };
  }

  private obstacleAt(point: Point): Obstacle | undefined {
    return this.obstacles.findLast((obstacle) => obstacle.holds(point));
  }
}
