import { type Grid, type Point, type Shape, outlineOf, transformOf } from "tileway";
import { covers } from "../../art/things";
import { bearing, clamp } from "../../stage/geometry";
import { type Pose, SIDES } from "./state";

/** How far the knob that turns an obstacle sticks out. */
const STALK = 36;

/** The corners of a wall, in a box from -0.5 to 0.5. */
const WALL = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, -0.3],
  [-0.2, -0.3],
  [-0.2, 0.5],
  [-0.5, 0.5],
] as const;

/** A shape that blocks the grid wherever it is put. Its points are the scene's, with y up. */
export class Obstacle {
  private readonly id: number;

  constructor(
    private readonly grid: Grid,
    public pose: Pose,
  ) {
    this.id = grid.addObstacle(this.shape, { space: "creator" });
  }

  get shape(): Shape {
    const { kind, width, height, x, y, degrees } = this.pose;
    const transform = transformOf({ x, y, degrees });
    if (kind !== "wall") return { kind: kind === "crate" ? "rectangle" : "ellipse", width, height, transform };
    return { kind: "polygon", points: WALL.map(([across, up]) => ({ x: across * width, y: up * height })), transform };
  }

  /** The corners of its box. */
  get corners(): Point[] {
    return [this.at(-0.5, -0.5), this.at(0.5, -0.5), this.at(0.5, 0.5), this.at(-0.5, 0.5)];
  }

  get knob(): Point {
    return this.at(0, 0.5 + STALK / this.pose.height);
  }

  /** The point that lies these shares of its width and height from its middle. */
  at(across: number, up: number): Point {
    const { x, y, degrees, width, height } = this.pose;
    const { tx, ty } = transformOf({ x: across * width, y: up * height }, transformOf({ x, y, degrees }));
    return { x: tx, y: ty };
  }

  /** Whether a point lies inside its outline. */
  holds(point: Point): boolean {
    return covers(point, (pen) => pen.polygon(outlineOf(this.shape), { fill: "black" }));
  }

  /** Turns its knob towards a point. */
  turnTo(point: Point): void {
    this.change({ degrees: Math.round((bearing(this.pose, point) * 180) / Math.PI) - 90 });
  }

  /** Brings a corner of its box to a point. Its middle stays. */
  stretchTo(point: Point): void {
    const { x, y } = this.toOwn(point);
    const side = (half: number) => clamp(Math.round(2 * Math.abs(half)), ...SIDES);
    this.change({ width: side(x), height: side(y) });
  }

  change(change: Partial<Pose>): void {
    this.pose = { ...this.pose, ...change };
    this.grid.moveObstacle(this.id, this.shape);
  }

  remove(): void {
    this.grid.removeObstacle(this.id);
  }

  private toOwn(point: Point): Point {
    const { x, y, degrees } = this.pose;
    const { tx, ty } = transformOf({ x: point.x - x, y: point.y - y }, transformOf({ degrees: -degrees }));
    return { x: tx, y: ty };
  }
}
