import type { Cell, Point, TrafficEvent } from "tileway";
import type { Say } from "../../shell/scene";
import { type Box, boxAround, sameCell } from "../../stage/geometry";
import type { Drag, Pointer } from "../../stage/play";
import { Tiles } from "../../stage/tiles";
import { DOG, Folk, HEEL } from "./folk";
import { DOORS, DOOR_NAMES, type Door, MUSTER, OPEN, SHUT, YARD, buildTown } from "./level";
import { Meter } from "./meter";
import { GUARDS, type State } from "./state";
import { words } from "./words";

export const MARCHING = { speed: 4, moves: 8 } as const;
/** How long the box of a drag stays after its last move. */
const BOX_SECONDS = 0.6;

/** A town whose every inhabitant is a member of the traffic. The guards join first, then the dog, then the villagers. */
export class Game {
  readonly grid = buildTown();
  readonly tiles = new Tiles(this.grid);
  readonly folk = new Folk(this.tiles);
  readonly meter = new Meter();
  selected: string[];
  posts: Record<string, Cell> = {};
  /** What the player is dragging round some guards. */
  box?: Box & { seconds: number };
  arrivals = 0;
  paused = false;

  constructor(
    { posts, selected, shut, villagers }: State,
    private readonly say: Say,
  ) {
    for (const name of GUARDS) this.enlist(name, (this.posts[name] = posts?.[name] ?? MUSTER));
    this.enlist(DOG, this.posts[HEEL.toUnit] ?? MUSTER);
    for (const door of shut) this.setShut(door, true);
    this.folk.resize(villagers);
    this.selected = selected;
    if (!posts) this.send(YARD);
  }

  isShut(door: Door): boolean {
    return this.tiles.terrain(DOORS[door][0]) === SHUT;
  }

  setShut(door: Door, shut: boolean): void {
    for (const leaf of DOORS[door]) this.grid.set(leaf, shut ? SHUT : OPEN);
  }

  tap(cell: Cell): void {
    const door = DOOR_NAMES.find((name) => DOORS[name].some((leaf) => sameCell(leaf, cell)));
    const guard = GUARDS.find((name) => name === this.grid.unitAt(cell)?.name);
    if (door) this.setShut(door, !this.isShut(door));
    else if (guard) this.selected = [guard];
    else if (this.selected.length === 0) this.say(words.nobody);
    else if (!this.send(cell)) this.say(this.grid.terrain(cell)?.cost === null ? words.noRoom : words.noWay);
  }

  /** A drag selects the guards in its box. */
  grab(start: Pointer): Drag {
    return ({ point }) => {
      const { left, top, right, bottom } = (this.box = { ...boxAround([start.point, point]), seconds: BOX_SECONDS });
      const holds = ({ x, y }: Point) => x >= left && x <= right && y >= top && y <= bottom;
      const poses = this.grid.poses("tiled");
      this.selected = GUARDS.filter((_, number) => holds({ x: poses[5 * number] ?? 0, y: poses[5 * number + 1] ?? 0 }));
    };
  }

  tick(seconds: number): boolean {
    if (this.box && (this.box.seconds -= seconds) < 0) this.box = undefined;
    if (this.paused) return this.box !== undefined;
    this.meter.time(() => {
      this.folk.giveOrders();
      for (const event of this.grid.tick(seconds)) this.hear(event);
    });
    return true;
  }

  /** A snapshot holds the traffic too, so Undo turns back the whole town's clock. */
  keep(): () => void {
    const { grid, folk, selected, arrivals } = this;
    const [snapshot, posts, idle, count] = [grid.snapshot(), { ...this.posts }, [...folk.idle], folk.count];
    return () => {
      grid.restore(snapshot);
      Object.assign(this, { selected, posts, arrivals });
      Object.assign(folk, { idle, count });
    };
  }

  save(): State {
    const shut = DOOR_NAMES.filter((door) => this.isShut(door));
    return { villagers: this.folk.count, shut, selected: this.selected, posts: { ...this.posts } };
  }

  private enlist(name: string, near: Cell): void {
    const free = this.grid.range(near, 9, { ignore: "all" }).cells.find(({ cell }) => !this.grid.unitAt(cell));
    if (!free) throw new Error(`no room for ${name}`);
    this.grid.place(name, free.cell);
    this.grid.join(name, MARCHING);
  }

  /** Answers whether any of the selected guards can go. */
  private send(goal: Cell): boolean {
    const replies = this.grid.go(this.selected, goal);
    const sent = this.selected.filter((_, index) => replies[index] === "accepted");
    for (const name of sent) this.posts[name] = goal;
    return sent.length > 0;
  }

  private hear(event: TrafficEvent): void {
    if (event.kind === "arrived") this.arrivals++;
    if (!GUARDS.includes(event.unit)) this.folk.hear(event);
    else if (event.kind === "blocked") {
      this.posts[event.unit] = this.grid.unit(event.unit)?.at ?? MUSTER;
      this.say(words.noWay);
    }
  }
}
