import { render } from "lit-html";
import { Stage } from "../stage/stage";
import { download } from "../ui/download";
import { Desk } from "./desk";
import { LinkTooLong, pack, unpack } from "./link";
import { Loop } from "./loop";
import { page } from "./page";
import { report } from "./report";
import type { Scene, SceneKind, SceneKinds } from "./scene";
import { Toast } from "./toast";
import { words } from "./words";

/** Marks an entry of the browser's history whose link was made here, and so is older than the work. */
const OWN_LINK = "own link";

/** The page: it follows the address, `#scene` or `#scene/state`, and runs that scene. */
export class App {
  readonly stage: Stage = new Stage(() => this.scene);
  readonly toast = new Toast(() => this.loop.wake());
  desk: Desk;
  private readonly desks: readonly [Desk, ...Desk[]];
  private readonly loop = new Loop(
    (seconds) => this.scene.tick?.(seconds) ?? false,
    () => this.draw(),
  );

  constructor(
    private readonly root: HTMLElement,
    readonly kinds: SceneKinds,
  ) {
    const [first, ...others] = kinds;
    this.desk = new Desk(first, this.toast.say);
    this.desks = [this.desk, ...others.map((kind) => new Desk(kind, this.toast.say))];
    this.listen();
    void this.follow().then(() => this.loop.start());
  }

  get kind(): SceneKind {
    return this.desk.kind;
  }

  get scene(): Scene {
    return this.desk.scene;
  }

  async share(): Promise<void> {
    let link = "";
    try {
      link = new URL(`#${this.kind.id}/${await pack(this.scene.save())}`, location.href).href;
      await navigator.clipboard.writeText(link);
      this.toast.say(words.linkCopied);
    } catch {
      if (link) history.replaceState(OWN_LINK, "", link);
      this.toast.say(link ? words.linkInAddressBar : words.tooLargeToShare);
    }
  }

  exportReport(): void {
    download(`tileway-${this.kind.id}.zip`, report(this.scene));
  }

  private listen(): void {
    const store = () => this.desks.forEach((desk) => desk.store());
    addEventListener("pagehide", store);
    // A phone may end a hidden tab without a word.
    addEventListener("visibilitychange", store);
    addEventListener("hashchange", () => void this.follow().then(this.loop.wake));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.drop(event));
    addEventListener("pointerdown", (event) => this.begin(event), true);
    addEventListener("keydown", (event) => this.press(event), true);
    // A screen reader clicks with no pointer and no key.
    addEventListener("click", (event) => event.detail === 0 && this.begin(event), true);
  }

  /** A gesture ends the message about the one before, and is one step for Undo. */
  private begin({ target }: Event): void {
    this.toast.dismiss();
    if (target instanceof Element && target.closest("main")) this.desk.note();
  }

  private press(event: KeyboardEvent): void {
    if (!event.ctrlKey && !event.metaKey) this.begin(event);
    else if (event.key === "z") {
      event.preventDefault();
      this.toast.dismiss();
      this.desk.undo();
    }
  }

  private drop(event: DragEvent): void {
    const desk = this.desks.find(({ kind }) => kind.takesFiles);
    if (!desk || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (desk !== this.desk) history.pushState(null, "", `#${desk.kind.id}`);
    this.desk = desk;
    this.toast.dismiss();
    desk.note();
    this.loop.wake();
    void this.scene.drop?.(event.dataTransfer).then(this.loop.wake);
  }

  private async follow(): Promise<void> {
    const { hash } = location;
    const [id, link] = hash.slice(1).split("/");
    const desk = id ? this.desks.find(({ kind }) => kind.id === id) : this.desks[0];
    this.toast.dismiss();
    try {
      if (!desk) throw new Error("no such scene");
      if (link !== undefined && history.state !== OWN_LINK) desk.open(await unpack(link));
      if (location.hash === hash) this.desk = desk;
    } catch (error) {
      this.toast.say(error instanceof LinkTooLong ? words.linkTooLong : words.linkDamaged);
    }
    // A link is opened once. Left in the address, Back or a reload would put it over later work.
    if (hash && location.hash === hash) history.replaceState(null, "", `#${this.kind.id}`);
  }

  private draw(): void {
    render(page(this), this.root);
    this.stage.draw();
  }
}
