import { Vec3 } from "cc";
import type { Node } from "cc";
import type { Point } from "tileway";

/** Sets a node's position, and notices when the game has set it instead. */
export class Tether {
  private readonly node: Node;
  private readonly left = new Vec3();
  private parent: Node | null = null;

  constructor(node: Node) {
    this.node = node;
    this.wasPulled();
  }

  put({ x, y }: Point): void {
    const { node } = this;
    node.setWorldPosition(x, y, node.worldPosition.z);
    this.left.set(node.position);
  }

  /** Whether the game has moved the node since the last call, or the last `put`. */
  wasPulled(): boolean {
    const { position, parent } = this.node;
    if (parent === this.parent && position.x === this.left.x && position.y === this.left.y) return false;
    this.left.set(position);
    this.parent = parent;
    return true;
  }
}
