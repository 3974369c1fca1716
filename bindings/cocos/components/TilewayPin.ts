import { Component, _decorator } from "cc";
import type { Cell } from "tileway";
import { TilewayMap } from "./TilewayMap";
import { Tether } from "./tether";

const { ccclass, disallowMultiple, menu, property } = _decorator;

/** Keeps its node on the middle of a cell of the `TilewayMap` above it. If the game moves the node, it takes the cell there. */
@ccclass("TilewayPin")
@menu("Tileway/Pin")
@disallowMultiple
export class TilewayPin extends Component {
  @property({ tooltip: "The name of one of the map's places. Default: the cell under the node" })
  place = "";

  private tether: Tether | null = null;
  /** What it is pinned to. With neither, it has yet to settle. */
  private map: TilewayMap | null = null;
  private held: Cell | undefined;

  /** Its cell, unless it is off the grid. Setting it moves the node. */
  get cell(): Cell | undefined {
    return this.tether?.wasPulled() || !this.map ? this.settle() : this.held;
  }

  set cell(cell: Cell | undefined) {
    const map = TilewayMap.need(this);
    if (!cell || !map.grid.contains(cell)) throw new Error(`TilewayPin of "${this.node.name}": no such cell`);
    this.pin(map, cell);
  }

  protected update(): void {
    // A tween has the node for as long as it moves it.
    if (this.tether?.wasPulled()) this.release();
    else if (!this.map) this.settle();
  }

  protected onDisable(): void {
    this.release();
  }

  private settle(): Cell | undefined {
    const map = TilewayMap.find(this.node);
    if (!map || map.stage.collapsed) return undefined;
    const isNamed = !this.tether && this.place !== "";
    const place = isNamed ? map.grid.places.find(({ name }) => name === this.place) : undefined;
    this.pin(map, place?.cell ?? map.cellAt(this.node.worldPosition));
    if (isNamed && !place) throw new Error(`TilewayPin of "${this.node.name}": the map has no place "${this.place}"`);
    return this.held;
  }

  private pin(map: TilewayMap, cell: Cell | undefined): void {
    this.release();
    this.map = map;
    this.held = cell;
    this.tether ??= new Tether(this.node);
    this.tether.wasPulled();
    if (cell) this.tether.put(map.centre(cell));
    map.node.on("rebuilt", this.onRebuilt, this);
  }

  private release(): void {
    if (this.map?.isValid) this.map.node.off("rebuilt", this.onRebuilt, this);
    this.map = null;
  }

  private onRebuilt(): void {
    const { map, held } = this;
    if (map && held && map.grid.contains(held)) this.tether?.put(map.centre(held));
    else this.release();
  }
}
