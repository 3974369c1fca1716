import { Component, _decorator } from "cc";
import type { Node } from "cc";
import type { Cell, OrderOptions, Reply, Rules, Target, Walker } from "tileway";
import { Actor } from "tileway/cocos";
import { TilewayMap } from "./TilewayMap";

const { ccclass, disallowMultiple, menu, property } = _decorator;

/**
 * Walks its node over a `TilewayMap`, as a unit that other agents walk round.
 *
 * Its node emits each of the walker's events under its kind: `stepped`, `entered_trap` and `replanned`, and at the end
 * `arrived`, `out_of_stamina`, `blocked` or `stopped`. It emits `refused`, with the reason, for an order that is.
 */
@ccclass("TilewayAgent")
@menu("Tileway/Agent")
@disallowMultiple
export class TilewayAgent extends Component {
  @property({ type: TilewayMap, tooltip: "Default: the nearest one above this node" })
  map: TilewayMap | null = null;

  @property({ min: 0, tooltip: "In cells a second" })
  speed = 4;

  @property({ tooltip: "Take diagonal steps too" })
  diagonals = false;

  @property({ tooltip: "Walk to the cell that is tapped" })
  walkToTaps = true;

  @property({ tooltip: "If that cell cannot be reached, walk as near to it as possible" })
  nearest = false;

  @property({ tooltip: "Pay for each step out of the stamina" })
  limitStamina = false;

  @property({ min: 0, tooltip: "What is left. A step takes the cost of the cell that it enters" })
  stamina = 100;

  @property({ tooltip: "Agents of one team are allies" })
  team = "";

  /** Its other rules, such as `costs` and `size`. Like `diagonals` and `team`, they are read when it joins the map. */
  rules: Rules = {};

  private actor: Actor | null = null;
  private mapNode: Node | null = null;

  /** Its walker, which also has `facing`, `route()` and `openSteps()`. Give speed and stamina to the agent. */
  get walker(): Walker {
    const { walker } = this.actor ?? this.join();
    walker.speed = this.speed;
    const stamina = this.limitStamina ? this.stamina : Infinity;
    if (walker.stamina !== stamina) walker.stamina = stamina;
    return walker;
  }

  /** The cell that it holds, which is the one that it is entering. */
  get cell(): Cell {
    return this.walker.position.to;
  }

  /** Sends it to a cell, the cheapest of several, or a unit, in place of any walk under way. */
  go(to: Target, options: OrderOptions = {}): Reply {
    const reply = this.walker.go(to, { redirect: true, nearest: this.nearest, ...options });
    if (reply !== "accepted") this.node.emit("refused", reply);
    return reply;
  }

  /** Ends the walk as soon as the step under way is done. */
  stop(): void {
    this.actor?.walker.stop();
  }

  /** Puts it on a cell, or on the nearest free one, at once. */
  jumpTo(cell: Cell): void {
    const actor = this.actor ?? this.join();
    actor.jumpTo(this.findMap().centre(cell), cell[2] ?? 0);
    this.advance(0);
  }

  protected update(seconds: number): void {
    const map = this.findMap();
    if (map.isValid && map.enabledInHierarchy && !map.stage.collapsed) this.advance(seconds);
  }

  protected onDisable(): void {
    this.leave();
  }

  private advance(seconds: number): void {
    const { walker } = this;
    const events = walker.tick(seconds);
    if (this.limitStamina) this.stamina = walker.stamina;
    const { x, y } = (this.actor as Actor).position;
    this.node.setWorldPosition(x, y, this.node.worldPosition.z);
    for (const event of events) this.node.emit(event.kind, event);
  }

  private findMap(): TilewayMap {
    for (let node = this.node.parent; node && !this.map; node = node.parent) this.map = node.getComponent(TilewayMap);
    if (this.map) return this.map;
    this.enabled = false;
    throw new Error(`TilewayAgent of "${this.node.name}": there is no TilewayMap above it, and its Map is not set`);
  }

  private join(): Actor {
    const { node, stage } = this.findMap();
    const options = { moves: this.diagonals ? (8 as const) : undefined, team: this.team || undefined, ...this.rules };
    try {
      this.actor = new Actor(stage, `${this.node.name} ${this.node.uuid}`, this.node.worldPosition, options);
    } catch (error) {
      // One message, and not one in every frame.
      this.enabled = false;
      throw error;
    }
    this.mapNode = node;
    node.on("tapped", this.onTap, this);
    node.on("rebuilt", this.onRebuilt, this);
    return this.actor;
  }

  private leave(): void {
    if (this.mapNode?.isValid) this.mapNode.targetOff(this);
    this.actor?.dispose();
    this.actor = this.mapNode = null;
  }

  private onTap(cell: Cell): void {
    if (this.walkToTaps) this.go(cell);
  }

  /** Its cell and its goal mean other places now. It joins again where its node is. */
  private onRebuilt(): void {
    const walking = this.actor?.walker.walking;
    this.leave();
    if (walking) this.node.emit("stopped", { kind: "stopped" });
  }
}
