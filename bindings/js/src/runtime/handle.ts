import type { Answer } from "./codec";
import type { Arguments, Engine } from "./engine";
import { TilewayError, badArgument } from "./error";
import { int } from "./scalars";

/** @internal */
export function disposedError(kind: string): TilewayError {
  return new TilewayError("bad_handle", `this ${kind} has been disposed`);
}

/** @internal An object inside the engine. It must not refer to its `Resource`, or that would never be collected. */
export class Handle {
  freed = false;
  private children: Handle[] | undefined;
  /** Among its parent's children. */
  private place = 0;
  private object = 0;

  constructor(
    readonly engine: Engine,
    private readonly kind: string,
    private readonly id: number,
    private readonly parent?: Handle,
  ) {
    if (parent) this.place = (parent.children ??= []).push(this) - 1;
  }

  /** Calls a function whose first argument is this handle. */
  ask<T>(name: string, answer: Answer<T> | undefined, args?: Arguments): T {
    return this.engine.call(name, answer, this.argumentFor(this.engine), args);
  }

  /** Its number, which means something only to its own copy of the engine. */
  argumentFor(engine: Engine): number {
    if (this.freed) throw disposedError(this.kind);
    if (engine !== this.engine) throw badArgument(`this ${this.kind} was made by another build of the engine`);
    return this.id;
  }

  /** Where its object lies, for the calls that take that in place of a number. */
  address(): number {
    if (this.freed) throw disposedError(this.kind);
    return (this.object ||= this.ask(`script_${this.kind}_address`, int));
  }

  tell(name: string, args?: Arguments): void {
    this.ask(name, undefined, args);
  }

  /** Calls a function that answers with a new handle, which is freed with this one at the latest. */
  make(kind: string, name: string, args: Arguments): Handle {
    return new Handle(this.engine, kind, this.ask(name, int, args), this);
  }

  free(): void {
    if (this.freed) return;
    this.freed = true;
    while (this.children?.length) this.children[0]?.free();
    const siblings = this.parent?.children;
    const last = siblings?.pop();
    if (siblings && last && last !== this) siblings[(last.place = this.place)] = last;
    if (this.id !== 0 && !this.engine.fault) this.engine.run("free", [this.id]);
  }
}

const forgotten =
  typeof FinalizationRegistry === "undefined" ? undefined : new FinalizationRegistry<Handle>((handle) => handle.free());

/** Registering takes as long as a small search, and most answers are disposed at once. So the newest one waits here. */
let newest: Resource | undefined;
let willRegister = false;

function registerNewest(): void {
  if (newest) forgotten?.register(newest, newest.handle, newest);
  newest = undefined;
}

function registerSoon(resource: Resource): void {
  registerNewest();
  newest = resource;
  if (willRegister) return;
  willRegister = true;
  void Promise.resolve().then(() => {
    willRegister = false;
    registerNewest();
  });
}

/** Something that holds memory inside the engine. */
export abstract class Resource {
  /** @internal */
  readonly handle: Handle;
  /** @internal Keeps the grid that this was made from alive. */
  protected readonly owner: Resource | undefined;

  /** @internal */
  constructor(handle: Handle, owner?: Resource) {
    this.handle = handle;
    this.owner = owner;
    if (forgotten) registerSoon(this);
  }

  /**
   * Frees its memory now, and that of everything made from it. Calling it again does nothing.
   *
   * Where the runtime has `FinalizationRegistry`, the garbage collector does this for what you forget.
   */
  dispose(): void {
    if (newest === this) newest = undefined;
    else forgotten?.unregister(this);
    this.handle.free();
  }

  /** Whether it, or the grid that it was made from, has been disposed. */
  get disposed(): boolean {
    return this.handle.freed;
  }
}
