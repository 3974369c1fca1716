import { render } from "lit-html";
import { Stage } from "../stage/stage";
import { download } from "../ui/download";
import { LinkTooLong, pack, unpack } from "./link";
import { Loop } from "./loop";
import { page } from "./page";
import { report } from "./report";
import type { Scene, SceneKind, SceneKinds } from "./scene";
import { Toast } from "./toast";
import { words } from "./words";

/** The page: it follows the address, `#scene` or `#scene/state`, and runs that scene. */
export class App {
  readonly stage: Stage = new Stage(() => this.scene);
  readonly toast = new Toast(() => this.loop.wake());
  kind: SceneKind;
  /** A scene keeps its state while another is shown. */
  private readonly opened = new Map<SceneKind, Scene>();
  private readonly loop = new Loop(
    (seconds) => this.scene.tick?.(seconds) ?? false,
    () => this.draw(),
  );

  constructor(
    private readonly root: HTMLElement,
    readonly kinds: SceneKinds,
  ) {
    this.kind = kinds[0];
    addEventListener("hashchange", () => void this.follow().then(this.loop.wake));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.drop(event));
    void this.follow().then(() => this.loop.start());
  }

  get scene(): Scene {
    return this.opened.get(this.kind) ?? this.open(this.kind, {});
  }

  startOver(): void {
    this.open(this.kind, {});
    history.replaceState(null, "", `#${this.kind.id}`);
  }

  async share(): Promise<void> {
    try {
      history.replaceState(null, "", `#${this.kind.id}/${await pack(this.scene.save())}`);
      await navigator.clipboard.writeText(location.href);
      this.toast.say(words.linkCopied);
    } catch (error) {
      this.toast.say(error instanceof LinkTooLong ? words.tooLargeToShare : words.linkInAddressBar);
    }
  }

  exportReport(): void {
    download(`tileway-${this.kind.id}.zip`, report(this.scene));
  }

  private open(kind: SceneKind, state: unknown): Scene {
    const scene = kind.open(state, this.toast.say);
    this.opened.get(kind)?.grid.dispose();
    this.opened.set(kind, scene);
    return scene;
  }

  private drop(event: DragEvent): void {
    const kind = this.kinds.find(({ takesFiles }) => takesFiles);
    if (!kind || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (kind !== this.kind) history.pushState(null, "", `#${kind.id}`);
    this.kind = kind;
    this.loop.wake();
    void this.scene.drop?.(event.dataTransfer).then(this.loop.wake);
  }

  private async follow(): Promise<void> {
    const [id, state] = location.hash.slice(1).split("/");
    const kind = id ? this.kinds.find((known) => known.id === id) : this.kinds[0];
    this.toast.dismiss();
    if (!kind) {
      this.toast.say(words.linkDamaged);
      return;
    }
    this.kind = kind;
    try {
      if (state !== undefined) this.open(kind, await unpack(state));
    } catch (error) {
      this.toast.say(error instanceof LinkTooLong ? words.linkTooLong : words.linkDamaged);
    }
  }

  private draw(): void {
    render(page(this), this.root);
    this.stage.draw();
  }
}
