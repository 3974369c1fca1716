// The fields of a request.

import type { Goal, Start, Target } from "tileway";

/** A request, with its keys in camel case. A field is taken out as it is used. */
export class Fields {
  private readonly left = new Map<string, unknown>();

  constructor(request: object) {
    for (const [key, value] of Object.entries(request)) {
      if (key !== key.toLowerCase()) throw new Error(`unknown field "${key}"`);
      this.left.set(
        key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
        value,
      );
    }
  }

  /** Of whatever type the call wants. */
  take(key: string): never {
    const value = this.left.get(key);
    this.left.delete(key);
    return value as never;
  }

  either(...keys: string[]): never {
    const [given = "", other] = keys.filter((key) => this.left.has(key));
    if (other !== undefined) throw new Error(`give ${given} or ${other}, not both`);
    return this.take(given);
  }

  some(...keys: string[]): object {
    return Object.fromEntries(keys.filter((key) => this.left.has(key)).map((key) => [key, this.take(key)]));
  }

  rest(): object {
    return this.some(...this.left.keys());
  }

  /** The last fields of a request that has no options. */
  last<Values extends unknown[]>(...keys: { [Index in keyof Values]: string }): Values {
    const values: unknown[] = keys.map((key) => this.take(key));
    for (const key of this.left.keys()) throw new Error(`unknown field "${key}"`);
    return values as Values;
  }
}

export const start = (fields: Fields): Start => fields.either("from", "unit");
export const goal = (fields: Fields): Goal => fields.either("to", "toAny");
export const target = (fields: Fields): Target => fields.either("to", "toAny", "toUnit");
export const rounded = (cost: number): number => Number(cost.toFixed(6));
