import type { Place } from "../generated/data";
import { mismatch } from "../runtime/error";
import { Handle } from "../runtime/handle";
import { int, text } from "../runtime/scalars";
import { type Known, Snapshot } from "../snapshot";
import { places } from "../terrain";
import { cellOn } from "../values";
import { GridTraffic } from "./traffic";

/** The part of a `Grid` that is its state as a whole: snapshots, the hash, and the places that go with them. */
export abstract class GridSnapshots extends GridTraffic {
  /** Named cells, such as an editor's spawn points. They decide no answer. Clones, snapshots and `toBytes` keep them. */
  places: Place[] = [];
  /** @internal */
  known: Known = { places: [] };

  /** Keeps it as it is now. The first takes two bytes a cell; later ones cost what has changed since the last. */
  snapshot(): Snapshot {
    this.storePlaces();
    const { handle } = this;
    return new Snapshot(new Handle(handle.engine, "snapshot", handle.ask("map_snapshot", int)), this.known);
  }

  /**
   * Makes it what the snapshot holds, at the cost of what differs. Snapshots may be restored in any order, again, and
   * on any grid. Its movers, fields and walkers go on as after any edit.
   */
  restore(snapshot: Snapshot): void {
    if (!(snapshot instanceof Snapshot)) throw mismatch("snapshot", "a Snapshot", snapshot);
    this.handle.tell("map_restore", (engine) => [snapshot.handle.argumentFor(engine)]);
    this.learn(snapshot.known);
  }

  /**
   * 16 hex digits that stand for all that it holds but its preparations, for finding where two games have parted. They
   * are the same in every language, whatever the order of edits, though not in every release.
   */
  hash(): string {
    this.storePlaces();
    return this.handle.ask("map_hash", text);
  }

  /** @internal Catches up with a state that the engine has just taken on. */
  protected learn(known: Known): void {
    this.known = known;
    this.eventReader.names = [];
    if (!matches(this.places, known.places)) this.places = known.places.map(copyOf);
  }

  /** @internal A game may change `places` in place. Comparing them costs far less than sending them each time. */
  protected storePlaces(): void {
    if (matches(this.places, this.known.places)) return;
    this.handle.tell("map_set_places", (engine) => [engine.put(places, this.places, "places")]);
    this.known = { ...this.known, places: this.places.map(copyOf) };
  }
}

function copyOf(place: Place): Place {
  return { ...place, cell: cellOn(...place.cell) };
}

/** `given` is the game's, and may be anything. */
function matches(given: unknown, stored: readonly Place[]): boolean {
  if (!Array.isArray(given) || given.length !== stored.length) return false;
  return stored.every(({ name, cell }, index) => {
    const place = given[index] as Partial<Place> | null | undefined;
    return (
      place?.name === name &&
      place.cell?.[0] === cell[0] &&
      place.cell[1] === cell[1] &&
      (place.cell[2] ?? 0) === (cell[2] ?? 0)
    );
  });
}
