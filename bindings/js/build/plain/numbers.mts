// Writes a function again without the arithmetic that its webs and their bounds show to be idle.

import type { AnyNode, AssignmentExpression, FunctionDeclaration, MemberExpression } from "acorn";
import { full } from "acorn-walk";
import { type Sum, addressesIn, constantOf } from "./addresses.mjs";
import { type Bounds, boundsIn, fitsWord, product } from "./bounds.mjs";
import type { Script } from "../javascript.mjs";
import { fail } from "../text.mjs";
import { type Web, websOf } from "./webs.mjs";

/** The second variable of a web. */
const indexName = (web: Web, shift: number) => `${web.name}$by${shift}`;

export function dropArithmetic(script: Script, code: FunctionDeclaration, globals: Map<string, Bounds>): void {
  const [webs, accesses] = [websOf(code), [] as MemberExpression[]];
  const statements = new Set<AnyNode>();
  full(code.body, (node) => {
    if (node.type === "MemberExpression" && /^HEAP[UF]?\d+$/.test(script.text(node.object))) accesses.push(node);
    if (node.type === "ExpressionStatement") statements.add(node.expression);
    if (node.type === "SequenceExpression") node.expressions.slice(0, -1).forEach((part) => statements.add(part));
  });
  const boundsOf = boundsIn(webs, globals);
  const { sums, indexed, doubled } = addressesIn(accesses, webs, boundsOf);
  const all = [...new Set(webs.values())];

  const write = (node: AnyNode): string => special(node) ?? script.spliced(node, write);

  function special(node: AnyNode): string | undefined {
    const [sum, web] = [sums.get(node), webs.get(node)];
    if (sum) return index(sum);
    if (node.type === "AssignmentExpression" && web) return assignment(node, web);
    if (node.type === "VariableDeclarator") {
      const name = script.text(node.id);
      return all.some((web) => web.name === name && web.initial) ? undefined : name;
    }
    return plainly(node);
  }

  function plainly(node: AnyNode): string | undefined {
    if (node.type === "CallExpression" && script.text(node.callee) === "Math_imul") {
      // A product that is exact in floating point spares an interpreter the call.
      const [one, other] = node.arguments as [AnyNode, AnyNode];
      const [factors, { low, high }] = [`(${write(one)}) * (${write(other)})`, product(boundsOf(one), boundsOf(other))];
      if (![one, other].every(isWord) || Math.max(-low, high) >= 2 ** 53) return undefined;
      // Where a factor has a sign, the product may be -0.
      return boundsOf(one).low >= 0 && boundsOf(other).low >= 0 && high < 2 ** 31 ? `(${factors})` : `(${factors} | 0)`;
    }
    if (node.type !== "BinaryExpression" || constantOf(node.right) !== 0) return undefined;
    const { left, operator } = node;
    const bounds = boundsOf(left);
    const isSum = left.type === "BinaryExpression" && ["+", "-", "%"].includes(left.operator);
    const isIdle = operator === "|" ? isSum : operator === ">>>" && bounds.low >= 0 && (isSum || isWord(left));
    return isIdle && fitsWord(bounds) ? `(${write(left)})` : undefined;
  }

  function assignment(node: AssignmentExpression, web: Web): string | undefined {
    const [shift = 0, copies] = [indexed.get(web), copiesOf(web)];
    if (!indexed.has(web) && copies.length === 0) return undefined;
    if (!statements.has(node)) fail("an assignment whose value is used");
    const value = shift > 0 && !sums.has(node.right) ? `(${write(node.right)}) >> ${shift}` : write(node.right);
    return [`${web.name} = (${value})`, ...copies].join(", ");
  }

  const copiesOf = (web: Web) =>
    (doubled.get(web) ?? []).map((shift) => `${indexName(web, shift)} = ${web.name} >> ${shift}`);

  /** The terms that have an index at hand are added as such, and the others are shifted together. */
  function index({ shift, constant, terms }: Sum): string {
    const shifted = terms.map((term) => (shift === 0 ? `(${unshifted(term)})` : atHand(term, shift)));
    const rest = terms.filter((_, place) => shifted[place] === undefined);
    const parts = shifted.filter((part) => part !== undefined);
    if (rest.length > 0) parts.push(`(${rest.map((term) => `(${unshifted(term)})`).join(" + ")} >> ${shift})`);
    if (constant !== 0 || parts.length === 0) parts.push(`${constant >> shift}`);
    return `(${parts.join(" + ")})`;
  }

  /** A term may be the whole of its sum. */
  const unshifted = (term: AnyNode) => plainly(term) ?? script.spliced(term, write);

  function atHand(term: AnyNode, shift: number): string | undefined {
    const web = webs.get(term);
    if (web) return indexed.has(web) ? web.name : doubled.get(web)?.includes(shift) ? indexName(web, shift) : undefined;
    if (!fitsWord(boundsOf(term)) || boundsOf(term).high >= 2 ** 30) return undefined;
    const field = fieldOf(term);
    if (field && field.from + shift < 32) {
      const [from, mask] = [field.from + shift, field.mask >> shift];
      return `((${write(field.word)}) >>> ${from}${mask === -1 >>> from ? "" : ` & ${mask}`})`;
    }
    const [value, factor] = factorsOf(term) ?? [];
    if (!value || !factor || factor % 2 ** shift !== 0 || !isWord(value)) return undefined;
    return factor === 2 ** shift ? `(${write(value)})` : `(${write(value)}) * ${factor >> shift}`;
  }

  /** Some bits of a word: `word >>> from & mask`. */
  function fieldOf(node: AnyNode): { word: AnyNode; from: number; mask: number } | undefined {
    if (node.type !== "BinaryExpression" || node.operator !== "&") return undefined;
    const { left } = node;
    if (left.type !== "BinaryExpression" || left.operator !== ">>>") return undefined;
    const [from = -1, mask = -1] = [left.right, node.right].map(constantOf);
    return from >= 0 && mask >= 0 ? { word: left.left, from, mask } : undefined;
  }

  function factorsOf(node: AnyNode): [AnyNode, number] | undefined {
    if (node.type === "BinaryExpression" && node.operator === "<<") {
      return [node.left, 2 ** (constantOf(node.right) ?? NaN)];
    }
    if (node.type !== "CallExpression" || script.text(node.callee) !== "Math_imul") return undefined;
    return [node.arguments[0] as AnyNode, constantOf(node.arguments[1] as AnyNode) ?? NaN];
  }

  /** Whether an operand is a word as it stands. wasm2js leaves out the conversion where an operator makes one. */
  function isWord(node: AnyNode): boolean {
    if (node.type !== "BinaryExpression") return true;
    return ["+", "-", ">>>"].includes(node.operator) ? fitsWord(boundsOf(node)) : !["/", "%"].includes(node.operator);
  }

  const seconds = new Set(all.flatMap((web) => (doubled.get(web) ?? []).map((shift) => indexName(web, shift))));
  const opening = all
    .filter(({ initial }) => initial)
    .flatMap((web) => {
      if (web.initial === "zero") return (doubled.get(web) ?? []).map((shift) => `${indexName(web, shift)} = 0`);
      return indexed.get(web) ? `${web.name} = ${web.name} >> ${indexed.get(web)}` : copiesOf(web);
    });
  const declaration = seconds.size > 0 ? `var ${[...seconds].join(", ")};` : "";
  script.replace(
    code.body,
    `{ ${declaration} ${opening.map((step) => `${step};`).join(" ")} ${write(code.body).slice(1)}`,
  );
}
