// Nodes and components, as far as the scenarios use them.

import { type Matrix, Vec3 } from "./values.mjs";

type Class<T> = (new () => T) | string;
type Listener = (...values: unknown[]) => void;

export const classes = new Map<string, new () => Component>();

/** What is to be destroyed at the end of the frame. */
export const doomed: (() => void)[] = [];

export class Component {
  static order = 0;
  node!: Node;
  isValid = true;
  private isOn = true;
  private isRunning = false;

  onEnable?(): void;
  onDisable?(): void;
  onDestroy?(): void;
  update?(seconds: number): void;
  lateUpdate?(seconds: number): void;

  get enabled(): boolean {
    return this.isOn;
  }

  set enabled(isOn: boolean) {
    this.isOn = isOn;
    this.notify();
  }

  get enabledInHierarchy(): boolean {
    return this.isOn && this.node.activeInHierarchy;
  }

  getComponent<T>(type: Class<T>): T | null {
    return this.node.getComponent(type);
  }

  getComponentsInChildren<T>(type: Class<T>): T[] {
    return this.node.getComponentsInChildren(type);
  }

  destroy(): void {
    doomed.push(() => {
      this.enabled = false;
      this.onDestroy?.();
      this.isValid = false;
      this.node.components = this.node.components.filter((other) => other !== this);
      this.node.emit("COMPONENT_REMOVED");
    });
  }

  notify(): void {
    if (this.isRunning === this.enabledInHierarchy) return;
    this.isRunning = !this.isRunning;
    this[this.isRunning ? "onEnable" : "onDisable"]?.();
  }
}

let count = 0;

export class Node {
  /** Each is its own name. */
  static EventType = new Proxy({}, { get: (_, name) => name });
  readonly uuid = String(count++);
  readonly position = new Vec3();
  children: Node[] = [];
  components: Component[] = [];
  isValid = true;
  isScene = false;
  private readonly scale = new Vec3(1, 1, 1);
  private above: Node | null = null;
  private isActive = true;
  private listeners: { type: string; listener: Listener; target: unknown }[] = [];

  constructor(readonly name: string) {}

  get parent(): Node | null {
    return this.above;
  }

  set parent(parent: Node | null) {
    const before = this.above;
    if (before) before.children = before.children.filter((other) => other !== this);
    this.above = parent;
    parent?.children.push(this);
    before?.emit("CHILD_REMOVED");
    parent?.emit("CHILD_ADDED");
    this.notify();
  }

  setParent(parent: Node): void {
    const world = this.worldPosition;
    this.parent = parent;
    this.setWorldPosition(world);
  }

  get active(): boolean {
    return this.isActive;
  }

  set active(isActive: boolean) {
    this.isActive = isActive;
    this.notify();
    this.emit("ACTIVE_IN_HIERARCHY_CHANGED");
  }

  get activeInHierarchy(): boolean {
    return this.isActive && (this.above?.activeInHierarchy ?? this.isScene);
  }

  get worldMatrix(): Matrix {
    const { m00 = 1, m05 = 1, m12 = 0, m13 = 0 } = this.above?.worldMatrix ?? {};
    const [{ x, y }, { scale }] = [this.position, this];
    return { m00: m00 * scale.x, m01: 0, m04: 0, m05: m05 * scale.y, m12: m00 * x + m12, m13: m05 * y + m13 };
  }

  get worldPosition(): Vec3 {
    return Vec3.transformMat4(new Vec3(), new Vec3(), this.worldMatrix);
  }

  setPosition(x: number, y: number): void {
    if (x === this.position.x && y === this.position.y) return;
    this.position.set(x, y);
    this.emit("TRANSFORM_CHANGED");
  }

  setWorldPosition(first: number | Vec3, second?: number): void {
    const { x, y } = new Vec3().set(first, second);
    const { m00, m05, m12, m13 } = (this.above as Node).worldMatrix;
    this.setPosition((x - m12) / m00, (y - m13) / m05);
  }

  setScale(x: number, y: number): void {
    this.scale.set(x, y);
    this.emit("TRANSFORM_CHANGED");
  }

  /** No scenario turns or scales a map. */
  readonly setWorldRotation = (): void => undefined;
  readonly setWorldScale = this.setWorldRotation;

  addComponent<T extends Component>(type: new () => T): T {
    const component = new type();
    component.node = this;
    this.components.push(component);
    this.emit("COMPONENT_ADDED");
    component.notify();
    return component;
  }

  getComponents<T>(type: Class<T>): T[] {
    const known = typeof type === "string" ? classes.get(type) : type;
    return this.components.filter((component) => known && component instanceof known) as T[];
  }

  getComponent<T>(type: Class<T>): T | null {
    return this.getComponents(type)[0] ?? null;
  }

  getComponentsInChildren<T>(type: Class<T>): T[] {
    return this.getComponents(type).concat(this.children.flatMap((child) => child.getComponentsInChildren(type)));
  }

  on(type: string, listener: Listener, target?: unknown): void {
    this.off(type, listener, target);
    this.listeners.push({ type, listener, target });
  }

  off(type: string, listener: Listener, target?: unknown): void {
    this.listeners = this.listeners.filter(
      (it) => it.type !== type || it.listener !== listener || it.target !== target,
    );
  }

  targetOff(target: unknown): void {
    this.listeners = this.listeners.filter((it) => it.target !== target);
  }

  emit(type: string, ...values: unknown[]): void {
    for (const { listener, target } of this.listeners.filter((it) => it.type === type)) listener.apply(target, values);
  }

  destroy(): void {
    this.active = false;
    for (const part of [...this.children, ...this.components]) part.destroy();
    doomed.push(() => {
      this.parent = null;
      this.isValid = false;
    });
  }

  private notify(): void {
    for (const component of this.getComponentsInChildren(Component)) component.notify();
  }
}
