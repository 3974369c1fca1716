import type { Cell } from "../basics";
import type { Answer, Codec } from "./codec";
import { TilewayError, badArgument, failure } from "./error";
import { type Exports, Memory } from "./memory";
import { Names } from "./names";

/** Which build of the engine runs: WebAssembly, or the same code as plain JavaScript. Their answers are the same. */
export type Build = "wasm" | "plain";

/** @internal Lays out a call's arguments. The memory that it reserves lasts until the call has ended. */
export type Arguments = (engine: Engine) => number[];

const SPARE_SIZE = 64;

type Call = (...words: number[]) => number;

/** @internal One running copy of the C interface. */
export class Engine {
  readonly memory: Memory;
  /** Set once a call has been cut short, which may have left anything half changed. */
  fault: TilewayError | undefined;
  private readonly calls = new Map<string, Call>();
  private readonly enumerations: (readonly string[] | undefined)[] = [];
  /** The place for the answers of `callFrom` and `callWith`. */
  private readonly spare: number;
  private readonly units: Names;

  constructor(
    readonly build: Build,
    readonly exports: Exports,
  ) {
    this.memory = new Memory(exports);
    this.spare = this.memory.reserve(SPARE_SIZE);
    this.units = new Names(this.memory);
    for (const name of Object.keys(exports)) {
      this.calls.set(name.replace("tileway_", ""), Reflect.get(exports, name) as Call);
    }
  }

  /** Calls `tileway_NAME`, on a `handle` if there is one, and reads its answer if it has one. */
  call<T>(name: string, answer: Answer<T> | undefined, handle: number | undefined, args?: Arguments): T {
    if (this.fault) throw this.fault;
    // As `scope` does, but with no closure.
    const memory = this.memory;
    const top = memory.top;
    const spills = memory.spilled.length;
    try {
      const words = args ? args(this) : [];
      const out = answer ? (words[words.length] = memory.reserve(answer.size)) : 0;
      this.run(name, words, handle);
      return answer?.read(this, out) as T;
    } finally {
      memory.unwind(top, spills);
    }
  }

  /** Runs a job, and then releases the memory that it reserved. Jobs may nest, as when an option is a getter. */
  scope<T>(job: () => T): T {
    if (this.fault) throw this.fault;
    const top = this.memory.top;
    const spills = this.memory.spilled.length;
    try {
      return job();
    } finally {
      this.memory.unwind(top, spills);
    }
  }

  /** Calls a function that takes no handle. */
  ask<T>(name: string, answer: Codec<T>, args?: Arguments): T {
    return this.call(name, answer, undefined, args);
  }

  /** Calls a function whose arguments are ready, and throws if it fails. */
  run(name: string, words: number[], handle?: number): void {
    const call = this.calls.get(name);
    if (!call) throw badArgument(`the lean build lacks ${name}: import "tileway" for it`);
    let status: number;
    try {
      status = handle === undefined ? call(...words) : call(handle, ...words);
    } catch (cause) {
      throw this.breakDown(cause);
    }
    this.memory.refresh();
    if (status !== 0) throw this.refusal(status);
  }

  /**
   * As `call`, for the questions that games ask most, with no list of arguments. The function takes the `handle` or its
   * address, the place for the answer, the start, and then as many of `a` to `d` as it needs.
   */
  callFrom<T>(name: string, answer: Answer<T>, handle: number, from: string | Cell, a = 0, b = 0, c = 0, d = 0): T {
    if (this.fault) throw this.fault;
    const { memory, spare } = this;
    const call = this.calls.get(name) as Call;
    const unit = typeof from === "string" ? this.units.addressOf(from) : 0;
    let status: number;
    try {
      status = unit
        ? call(handle, spare, unit, 0, 0, 0, a, b, c, d)
        : call(
            handle,
            spare,
            0,
            from[0] as number,
            from[1] as number,
            (from[2] as number | undefined) ?? 0,
            a,
            b,
            c,
            d,
          );
    } catch (cause) {
      throw this.breakDown(cause);
    }
    memory.refresh();
    if (status !== 0) throw this.refusal(status);
    return answer.read(this, spare);
  }

  /** As `call`, for what games ask in every frame: it takes one number, and allocates nothing. */
  callWith<T>(name: string, answer: Answer<T>, handle: number, argument: number): T {
    if (this.fault) throw this.fault;
    let status: number;
    try {
      status = (this.calls.get(name) as Call)(handle, argument, this.spare);
    } catch (cause) {
      throw this.breakDown(cause);
    }
    this.memory.refresh();
    if (status !== 0) throw this.refusal(status);
    return answer.read(this, this.spare);
  }

  private breakDown(cause: unknown): TilewayError {
    const message = `Tileway ran out of memory or met a fault (${String(cause)}); its grids must be made again`;
    return (this.fault = new TilewayError("internal_error", message));
  }

  private refusal(status: number): TilewayError {
    const message = this.exports.tileway_last_error();
    return failure(status, this.memory.text(message));
  }

  /** Reserves a value, for an argument that is a pointer. */
  put(codec: Codec<unknown>, value: unknown, name: string): number {
    const at = this.memory.reserve(codec.size);
    codec.write(this, at, value, name);
    return at;
  }

  /** The names of an enumeration's values, in the order of their numbers. */
  names(enumeration: number): readonly string[] {
    return (this.enumerations[enumeration] ??= this.readNames(enumeration));
  }

  private readNames(enumeration: number): string[] {
    const names: string[] = [];
    for (;;) {
      const name = this.exports.tileway_name(enumeration, names.length);
      this.memory.refresh();
      if (name === 0) return names;
      names.push(this.memory.text(name));
    }
  }
}
