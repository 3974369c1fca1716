import { Component, Node, _decorator } from "cc";
import type { Approach, Cell, Direction, JoinOptions, Reply, Target, TrafficOrder } from "tileway";
import { Actor } from "tileway/cocos";
import type { ActorEvent } from "tileway/cocos";
import { TilewayMap } from "./TilewayMap";
import type { Rider } from "./TilewayMap";
import { TilewayTarget } from "./TilewayTarget";
import { shapesOf } from "./scene";
import { Tether } from "./tether";

const { ccclass, disallowMultiple, executionOrder, menu, property } = _decorator;

/** An agent's time on one map. */
interface Stay {
  readonly map: TilewayMap;
  readonly actor: Actor;
  readonly tether: Tether;
  /** What the traffic was last told. */
  speed: number;
  stamina: number;
  leader?: Actor;
  /** The node that it is walking up to. */
  target?: Node;
  /** That of the latest tick, since a listener may give another order before all its events are told. */
  tickTarget?: Node;
  /** Whether the game has just moved the node, which a tween may do again. */
  isPulled?: boolean;
}

/**
 * Walks its node over a `TilewayMap`, as a member of that map's traffic.
 *
 * Its node emits each of its events under its kind: `stepping`, `stepped`, `entered_trap` and `waiting`, and at the end
 * `arrived`, `out_of_stamina`, `blocked` or `stopped`. It emits `refused`, with the reason, for an order that is.
 */
@ccclass("TilewayAgent")
@menu("Tileway/Agent")
@disallowMultiple
@executionOrder(-2)
export class TilewayAgent extends Component implements Rider {
  @property({ type: TilewayMap, tooltip: "Default: the nearest one above this node, or else the scene's only one" })
  map: TilewayMap | null = null;

  @property({ min: 0, tooltip: "In cells a second. 0 pauses it" })
  speed = 4;

  @property({ tooltip: "Take diagonal steps too" })
  diagonals = false;

  @property({ tooltip: "Walk to the cell, or up to the target, that is tapped" })
  walkToTaps = false;

  @property({ tooltip: "If a goal cannot be reached, walk as near to it as possible" })
  nearest = false;

  @property({ min: 0, tooltip: "For how many seconds it waits when obstacles cut its way" })
  patience = 3;

  @property({ tooltip: "At rest, step aside for its own team and then go back" })
  yields = true;

  @property({ type: Node, tooltip: "The node of an agent to follow" })
  leader: Node | null = null;

  @property({ min: 1, step: 1, tooltip: "How many steps behind the leader it may be" })
  followWithin = 1;

  @property({ min: 0, tooltip: "How many cells far it lifts a fog. With 0 it lifts none" })
  sight = 0;

  @property({ tooltip: "Pay for each step out of the stamina" })
  limitStamina = false;

  @property({ min: 0, tooltip: "What is left. A step takes the cost of the cell that it enters" })
  stamina = 100;

  @property({ tooltip: "Agents of one team are allies" })
  team = "";

  /** Its other rules, such as `costs` and `size`. Like `diagonals`, `yields` and `team`, they are read when it joins. */
  rules: Omit<JoinOptions, "speed" | "stamina"> = {};

  private stay: Stay | null = null;

  /** Its place in the traffic, which has its unit's `name`, its `member` and its `route()`. */
  get actor(): Actor {
    return this.ready().actor;
  }

  /** The cell that it holds, which is the one that it is entering. */
  get cell(): Cell {
    return this.actor.member.position.to;
  }

  /** The direction of its latest step. */
  get facing(): Direction {
    return this.actor.member.facing;
  }

  /** Whether it has an order that has not ended. */
  get walking(): boolean {
    return this.stay?.actor.walking ?? false;
  }

  /**
   * Sends it to a cell, the cheapest of several, or up to a unit or a node; or gives it any order of the traffic. That
   * replaces any walk under way, and its leader.
   */
  go(to: Target | Node | TrafficOrder, options: Approach = {}): Reply {
    TilewayMap.need(this, this.map).catchUp();
    const stay = this.ready();
    const order = to instanceof Node ? this.approach(to, stay) : orderOf(to);
    const hasGoal = order && (order.to ?? order.toAny ?? order.toUnit) !== undefined;
    const reply = order ? stay.actor.go({ nearest: hasGoal && this.nearest, ...order, ...options }) : "unreachable";
    if (reply === "accepted") this.forgetGoal(stay, to instanceof Node ? to : undefined);
    else this.node.emit("refused", reply);
    return reply;
  }

  /** Ends the walk, or the following, as soon as the step under way is done. */
  stop(): void {
    this.leader = null;
    if (!this.stay?.map.isValid) return;
    this.stay.actor.stop();
    this.forgetGoal(this.stay);
  }

  /** Puts it on a cell, or on the nearest free one, at once. */
  jumpTo(cell: Cell): void {
    TilewayMap.need(this, this.map).catchUp();
    const { map, actor, tether } = this.ready();
    actor.jumpTo(map.centre(cell), cell[2] ?? 0);
    tether.put(actor.position);
  }

