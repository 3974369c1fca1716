// wasm2js turns an address into an index at each access: `HEAP32[$1 + 12 >> 2]`. Where a pointer stays the same for
// several, this does so once, and leaves `HEAP32[word$1 + 3]`. That is shorter, and one operator fewer.

import type { AnyNode, FunctionDeclaration } from "acorn";
import { full } from "acorn-walk";
import type { Script } from "./javascript.mjs";

/** So many accesses pay for a variable. */
const PAYS_FROM = 4;

interface Access {
  index: AnyNode;
  words: number;
}

interface Pointer {
  accesses: Access[];
  changes: AnyNode[];
}

const holds = (outer: AnyNode, inner: AnyNode) => outer.start <= inner.start && inner.end <= outer.end;

export function indexByWords(script: Script, code: FunctionDeclaration): void {
  const pointers = new Map<string, Pointer>();
  const pointer = (name: string) => {
    const known = pointers.get(name) ?? { accesses: [], changes: [] };
    pointers.set(name, known);
    return known;
  };
  full(code.body, (node) => {
    if (node.type === "AssignmentExpression") pointer(script.text(node.left)).changes.push(node);
    if (node.type === "VariableDeclarator") pointer(script.text(node.id)).changes.push(node);
    if (node.type !== "MemberExpression" || !/^HEAP[UF]?32$/.test(script.text(node.object))) return;
    const [, name, offset = "0"] = /^\(?(\$[\w$]+)(?: \+ (\d{1,9}))? *\)? >> 2$/.exec(script.text(node.property)) ?? [];
    const words = Number(offset) / 4;
    if (name && Number.isInteger(words)) pointer(name).accesses.push({ index: node.property, words });
  });

  const declared: string[] = [];
  for (const [name, { accesses, changes }] of pointers) {
    const word = `word${name}`;
    const runs = steadyRuns(code.body, accesses, changes);
    if (runs.length > 0) declared.push(word);
    for (const { first, served } of runs) {
      for (const { index, words } of served) script.replace(index, words > 0 ? `${word} + ${words}` : word);
      script.surround(first, `${word} = ${name} >> 2; `, "");
    }
  }
  if (declared.length > 0) {
    script.replace({ start: code.body.start, end: code.body.start + 1 }, `{ var ${declared.join(", ")};`);
  }
}

/** The runs of statements in which a pointer does not change, and is used enough. A run is entered only at its top. */
function steadyRuns(node: AnyNode, all: Access[], changes: AnyNode[]): { first: AnyNode; served: Access[] }[] {
  const accesses = all.filter(({ index }) => holds(node, index));
  if (accesses.length < PAYS_FROM) return [];
  const inside = (part: AnyNode) => steadyRuns(part, accesses, changes);
  if (node.type === "IfStatement") return [node.consequent, node.alternate ?? []].flat().flatMap(inside);
  if (node.type === "LabeledStatement" || node.type === "WhileStatement") return inside(node.body);
  if (node.type === "SwitchStatement") return node.cases.flatMap(inside);
  if (node.type !== "BlockStatement" && node.type !== "SwitchCase") return [];

  const runs: ReturnType<typeof steadyRuns> = [];
  let open: (typeof runs)[number] | undefined;
  for (const statement of node.type === "BlockStatement" ? node.body : node.consequent) {
    if (changes.some((change) => holds(statement, change))) {
      runs.push(...inside(statement));
      open = undefined;
      continue;
    }
    const served = accesses.filter(({ index }) => holds(statement, index));
    if (open) open.served.push(...served);
    else if (served.length > 0) runs.push((open = { first: statement, served }));
  }
  return runs.filter(({ served }) => served.length >= PAYS_FROM);
}
