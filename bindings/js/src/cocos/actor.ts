import type { Rules } from "../generated/data";
import { badArgument } from "../runtime/error";
import { record } from "../runtime/objects";
import { type Cell, type Point, cellOn } from "../values";
import type { Walker, WalkerOptions } from "../walker";
import type { Stage } from "./stage";

/** The walker's options, and its unit's. */
export interface ActorOptions extends WalkerOptions {
  readonly team?: string;
  /** One that is not solid may share cells. Default: true. */
  readonly solid?: boolean;
  /** The floor that it starts on. Default: 0. */
  readonly floor?: number;
}

/** A node as a unit of a stage's grid, with a walker. Tick that, and then put the node at `position`. */
export class Actor {
  readonly walker: Walker;
  private readonly rules: Rules;
  private readonly team: string | undefined;
  private readonly solid: boolean | undefined;

  /** Its unit takes the cell under a point of the world or, if it cannot stand there, the nearest where it can. */
  constructor(
    readonly stage: Stage,
    private readonly name: string,
    world: Point,
    options: ActorOptions = {},
  ) {
    const { team, solid, floor, speed, stamina, ...rules }: ActorOptions = record(options, "the options");
    if (stage.grid.unit(name)) throw badArgument(`there is already a unit ${JSON.stringify(name)}`);
    this.rules = rules;
    this.team = team;
    this.solid = solid;
    this.jumpTo(world, floor);
    try {
      this.walker = stage.grid.walker(name, { ...rules, speed, stamina });
    } catch (error) {
      stage.grid.remove(name);
      throw error;
    }
    stage.walkers.add(this.walker);
  }

  /** Where to draw it, in the world. A large unit is drawn at the middle of its cells. */
  get position(): Point {
    const { stage, rules } = this;
    const { x, y } = this.walker.centre("creator");
    const half = halfSpan(stage, rules);
    return stage.worldAt({ x: x + half.x, y: y + half.y });
  }

  /** The floor that its unit is on. */
  get floor(): number {
    return this.stage.grid.unit(this.name)?.at[2] ?? 0;
  }

  /** Puts it on the free cell nearest to a point of the world, by default on its own floor. A walk goes on from there. */
  jumpTo(world: Point, floor = this.floor): void {
    const { stage, name, rules, team, solid } = this;
    if (floor < 0 || floor >= stage.grid.floors) throw badArgument(`the map has no floor ${floor} for ${name}`);
    const pixel = stage.pixelAt(world);
    if (!pixel) throw badArgument(`${name} cannot be put on a map whose scale is 0`);
    const half = halfSpan(stage, rules);
    const cell = this.freeCellNear({ x: pixel.x - half.x, y: pixel.y - half.y }, floor);
    if (!cell) throw badArgument(`the map has no free cell for ${name}`);
    stage.grid.place(name, cell, { team, solid, size: rules.size });
  }

  /** Takes its unit off the grid, and frees its walker. */
  dispose(): void {
    const { stage, walker, name } = this;
    if (stage.walkers.delete(walker) && !stage.grid.disposed && stage.grid.unit(name)) stage.grid.remove(name);
    walker.dispose();
  }

  /** Looks in growing rings of cells, and takes the nearest of the first ring that has any. */
  private freeCellNear(pixel: Point, floor: number): Cell | undefined {
    const { grid } = this.stage;
    const { width, height, origin } = grid;
    const [column, row] = grid.cellAt(pixel, "creator");
    const x = Math.min(Math.max(column, origin[0]), origin[0] + width - 1);
    const y = Math.min(Math.max(row, origin[1]), origin[1] + height - 1);
    const distance = (cell: Cell): number => {
      const centre = grid.centre(cell, "creator");
      return (centre.x - pixel.x) ** 2 + (centre.y - pixel.y) ** 2;
    };
    for (let radius = 0; radius < Math.max(width, height); radius++) {
      const free = ring(x, y, radius)
        .map((cell) => cellOn(cell[0], cell[1], floor))
        .filter((cell) => this.fits(cell));
      if (free.length > 0) return free.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
    }
    return undefined;
  }

  private fits(cell: Cell): boolean {
    const { grid } = this.stage;
    const [width, height] = sidesOf(this.rules);
    for (let index = 0; index < width * height; index++) {
      const under = cellOn(cell[0] + (index % width), cell[1] + Math.floor(index / width), cell[2]);
      if (!grid.contains(under)) return false;
      if (this.solid !== false && (grid.unitAt(under)?.name ?? this.name) !== this.name) return false;
    }
    // No route may start inside a large unit, and the dearer question takes no notice of units.
    if (grid.unitAt(cell)) return grid.wouldCutOff([], [cell], cell, this.rules).length === 0;
    return grid.route(cell, cell, { ...this.rules, ignore: "all" }).status === "found";
  }
}

function sidesOf({ size = 1 }: Rules): readonly [width: number, height: number] {
  return typeof size === "object" ? size : [size, size];
}

/** From the middle of a unit's top left cell to the middle of all its cells. */
function halfSpan({ grid }: Stage, rules: Rules): Point {
  const [width, height] = sidesOf(rules);
  if (width * height === 1) return { x: 0, y: 0 };
  const [first, last] = [grid.centre([0, 0], "creator"), grid.centre([width - 1, height - 1], "creator")];
  return { x: (last.x - first.x) / 2, y: (last.y - first.y) / 2 };
}

function ring(x: number, y: number, radius: number): Cell[] {
  const cells: Cell[] = radius === 0 ? [[x, y]] : [];
  for (let along = -radius; along < radius; along++) {
    cells.push([x + along, y - radius], [x + radius, y + along], [x - along, y + radius], [x - radius, y - along]);
  }
  return cells;
}
