// A stand-in for the module `cc`, and the host of the scenarios on it. recorded.json holds it to the real engine.

import { Component, Node, classes, doomed } from "./nodes.mjs";
import { Color, Size, Vec3 } from "./values.mjs";

export { Color, Component, Node, Size, Vec3 };
export const [BufferAsset, CCString, JsonAsset] = [Object, Object, Object];

const ignore = () => undefined;

export const game = { onPostProjectInitDelegate: { add: ignore } };

export const _decorator = {
  ccclass: (name: string) => (type: typeof Component) => void classes.set(name, type),
  executionOrder: (order: number) => (type: typeof Component) => void (type.order = order),
  disallowMultiple: ignore,
  menu: () => ignore,
  property: () => ignore,
  requireComponent: () => ignore,
};

export class UITransform extends Component {
  width = 100;
  height = 100;
  anchorX = 0.5;
  anchorY = 0.5;

  setContentSize(width: number, height: number): void {
    Object.assign(this, { width, height });
    this.node.emit("SIZE_CHANGED");
  }

  hitTest({ x, y }: Vec3): boolean {
    const middle = this.node.worldPosition;
    return Math.abs(x - middle.x) <= this.width / 2 && Math.abs(y - middle.y) <= this.height / 2;
  }
}

export class BoxCollider2D extends Component {
  offset = new Vec3();
  sensor = false;
}

class TiledMap extends Component {
  tmxAsset = { tmxXmlStr: "" };

  getLayers(): object[] {
    return Array.from(this.tmxAsset.tmxXmlStr.matchAll(/"csv">([^<]*)/g), ([, tiles = ""]) => ({
      tiles: tiles.split(",").map(Number),
      getComponent: () => this.getComponent(UITransform),
    }));
  }
}

classes.set("cc.Collider2D", BoxCollider2D).set("cc.TiledMap", TiledMap);

export class Graphics extends Component {
  fillColor = new Color();
  filled: number[][] = [];
  private path: number[] = [];
  readonly clear = () => (this.filled = []);
  readonly moveTo = (x: number, y: number) => (this.path = [x, y]);
  readonly lineTo = (x: number, y: number) => this.path.push(x, y);
  readonly fill = () => this.filled.push([this.fillColor.a, ...this.path]);
  readonly close = ignore;
  readonly stroke = ignore;
}

let scene = new Node("scene");
let tweens: (() => void)[] = [];
const kept = new Set<Node>();
const camera = { screenToWorld: (_: Vec3, point: Vec3) => point };

export const director = {
  root: { batcher2D: { getFirstRenderCamera: () => camera } },
  getScene: () => scene,
  addPersistRootNode: (node: Node) => kept.add(node),
  removePersistRootNode: (node: Node) => kept.delete(node),
};

export const tween = (node: Node) => ({
  by: (seconds: number, { position: by }: { position: Vec3 }) => ({
    start() {
      const [from, frames] = [node.position.clone(), 60 * seconds];
      let frame = 0;
      tweens.push(() => {
        if (frame <= frames) node.setPosition(from.x + (by.x * frame) / frames, from.y + (by.y * frame) / frames);
        frame++;
      });
    },
  }),
});

function bury(): void {
  for (const destroy of doomed.splice(0)) destroy();
}

function runAll(phase: "update" | "lateUpdate"): void {
  const orderOf = (component: Component) => (component.constructor as typeof Component).order;
  for (const component of scene.getComponentsInChildren(Component).sort((a, b) => orderOf(a) - orderOf(b))) {
    if (component.enabledInHierarchy) component[phase]?.(1 / 60);
  }
}

export const host = {
  scene(): Node {
    const [before, canvas] = [scene, new Node("Canvas")];
    scene = Object.assign(new Node("scene"), { isScene: true });
    tweens = [];
    canvas.parent = scene;
    canvas.setPosition(480, 320);
    for (const node of kept) node.parent = scene;
    before.destroy();
    bury();
    return canvas;
  },
  frames(count: number): void {
    for (let frame = 0; frame < count; frame++) {
      runAll("update");
      for (const step of tweens) step();
      runAll("lateUpdate");
      bury();
    }
  },
  tap(at: Vec3): void {
    const touch = { getID: () => 0, getLocation: () => at, getUILocation: () => at };
    for (const { node } of scene.getComponentsInChildren<Component>("TilewayMap")) {
      for (const type of ["TOUCH_START", "TOUCH_END"]) node.emit(type, { ...touch, type });
    }
  },
  tiledMap(node: Node, tmxXmlStr: string): void {
    const [, columns, rows] = /width="(\d+)" height="(\d+)"/.exec(tmxXmlStr) ?? [];
    node.getComponent(UITransform)?.setContentSize(32 * Number(columns), 32 * Number(rows));
    node.addComponent(TiledMap).tmxAsset = { tmxXmlStr };
  },
  filled: ({ filled }: Graphics) => filled,
};
