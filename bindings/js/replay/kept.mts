// The snapshots and movers that a run keeps by name.

import type { Mover, Snapshot } from "tileway";

class Shelf<Item extends { dispose(): void }> {
  private readonly items = new Map<string, Item>();

  constructor(private readonly kind: string) {}

  put(name: unknown, make: () => Item): void {
    if (typeof name !== "string") throw new Error(`a ${this.kind} needs a name`);
    const item = make();
    this.items.get(name)?.dispose();
    this.items.set(name, item);
  }

  get(name: string): Item {
    const item = this.items.get(name);
    if (!item) throw new Error(`there is no ${this.kind} ${JSON.stringify(name)}`);
    return item;
  }

  forget(name: string): void {
    this.get(name).dispose();
    this.items.delete(name);
  }
}

export const snapshots = new Shelf<Snapshot>("snapshot");
export const movers = new Shelf<Mover>("mover");
