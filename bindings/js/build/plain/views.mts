// The views of memory are variables of the whole module, which an interpreter fetches for each access. A function that
// looks at memory often takes copies of its own, and takes them again after each call that may make memory grow.

import type { AnyNode, CallExpression, FunctionDeclaration, Identifier } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Script } from "../javascript.mjs";
import { TURNS } from "./webs.mjs";

/** A copy must serve this many accesses each time that it is taken. */
const PAYS_FROM = 4;

interface Use<T> {
  node: T;
  weight: number;
  /** The statement that ends with it, if one does. */
  last?: AnyNode;
}

interface Body {
  code: FunctionDeclaration;
  views: Use<Identifier>[];
  calls: Use<CallExpression>[];
}

/** `functions` are those that were translated from WebAssembly. */
export function copyViews(script: Script, functions: FunctionDeclaration[]): void {
  const bodies = functions.map(survey);
  const grows = growers(bodies);
  for (const { code, views, calls } of bodies) {
    const risks = calls.filter(({ node }) => grows(node));
    const usesOf = (view: string) => views.filter(({ node }) => node.name === view);
    const names = [...new Set(views.map(({ node }) => node.name))];
    const copied = names.filter((view) => weightOf(usesOf(view)) >= PAYS_FROM * (1 + weightOf(risks)));
    if (copied.length === 0) continue;
    const take = copied.map((view) => `own${view} = ${view}`).join(", ");
    for (const { node } of copied.flatMap(usesOf)) script.replace(node, `own${node.name}`);
    for (const { node, last } of risks) {
      if (last) script.surround(last, "", `, ${take}`);
      else script.surround(node, "(answer = ", `, ${take}, answer)`);
    }
    const locals = risks.every(({ last }) => last) ? take : `${take}, answer`;
    script.replace({ start: code.body.start, end: code.body.start + 1 }, `{ var ${locals};`);
  }
}

const weightOf = (uses: Use<unknown>[]) => uses.reduce((sum, { weight }) => sum + weight, 0);

function survey(code: FunctionDeclaration): Body {
  const body: Body = { code, views: [], calls: [] };
  fullAncestor(code.body, (node, _, path) => {
    if (node.type !== "CallExpression" && node.type !== "Identifier") return;
    const weight = path.some(({ type }) => type === "WhileStatement") ? TURNS : 1;
    if (node.type === "CallExpression") body.calls.push({ node, weight, last: ending(path) });
    else if (node.name.startsWith("HEAP")) body.views.push({ node, weight });
  });
  return body;
}

/** The whole expression of a statement that only makes this call, or keeps its answer in a variable. */
function ending(path: AnyNode[]): AnyNode | undefined {
  const [outer, parent, call] = path.slice(-3);
  if (parent?.type === "ExpressionStatement") return call;
  const isKept = parent?.type === "AssignmentExpression" && parent.left.type === "Identifier";
  return isKept && outer?.type === "ExpressionStatement" ? parent : undefined;
}

/** Tells the calls that may make memory grow. Any call through the table of functions may. */
function growers(bodies: Body[]): (call: CallExpression) => boolean {
  const names = new Set(["__wasm_memory_grow"]);
  const grows = ({ callee }: CallExpression) => callee.type !== "Identifier" || names.has(callee.name);
  for (let known = 0; known < names.size;) {
    known = names.size;
    for (const { code, calls } of bodies) if (calls.some(({ node }) => grows(node))) names.add(code.id.name);
  }
  return grows;
}
