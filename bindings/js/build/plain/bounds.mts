// What is sure of the numbers in a function, whatever its arguments and the memory hold.

import type { AnyNode, Identifier } from "acorn";
import type { Web } from "./webs.mjs";

/** A number lies from `low` to `high`, and so many of its last bits are zero. */
export interface Bounds {
  low: number;
  high: number;
  zeros: number;
}

export type BoundsOf = (expression: AnyNode) => Bounds;

const between = (low: number, high: number, zeros = 0): Bounds => ({ low, high, zeros });
const ANY = between(-Infinity, Infinity);
const WORD = between(-(2 ** 31), 2 ** 31 - 1);
const UNSIGNED = between(0, 2 ** 32 - 1);
const TRUTH = between(0, 1);

const VIEWS: Record<string, Bounds> = {
  HEAP8: between(-128, 127),
  HEAPU8: between(0, 255),
  HEAP16: between(-32768, 32767),
  HEAPU16: between(0, 65535),
  HEAP32: WORD,
  HEAPU32: UNSIGNED,
};

/** A web whose bounds have grown so many times is taken to grow for ever. */
const MOST_GROWTH = 6;

export const fitsWord = ({ low, high }: Bounds) => low >= WORD.low && high <= WORD.high;

/** `globals` are the bounds of variables outside the function. */
export function boundsIn(webs: Map<AnyNode, Web>, globals: Map<string, Bounds>): BoundsOf {
  const [known, growth] = [new Map<Web, Bounds>(), new Map<Web, number>()];
  const all = new Set(webs.values());
  for (const web of all) if (web.initial) known.set(web, web.initial === "zero" ? exactly(0) : ANY);

  /** None while that rests on a web which no assignment has reached yet. */
  function find(node: AnyNode): Bounds | undefined {
    const of = (one: AnyNode, other: AnyNode, combine: (one: Bounds, other: Bounds) => Bounds) => {
      const [first, second] = [find(one), find(other)];
      return first && second && combine(first, second);
    };
    switch (node.type) {
      case "Literal":
        return Number.isInteger(node.value) ? exactly(Number(node.value)) : ANY;
      case "Identifier":
        return webs.has(node) ? known.get(webs.get(node) as Web) : (globals.get(node.name) ?? ANY);
      case "MemberExpression":
        return VIEWS[(node.object as Identifier).name] ?? ANY;
      case "UnaryExpression":
        if (node.operator === "-" && node.argument.type === "Literal") return negated(find(node.argument) ?? ANY);
        return node.operator === "!" ? TRUTH : ANY;
      case "ConditionalExpression":
        return of(node.consequent, node.alternate, hull);
      case "BinaryExpression":
        return of(node.left, node.right, (one, other) => operation(node.operator, one, other));
      case "CallExpression": {
        const [{ name }, [one, other]] = [node.callee as Identifier, node.arguments];
        if (name === "Math_imul" && one && other) return of(one, other, (...both) => wrapped(product(...both)));
        return name === "Math_clz32" ? between(0, 32) : ANY;
      }
      default:
        return ANY;
    }
  }

  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const web of all) {
      const old = known.get(web);
      const parts = [old, ...web.assignments.map(({ node }) => find(node.right))].filter((part) => part !== undefined);
      const bounds = parts.length > 0 ? parts.reduce(hull) : undefined;
      if (!bounds || (bounds.low === old?.low && bounds.high === old.high && bounds.zeros === old.zeros)) continue;
      growth.set(web, (growth.get(web) ?? 0) + 1);
      known.set(web, (growth.get(web) ?? 0) > MOST_GROWTH ? ANY : bounds);
      isSettled = false;
    }
  }
  return (expression) => find(expression) ?? ANY;
}

function exactly(value: number): Bounds {
  return between(value, value, (value | 0) === 0 ? 32 : 31 - Math.clz32(value & -value));
}

function hull(one: Bounds, other: Bounds): Bounds {
  return between(Math.min(one.low, other.low), Math.max(one.high, other.high), Math.min(one.zeros, other.zeros));
}

function negated({ low, high, zeros }: Bounds): Bounds {
  return between(-high, -low, zeros);
}

function wrapped(bounds: Bounds): Bounds {
  return fitsWord(bounds) ? bounds : { ...WORD, zeros: bounds.zeros };
}

export function product(one: Bounds, other: Bounds): Bounds {
  const [first, second] = [wrapped(one), wrapped(other)];
  const corners = [first.low, first.high].flatMap((end) => [end * second.low, end * second.high]);
  return between(Math.min(...corners), Math.max(...corners), Math.min(one.zeros + other.zeros, 32));
}

function operation(operator: string, one: Bounds, other: Bounds): Bounds {
  const [first, second, zeros] = [wrapped(one), wrapped(other), Math.min(one.zeros, other.zeros)];
  const shift = other.low === other.high ? other.low & 31 : undefined;
  const shifted = ({ low, high, zeros }: Bounds) =>
    shift === undefined
      ? between(Math.min(low, 0), Math.max(high, 0))
      : between(Math.floor(low / 2 ** shift), Math.floor(high / 2 ** shift), Math.max(zeros - shift, 0));
  switch (operator) {
    case "+":
      return between(one.low + other.low, one.high + other.high, zeros);
    case "-":
      return operation("+", one, negated(other));
    // Rust divides no integer by zero. A float may be less than one, but its bounds are lost where it becomes an integer.
    case "/":
    case "%":
      return one.low >= 0 && other.low >= 0
        ? between(0, Math.min(one.high, operator === "%" ? other.high : Infinity))
        : ANY;
    case "<<":
      return shift === undefined ? WORD : wrapped(product(one, { low: 2 ** shift, high: 2 ** shift, zeros: shift }));
    case ">>":
      return shifted(first);
    case ">>>":
      return shifted(first.low >= 0 ? first : { ...UNSIGNED, zeros: first.zeros });
    case "&": {
      const highs = [first, second].filter(({ low }) => low >= 0).map(({ high }) => high);
      return { ...(highs.length > 0 ? between(0, Math.min(...highs)) : WORD), zeros: Math.max(one.zeros, other.zeros) };
    }
    case "|":
    case "^":
      if (other.low === 0 && other.high === 0) return first;
      if (operator === "^" && other.low === -1 && other.high === -1) return between(~first.high, ~first.low);
      if (first.low < 0 || second.low < 0) return { ...WORD, zeros };
      return between(0, 2 ** (32 - Math.clz32(first.high | second.high)) - 1, zeros);
    default:
      return /^[<>=!]/.test(operator) ? TRUTH : ANY;
  }
}
