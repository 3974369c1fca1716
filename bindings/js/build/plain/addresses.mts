// wasm2js turns an address into an index at each access: `HEAP32[($cell << 2) + $labels >> 2]`. This keeps pointers as
// indexes instead, which leaves `HEAP32[$cell + $labels]`.
//
// An index is then a plain sum, where the address wrapped round at 32 bits. The two agree so long as all terms but one are
// small, and the memory ends well short of 2 GB.

import type { AnyNode, BinaryExpression, Identifier, MemberExpression } from "acorn";
import type { BoundsOf } from "./bounds.mjs";
import { hasEffects } from "../javascript.mjs";
import type { Occurrence, Web } from "./webs.mjs";

/** The most pages of memory for which that holds. */
export const MOST_PAGES = 31744;
const SMALL = 2 ** 24;

/** A second variable for a pointer's index must serve this many accesses each time that it is set. */
const PAYS_FROM = 3;

/** An address, as a constant and other terms. Its index is that, shifted right by `shift`. */
export interface Sum {
  shift: number;
  constant: number;
  terms: AnyNode[];
}

export interface Addresses {
  /** By the index of an access, or by the value of an assignment to a web that is `indexed`. */
  sums: Map<AnyNode, Sum>;
  /** The webs that hold an index in place of their address, with its shift. */
  indexed: Map<Web, number>;
  /** Those that have a second variable for that, with each such shift. */
  doubled: Map<Web, number[]>;
}

export function addressesIn(accesses: MemberExpression[], webs: Map<AnyNode, Web>, boundsOf: BoundsOf): Addresses {
  const found: Addresses = { sums: new Map(), indexed: new Map(), doubled: new Map() };
  /** For the uses that want only an index. */
  const shifts = new Map<AnyNode, number>();
  const note = (node: AnyNode, sum: Sum | undefined) => {
    if (sum) found.sums.set(node, sum);
    sum?.terms.forEach((term) => shifts.set(term, sum.shift));
  };
  for (const { object, property } of accesses) {
    const shift = Math.log2(Number(/\d+/.exec((object as Identifier).name)) / 8);
    const isShifted =
      property.type === "BinaryExpression" && property.operator === ">>" && constantOf(property.right) === shift;
    if (isShifted || shift === 0) note(property, sumOf(isShifted ? property.left : property, shift, boundsOf));
  }

  const waiting = new Set(webs.values());
  for (let count = -1; count < found.indexed.size;) {
    count = found.indexed.size;
    for (const web of waiting) {
      const shift = web.uses.map(({ node }) => shifts.get(node)).find((shift) => shift !== undefined);
      if (shift === undefined) continue;
      const sums = web.assignments.map(({ node }) => sumOf(node.right, shift, boundsOf));
      // A pointer that steps through a list is a term of its own next value.
      const isOwn = (use: AnyNode) => sums.some((sum) => sum?.terms.includes(use));
      if (!web.uses.every(({ node }) => shifts.get(node) === shift || isOwn(node))) continue;
      web.assignments.forEach(({ node }, place) => note(node.right, sums[place]));
      found.indexed.set(web, shift);
      waiting.delete(web);
    }
  }

  const weightOf = (all: Occurrence<unknown>[]) => all.reduce((sum, { weight }) => sum + weight, 0);
  for (const web of waiting) {
    const cost = PAYS_FROM * (weightOf(web.assignments) + (web.initial ? 1 : 0));
    const pays = (shift: number) => weightOf(web.uses.filter(({ node }) => shifts.get(node) === shift)) >= cost;
    found.doubled.set(web, [1, 2, 3].filter(pays));
  }
  return found;
}

export function constantOf(node: AnyNode): number | undefined {
  if (node.type === "Literal") return Number(node.value);
  const isNegative = node.type === "UnaryExpression" && node.operator === "-" && node.argument.type === "Literal";
  return isNegative ? -(constantOf(node.argument) as number) : undefined;
}

/** The terms of an address, if each can be shifted by itself. */
function sumOf(address: AnyNode, shift: number, boundsOf: BoundsOf): Sum | undefined {
  const sum: Sum = { shift, constant: 0, terms: [] };
  const add = (node: AnyNode): void => {
    const own = constantOf(node);
    if (own !== undefined) {
      sum.constant += own;
    } else if (node.type !== "BinaryExpression" || !isSum(node)) {
      sum.terms.push(node);
    } else if (node.operator === "+") {
      [node.left, node.right].forEach(add);
    } else {
      add(node.left);
      sum.constant -= constantOf(node.right) as number;
    }
  };
  add(address);
  const isOffset = (term: AnyNode) => {
    const { low, high, zeros } = boundsOf(term);
    return zeros >= shift && low >= -SMALL && high <= SMALL;
  };
  // The terms may be worked out in another order.
  const isSound = sum.terms.filter((term) => !isOffset(term)).length <= 1 && !hasEffects(address);
  return isSound && sum.constant % 2 ** shift === 0 && Math.abs(sum.constant) <= SMALL ? sum : undefined;
}

/** An addition, the taking away of a constant, or a conversion of either or of a variable. */
function isSum({ operator, left, right }: BinaryExpression): boolean {
  if (operator === "|") return constantOf(right) === 0 && (left.type !== "BinaryExpression" || isSum(left));
  return operator === "+" || (operator === "-" && constantOf(right) !== undefined);
}