  /** For the map, after its tick. */
  show(): void {
    // An order may have made it join while it was disabled.
    if (!this.enabledInHierarchy) {
      this.leave();
      return;
    }
    const stay = this.stay as Stay;
    if (this.limitStamina && stay.stamina === this.stamina) {
      this.stamina = stay.stamina = stay.map.grid.member(stay.actor.name)?.stamina ?? stay.stamina;
    }
    if (!stay.isPulled) stay.tether.put(stay.actor.position);
    stay.isPulled = false;
    stay.tickTarget = stay.target;
    if (!stay.actor.walking) stay.target = undefined;
  }

  /** For the map, with each event of its own. */
  hear(event: ActorEvent): void {
    const stay = this.stay as Stay;
    const target = stay.tickTarget;
    if (event.kind === "stopped") renewFollowing(stay);
    this.node.emit(event.kind, event);
    if (event.kind === "arrived" && !event.partial && target?.isValid) target.emit("reached", this);
  }

  /** For the map too, when its cells are laid anew. It joins again where its node is. */
  leave(): void {
    if (!this.stay) return;
    const { map, actor } = this.stay;
    this.stay = null;
    if (!map.isValid) return;
    map.node.targetOff(this);
    map.riders.delete(actor.name);
    actor.dispose();
  }

  protected update(): void {
    const map = TilewayMap.find(this.node, this.map);
    if (map !== this.stay?.map) this.leave();
    if (map?.enabledInHierarchy && !(this.stay?.actor.stage ?? map.stage).collapsed) this.follow(this.ready(map));
  }

  protected onDisable(): void {
    this.leave();
  }

  /** Joins its map if need be, and tells the traffic what the game has changed. */
  private ready(map = TilewayMap.need(this, this.map)): Stay {
    if (map !== this.stay?.map) this.leave();
    const stay = (this.stay ??= this.join(map));
    const { actor } = stay;
    const stamina = this.limitStamina ? this.stamina : Infinity;
    actor.patience = this.patience;
    if (stay.speed !== this.speed) actor.setSpeed((stay.speed = this.speed));
    if (stay.stamina !== stamina) {
      map.grid.setStamina(actor.name, (stay.stamina = stamina));
      renewFollowing(stay);
    }
    if (stay.tether.wasPulled() && !map.stage.collapsed) {
      const [own, given] = [actor.position, this.node.worldPosition];
      // A change of parent may leave it where it was.
      stay.isPulled = Math.hypot(own.x - given.x, own.y - given.y) > 0.01;
      if (stay.isPulled) actor.jumpTo(given);
    }
    return stay;
  }

  private join(map: TilewayMap): Stay {
    const { node, speed, yields } = this;
    const { stage } = map;
    const own = { moves: this.diagonals ? (8 as const) : undefined, team: this.team || undefined, yields };
    let actor: Actor;
    try {
      actor = new Actor(stage, `${node.name} ${node.uuid}`, node.worldPosition, { ...own, ...this.rules, speed });
    } catch (error) {
      // One message, and not one in every frame.
      this.enabled = false;
      throw error;
    }
    map.riders.set(actor.name, this);
    map.node.on("tapped", this.onTap, this);
    return { map, actor, tether: new Tether(node), speed, stamina: Infinity };
  }

  /** Gives the order anew whenever the leader is another, or either has joined again. */
  private follow(stay: Stay): void {
    const ahead = this.leader?.isValid ? this.leader.getComponent(TilewayAgent)?.stay : null;
    const leader = ahead?.map === stay.map && ahead !== stay ? ahead.actor : undefined;
    if (leader === stay.leader) return;
    stay.leader = leader;
    stay.target = undefined;
    if (leader) stay.actor.go({ toUnit: leader.name, follow: true, within: this.followWithin, nearest: true });
    else stay.actor.stop();
  }

  private forgetGoal(stay: Stay, target?: Node): void {
    this.leader = null;
    stay.leader = undefined;
    stay.target = target;
  }

  /** The order to walk up to a node, if that is on the grid. */
  private approach(node: Node, { map }: Stay): TrafficOrder | undefined {
    const within = node.getComponent(TilewayTarget)?.within ?? 1;
    const agent = node.getComponent(TilewayAgent);
    if (agent?.enabledInHierarchy) return agent.ready().map === map ? { toUnit: agent.actor.name, within } : undefined;
    const [blocked, under] = [map.stage.cellsUnder(shapesOf(node)), map.cellAt(node.worldPosition)];
    return blocked.length > 0 ? { toAny: blocked, within } : under && { to: under, within };
  }

  private onTap(cell: Cell, target?: Node): void {
    if (this.walkToTaps && target !== this.node) this.go(target ?? cell);
  }
}

/** Has a follower whose order has ended, as for lack of stamina, set off again. */
function renewFollowing(stay: Stay): void {
  if (!stay.actor.walking) stay.leader = undefined;
}

function orderOf(to: Target | TrafficOrder): TrafficOrder {
  if (typeof to === "string") return { toUnit: to };
  if (!Array.isArray(to)) return to as TrafficOrder;
  return typeof to[0] === "number" ? { to: to as unknown as Cell } : { toAny: to as Cell[] };
}
