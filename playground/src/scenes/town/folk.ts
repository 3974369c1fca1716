import type { Cell, Grid, TrafficEvent, TrafficOrder } from "tileway";
import type { Tiles } from "../../stage/tiles";

export const DOG = "dog";
export const HEEL = { toUnit: "guard 0", follow: true } satisfies TrafficOrder;

const CHOICES = 4;

/** Some villagers keep to the road, and so pass under the bridge. */
const isTraveller = (name: string) => Number(name) % 7 === 0;

/** Those who find their own errands: the villagers and the dog. All that they do is ask the traffic to `go`. */
export class Folk {
  count = 0;
  /** Who needs a new order. */
  idle = [DOG];
  private readonly grid: Grid;
  private readonly streets: Cell[];
  private readonly road: Cell[];
  private seed = 1;

  constructor(tiles: Tiles) {
    const made = (terrains: string) => tiles.cells().filter((cell) => terrains.includes(tiles.terrain(cell)));
    this.grid = tiles.grid;
    // Only a part of the yard, so that its doors are busy but not choked.
    this.streets = [...made("="), ...made("_").filter((_, index) => index % 3 === 0)];
    this.road = made("r");
  }

  resize(count: number): void {
    const { grid } = this;
    while (this.count > count) grid.remove(String(--this.count));
    while (this.count < count) {
      const name = String(this.count);
      const at = this.somewhere(name);
      if (grid.unitAt(at)) continue;
      grid.place(name, at);
      grid.join(name, { speed: 2.2 + this.random(), moves: 8 });
      this.idle.push(name);
      this.count++;
    }
  }

  /** One whose order is refused, as behind shut doors, tries another in the next frame. */
  giveOrders(): void {
    const order = (name: string) => (name === DOG ? HEEL : { to: this.errand(name), within: 1 });
    this.idle = this.idle.filter((name) => this.grid.unit(name) && this.grid.go(name, order(name)) !== "accepted");
  }

  hear({ kind, unit }: TrafficEvent): void {
    const isDone = unit !== DOG && (kind === "arrived" || kind === "waiting");
    if (isDone || kind === "blocked") this.idle.push(unit);
  }

  /** The nearest of a few places. If all crossed the whole town, all would be on the bridge. */
  private errand(name: string): Cell {
    const [x = 0, y = 0] = this.grid.unit(name)?.at ?? [];
    const away = (cell: Cell) => Math.hypot(cell[0] - x, cell[1] - y);
    const places = Array.from({ length: isTraveller(name) ? 1 : CHOICES }, () => this.somewhere(name));
    return places.reduce((best, place) => (away(place) < away(best) ? place : best));
  }

  private somewhere(name: string): Cell {
    const cells = isTraveller(name) ? this.road : this.streets;
    return cells[Math.floor(this.random() * cells.length)] as Cell;
  }

  /** Seeded, so that the town opens alike for everyone. */
  private random(): number {
    return (this.seed = (this.seed * 48271) % 0x7fffffff) / 0x7fffffff;
  }
}
