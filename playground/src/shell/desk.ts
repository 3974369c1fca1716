import type { Say, Scene, SceneKind } from "./scene";

const MOST_UNDOS = 50;

interface Moment {
  readonly key: string;
  readonly revive: () => Scene;
}

/** The player's work in one kind of scene. It outlasts a reload, and keeps its past for Undo. */
export class Desk {
  private current?: Scene;
  /** No two neighbours have the same key. */
  private past: Moment[] = [];

  constructor(
    readonly kind: SceneKind,
    private readonly say: Say,
  ) {}

  get scene(): Scene {
    return (this.current ??= this.resume());
  }

  get canUndo(): boolean {
    return this.past.length > 1 || this.past.some(({ key }) => key !== this.key);
  }

  /** If the state makes no sense, it throws and changes nothing. */
  open(state: unknown): void {
    const scene = this.kind.open(state, this.say);
    this.note();
    this.current = scene;
  }

  /** Keeps the present, because the player may be about to change it. */
  note(): void {
    const { scene, key } = this;
    if (scene.isBusy?.() && this.past.length > 0) return;
    const others = key === this.past.at(-1)?.key ? this.past.slice(0, -1) : this.past;
    this.past = [...others.slice(-MOST_UNDOS), { key, revive: this.keep(scene) }];
  }

  undo(): void {
    if (this.past.at(-1)?.key === this.key) this.past.pop();
    this.current = this.past.pop()?.revive() ?? this.current;
  }

  /** Leaves the work with the browser's tab. */
  store(): void {
    if (!this.current) return;
    try {
      sessionStorage.removeItem(this.storageKey);
      sessionStorage.setItem(this.storageKey, JSON.stringify(this.current.save()));
    } catch {
      // The storage is full or forbidden, so the scene will start afresh.
    }
  }

  private get storageKey(): string {
    return `tileway-${this.kind.id}`;
  }

  private get key(): string {
    return this.scene.undo?.key() ?? JSON.stringify(this.scene.save());
  }

  private keep(scene: Scene): Moment["revive"] {
    const restore = scene.undo?.keep();
    if (restore) {
      return () => {
        restore();
        return scene;
      };
    }
    const state = structuredClone(scene.save());
    return () => this.kind.open(state, this.say);
  }

  private resume(): Scene {
    try {
      return this.kind.open(JSON.parse(sessionStorage.getItem(this.storageKey) ?? "{}"), this.say);
    } catch {
      return this.kind.open({}, this.say);
    }
  }
}
