// Editing generated JavaScript by its syntax tree. An edit that does not find what it expects throws.

import { type AnyNode, type BinaryExpression, type Program, parse } from "acorn";
import { full } from "acorn-walk";
import MagicString from "magic-string";
import { fail } from "./text.mjs";

export class Script {
  readonly tree: Program;
  private readonly edited: MagicString;

  constructor(private readonly source: string) {
    this.tree = parse(source, { ecmaVersion: "latest", sourceType: "module" });
    this.edited = new MagicString(source);
  }

  /** Whatever `pick` takes from any node. There must be something. */
  all<T>(what: string, pick: (node: AnyNode) => T[]): T[] {
    const found: T[] = [];
    full(this.tree, (node) => found.push(...pick(node)));
    return found.length > 0 ? found : fail(`no ${what}`);
  }

  text({ start, end }: AnyNode): string {
    return this.source.slice(start, end);
  }

  /** The text of a node, with that of each of its parts written anew. */
  spliced(node: AnyNode, write: (part: AnyNode) => string): string {
    let [text, done] = ["", node.start];
    for (const part of childrenOf(node))
      [text, done] = [text + this.source.slice(done, part.start) + write(part), part.end];
    return text + this.source.slice(done, node.end);
  }

  /** Checks that a node is this very code, but for white space. */
  expect(node: AnyNode, code: string): void {
    const bare = (text: string) => text.replace(/\s/g, "");
    if (bare(this.text(node)) !== bare(code)) fail(`\n${this.text(node)}\nin place of\n${code}`);
  }

  replace({ start, end }: { start: number; end: number }, code: string): void {
    this.edited.overwrite(start, end, code);
  }

  /** Where the operator of an operation is. */
  operatorOf({ left, operator }: BinaryExpression): number {
    return this.source.indexOf(operator, left.end);
  }

  /** What is inside must have been edited first. */
  surround({ start, end }: AnyNode, before: string, after: string): void {
    this.edited.prependRight(start, before).appendLeft(end, after);
  }

  toString(): string {
    return this.edited.toString();
  }
}

/** In the order of the text. */
export function childrenOf(node: AnyNode): AnyNode[] {
  const isNode = (value: unknown): value is AnyNode => typeof value === "object" && value !== null && "type" in value;
  return (Object.values(node) as unknown[])
    .flat()
    .filter(isNode)
    .sort((one, other) => one.start - other.start);
}

export function hasEffects(expression: AnyNode): boolean {
  let found = false;
  const isPure = (callee: AnyNode) => callee.type === "Identifier" && callee.name.startsWith("Math_");
  full(expression, (node) => {
    found ||= node.type === "AssignmentExpression" || (node.type === "CallExpression" && !isPure(node.callee));
  });
  return found;
}

/** Has an ES module import the `.js` file beside each `.mjs`. */
export function withCommonJsPaths(source: string): string {
  const script = new Script(source);
  for (const node of script.tree.body) {
    if (!("source" in node) || !node.source) continue;
    const path = String(node.source.value);
    if (!path.endsWith(".mjs")) fail(`an import of ${path}`);
    script.replace(node.source, JSON.stringify(`${path.slice(0, -".mjs".length)}.js`));
  }
  return script.toString();
}

/** To lower `{ ...a, b }` to ES2015, esbuild calls a function of ES2017. */
export function withOldHelpers(source: string): string {
  const one = "all[key] = Object.getOwnPropertyDescriptor(from, key)";
  const all = `(from) => Reflect.ownKeys(from).reduce((all, key) => (${one}, all), Object.create(null))`;
  return source.replace("Object.getOwnPropertyDescriptors", all);
}
