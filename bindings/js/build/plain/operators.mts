// Takes out what wasm2js writes for the sake of compilers. With no JIT, each operator takes time.

import type { AnyNode, BinaryExpression, FunctionDeclaration } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { type Script, hasEffects } from "../javascript.mjs";

const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">="]);
const BITWISE = new Set(["|", "&", "^", "<<", ">>", ">>>"]);

const isOperation = <Operator extends string>(
  node: AnyNode | undefined,
  ...operators: Operator[]
): node is BinaryExpression & { operator: Operator } =>
  node?.type === "BinaryExpression" && operators.some((operator) => operator === node.operator);
const isVariable = (node: AnyNode) => node.type === "Identifier" && node.name.startsWith("$");
const constant = (node: AnyNode) => (node.type === "Literal" ? Number(node.value) : NaN);
const isView = (node: AnyNode | undefined, names: RegExp) =>
  node?.type === "MemberExpression" && node.object.type === "Identifier" && names.test(node.object.name);

/** wasm2js leaves the unsigned conversion of a float as it is, but the other passes take every word to be signed. */
export function keepSigned(script: Script, code: FunctionDeclaration): void {
  fullAncestor(code.body, (node, _, path) => {
    const parent = path.at(-2);
    const isFloat = parent?.type === "UnaryExpression" && parent.operator === "+";
    const isWanted = isFloat || isOperation(parent, ...COMPARISONS, ...BITWISE, "/", "%");
    if (isOperation(node, ">>>") && constant(node.right) === 0 && !isWanted) script.surround(node, "(", " | 0)");
  });
}

/** Drops each `| 0` that changes nothing. */
export function dropConversions(script: Script, code: FunctionDeclaration): void {
  fullAncestor(code.body, (node, _, path) => {
    if (!isOperation(node, "|") || script.text(node.right) !== "0" || !isIdle(node.left, path)) return;
    script.replace({ start: script.operatorOf(node), end: node.end }, "");
  });
}

/** `path` leads to the conversion of `value`. */
function isIdle(value: AnyNode, path: AnyNode[]): boolean {
  const parent = path.at(-2);
  if (isOperation(value, ">>>")) return constant(value.right) % 32 > 0;
  // A variable holds a 32-bit integer or a boolean, and those compare alike.
  if (isVariable(value) && isOperation(parent, ...COMPARISONS)) return true;
  // No address is negative, so none comes of a small offset by overflow.
  const isOffset = isOperation(value, "+") && isVariable(value.left) && constant(value.right) < 2 ** 30;
  if (isView(parent, /^HEAPU?8$/)) return isOffset || isVariable(value);
  if (!isOperation(value, "+", "-")) return false;
  // Sums are exact in floating point, so one conversion at their end serves for all.
  const user = path
    .slice(0, -1)
    .reverse()
    .find((outer) => !isOperation(outer, "+", "-"));
  return isOperation(user, ...BITWISE);
}

/** Joins the parts of a condition with `||` and `&&`. Turning booleans into bits is slow. */
export function branchEarly(script: Script, code: FunctionDeclaration): void {
  const rewrite = (test: AnyNode): void => {
    if (test.type === "UnaryExpression" && test.operator === "!") rewrite(test.argument);
    const isLogical = isOperation(test, "|") ? [test.left, test.right].some(isBoolean) : isBoolean(test);
    if (!isLogical || !isOperation(test, "|", "&") || hasEffects(test.right)) return;
    const at = script.operatorOf(test);
    script.replace({ start: at, end: at + 1 }, test.operator.repeat(2));
    rewrite(test.left);
    rewrite(test.right);
    script.surround(test, "(", ")");
  };
  full(code.body, (node) => {
    if (node.type === "IfStatement" || node.type === "ConditionalExpression") rewrite(node.test);
  });
}

function isBoolean(node: AnyNode): boolean {
  if (isOperation(node, "|", "&")) return isBoolean(node.left) && isBoolean(node.right);
  return isOperation(node, ...COMPARISONS) || (node.type === "UnaryExpression" && node.operator === "!");
}
