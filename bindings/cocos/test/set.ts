// What the scenarios are built of. They run on the real engine, and on a stand-in for it.

import { Graphics, Node, UITransform, Vec3 } from "cc";
import type { Component } from "cc";
import type { Cell } from "tileway";
import { TilewayAgent } from "../components/TilewayAgent";
import { TilewayMap } from "../components/TilewayMap";
import { TilewayObstacle } from "../components/TilewayObstacle";

/** What a scenario needs of the engine that it runs on. */
export interface Host {
  /** Changes to an empty scene, and answers with its canvas. */
  scene(): Node;
  /** One sixtieth of a second each. */
  frames(count: number): void;
  tap(world: Vec3): void;
  tiledMap(node: Node, tmx: string): void;
  /** The polygons that have been filled since it was last cleared, each as its opacity and its corners. */
  filled(graphics: Graphics): number[][];
}

/** Steps are left out, since another release may take another way. */
const EVENTS = "waiting arrived blocked stopped out_of_stamina refused reached".split(" ");

export function add<T extends Component>(node: Node, type: new () => T, settings: Partial<T> = {}): T {
  return Object.assign(node.addComponent(type), settings);
}

export function child(parent: Node, name: string, width = 30, height = 30): Node {
  const node = new Node(name);
  node.layer = parent.layer;
  node.addComponent(UITransform).setContentSize(width, height);
  node.parent = parent;
  return node;
}

export function same(actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${got} instead of ${wanted}`);
}

/** A map of cells of 32 pixels, and a log of what its nodes emit. */
export class Lot {
  readonly map: TilewayMap;

  constructor(
    readonly host: Host,
    readonly log: string[],
    canvas: Node,
    columns = 8,
    rows = 3,
  ) {
    this.map = add(child(canvas, "map", 32 * columns, 32 * rows), TilewayMap, { cellSize: 32 });
  }

  node(name: string, cell: Cell): Node {
    const node = child(this.map.node, name);
    node.setWorldPosition(this.map.centre(cell));
    for (const kind of EVENTS) {
      node.on(kind, (event: string | { reason?: string }) => {
        this.log.push(`${name} ${kind} ${typeof event === "string" ? event : (event.reason ?? "")}`.trim());
      });
    }
    return node;
  }

  agent(name: string, cell: Cell, settings: Partial<TilewayAgent> = {}): TilewayAgent {
    return add(this.node(name, cell), TilewayAgent, settings);
  }

  crate(cell: Cell, settings: Partial<TilewayObstacle> = {}): Node {
    return add(this.node("crate", cell), TilewayObstacle, settings).node;
  }

  /** Where a node is drawn, in cells. */
  place({ worldPosition }: Node): number[] {
    const [first, next] = [this.map.centre([0, 0]), this.map.centre([1, 1])];
    const along = (axis: "x" | "y") => (worldPosition[axis] - first[axis]) / (next[axis] - first[axis]);
    return [along("x"), along("y")].map((value) => Math.round(100 * value) / 100);
  }

  /** What has been logged since the last call. */
  news(): string[] {
    const since = this.log.slice(this.log.lastIndexOf("-") + 1);
    this.log.push("-");
    return since;
  }

  walls(): string[] {
    const { grid } = this.map;
    return this.rows(Array.from(grid.cells(), (terrain) => (terrain ? "#" : ".")));
  }

  /** What is painted under a node: for each cell, the first digit of its opacity. */
  painted(node: Node): string[] {
    const { width, height } = this.map.grid;
    const marks = new Array<string>(width * height).fill(".");
    for (const graphics of node.getComponentsInChildren(Graphics)) {
      const cellAt = (x: number, y: number) =>
        this.map.cellAt(Vec3.transformMat4(new Vec3(), new Vec3(x, y, 0), graphics.node.worldMatrix)) as Cell;
      for (const [opacity = 0, left = 0, top = 0, right = 0] of this.host.filled(graphics)) {
        const [first, last] = [cellAt(left + 1, top - 1), cellAt(right - 1, top - 1)];
        marks.fill(String(opacity).charAt(0), first[1] * width + first[0], last[1] * width + last[0] + 1);
      }
    }
    return this.rows(marks);
  }

  private rows(marks: string[]): string[] {
    return marks.join("").match(new RegExp(`.{${this.map.grid.width}}`, "g")) ?? [];
  }
}
