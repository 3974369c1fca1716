import { Color, Component, Graphics, Node, Size, UITransform, Vec3, _decorator, tween } from "cc";
import type { Cell } from "tileway";
import { TilewayAgent } from "./tileway/TilewayAgent";
import { TilewayFog } from "./tileway/TilewayFog";
import { TilewayMap } from "./tileway/TilewayMap";
import { TilewayObstacle } from "./tileway/TilewayObstacle";
import { TilewayPin } from "./tileway/TilewayPin";
import { TilewayRange } from "./tileway/TilewayRange";
import { TilewayTarget } from "./tileway/TilewayTarget";

const CELL = 40;

/** Lays out a village with no pictures. In a game, these components are added in the editor. */
@_decorator.ccclass("Village")
export class Village extends Component {
  private map!: TilewayMap;

  protected start(): void {
    this.map = this.node.addComponent(TilewayMap);
    this.map.cellSize = CELL;
    paint(this.child("Grass"), "#5d9452", 24, 16);

    for (const x of [4, 11, 18]) {
      for (const y of [3, 12])
        this.figure("House", "#9c6644", [x, y], 3).addComponent(TilewayObstacle).footprint = new Size(3, 3);
    }
    const range = this.child("Range").addComponent(TilewayRange);

    const cart = this.figure("Cart", "#3d3d46", [15, 2]);
    cart.addComponent(TilewayObstacle);
    const roll = (cells: number) => ({ position: new Vec3(0, cells * CELL) });
    tween(cart).by(6, roll(-11)).by(6, roll(11)).union().repeatForever().start();

    const chest = this.figure("Chest", "#ffd23f", [13, 7]);
    for (const type of [TilewayPin, TilewayObstacle, TilewayTarget]) chest.addComponent<Component>(type);
    chest.on("reached", () => paint(chest, "#8a7a3c"));

    for (let x = 2; x < 22; x += 2) this.villager([x, 9]);

    const hero = this.figure("Hero", "#ffffff", [7, 7]).addComponent(TilewayAgent);
    hero.walkToTaps = hero.nearest = true;
    hero.sight = 8;
    range.agent = hero;
    range.budget = 3;
    this.figure("Dog", "#ff8c42", [6, 7], 0.6).addComponent(TilewayAgent).leader = hero.node;

    this.child("Fog").addComponent(TilewayFog);
  }

  private villager(home: Cell): void {
    const agent = this.figure("Villager", "#5b3cc4", home).addComponent(TilewayAgent);
    agent.speed = 2;
    agent.nearest = true;
    const stroll = () => agent.go([Math.floor(24 * Math.random()), Math.floor(16 * Math.random())]);
    agent.node.on("arrived", stroll);
    stroll();
  }

  private figure(name: string, colour: string, cell: Cell, side = 0.8): Node {
    const node = this.child(name);
    node.setWorldPosition(this.map.centre(cell));
    paint(node, colour, side);
    return node;
  }

  private child(name: string): Node {
    const node = new Node(name);
    node.layer = this.node.layer;
    node.parent = this.node;
    return node;
  }
}

/** Makes a node a rectangle of so many cells. */
function paint(node: Node, colour: string, columns = 0.8, rows = columns): void {
  const [width, height] = [columns * CELL, rows * CELL];
  const graphics = node.getComponent(Graphics) ?? node.addComponent(Graphics);
  node.getComponent(UITransform)?.setContentSize(width, height);
  graphics.clear();
  graphics.fillColor = new Color(colour);
  graphics.fillRect(-width / 2, -height / 2, width, height);
}
