// Finding out which obstacles have changed, without visiting those that have not.

import { Node } from "cc";
import type { Shape } from "tileway";
import type { Footprint, Stage } from "tileway/cocos";
import { partsOf, settingsOf, shapesOf } from "./scene";
import type { Parts } from "./scene";

const { EventType } = Node;
const REGROUPED = [EventType.CHILD_ADDED, EventType.CHILD_REMOVED];
const RESIZED = [EventType.SIZE_CHANGED, EventType.ANCHOR_CHANGED];
const REFITTED = [EventType.COMPONENT_ADDED, EventType.COMPONENT_REMOVED, EventType.ACTIVE_IN_HIERARCHY_CHANGED];

/** The obstacles under a map's node. */
export class Scenery {
  /** Nodes to read again with all that is under them, and nodes whose children have come or gone. */
  readonly changed = new Set<Watch>();
  readonly regrouped = new Set<Watch>();
  /** Nodes that have parts. */
  readonly polled = new Set<Watch>();
  readonly shapes = new Map<Watch, (Shape | Footprint)[]>();
  private readonly root: Watch;

  constructor(node: Node) {
    this.root = new Watch(this, node, true);
    this.doubt();
  }

  /** Has everything read again. */
  doubt(): void {
    this.changed.add(this.root);
  }

  /** Looks for the changes of which no event tells. */
  poll(): void {
    this.polled.forEach((watch) => watch.poll());
  }

  /** Tells a stage of the changes that are known. */
  flush(stage: Stage): void {
    if (stage.collapsed) return;
    this.regrouped.forEach((watch) => watch.regroup(false));
    this.changed.forEach((watch) => watch.read());
    try {
      stage.change(this.shapes);
    } finally {
      // One message for a bad shape, and not one in every frame.
      this.shapes.clear();
    }
  }

  dispose(): void {
    this.root.drop();
  }
}

/** Listens to one node. */
class Watch {
  private readonly scenery: Scenery;
  private readonly node: Node;
  private readonly isRoot: boolean;
  private readonly children = new Map<Node, Watch>();
  /** Whether what is under it counts: it is active, and no agent, which is a unit. */
  private isOpen = false;
  private parts: Parts | undefined;
  private settings: unknown[] = [];

  constructor(scenery: Scenery, node: Node, isRoot: boolean) {
    this.scenery = scenery;
    this.node = node;
    this.isRoot = isRoot;
    for (const type of REGROUPED) node.on(type, this.onRegrouped, this);
    for (const type of isRoot ? RESIZED : RESIZED.concat(REFITTED)) node.on(type, this.onChanged, this);
  }

  read(): void {
    const { scenery, node, isRoot } = this;
    scenery.changed.delete(this);
    const isOpen = isRoot || (node.isValid && node.active && !node.getComponent("TilewayAgent"));
    // The grid moves with the root, and agents move in every frame.
    if (!isRoot && node.isValid && isOpen !== this.isOpen) {
      node[isOpen ? "on" : "off"](EventType.TRANSFORM_CHANGED, this.onChanged, this);
    }
    this.isOpen = isOpen;
    this.take(isOpen && !isRoot ? partsOf(node) : undefined);
    this.regroup(true);
  }

  regroup(readsAll: boolean): void {
    const { scenery, node, children } = this;
    scenery.regrouped.delete(this);
    const isOpen = this.isOpen && node.isValid;
    children.forEach((watch, child) => {
      if (isOpen && child.isValid && child.parent === node) return;
      watch.drop();
      children.delete(child);
    });
    for (const child of isOpen ? node.children : []) {
      const known = children.get(child);
      const watch = known ?? new Watch(scenery, child, false);
      if (!known) children.set(child, watch);
      if (!known || readsAll) watch.read();
    }
  }

  poll(): void {
    const { scenery, settings } = this;
    // Its parts may have been destroyed.
    if (scenery.changed.has(this) || !this.node.isValid) return;
    const now = settingsOf(this.parts as Parts);
    let same = 0;
    while (same < now.length && now[same] === settings[same]) same++;
    if (same !== now.length || same !== settings.length) this.onChanged();
  }

  drop(): void {
    if (this.node.isValid) this.node.targetOff(this);
    this.scenery.changed.delete(this);
    this.scenery.regrouped.delete(this);
    this.take(undefined);
    this.children.forEach((watch) => watch.drop());
  }

  private take(parts: Parts | undefined): void {
    const { polled, shapes } = this.scenery;
    if (parts || this.parts) shapes.set(this, parts ? shapesOf(this.node, parts) : []);
    this.parts = parts;
    if (parts) this.settings = settingsOf(parts);
    polled[parts ? "add" : "delete"](this);
  }

  private onChanged(): void {
    this.scenery.changed.add(this);
  }

  private onRegrouped(): void {
    this.scenery.regrouped.add(this);
  }
}
