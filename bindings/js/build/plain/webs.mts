// wasm2js uses one variable for many things in turn. A web is one of those: assignments, and the uses that they reach.

import type {
  AnyNode,
  AssignmentExpression,
  FunctionDeclaration,
  Identifier,
  SwitchStatement,
  WhileStatement,
} from "acorn";
import { childrenOf } from "../javascript.mjs";
import { fail } from "../text.mjs";

/** How many times a loop is taken to run. */
export const TURNS = 8;

/** `weight` is about how often it runs in one call. */
export interface Occurrence<T> {
  node: T;
  weight: number;
}

export interface Web {
  name: string;
  /** What it may hold from the start of its function. */
  initial?: "argument" | "zero";
  assignments: Occurrence<AssignmentExpression>[];
  uses: Occurrence<Identifier>[];
}

/** What a variable holds at some place: that of one assignment, or of any of the `sources` where paths meet. */
interface Value {
  sources: (Value | undefined)[];
  assignment?: Occurrence<AssignmentExpression>;
  initial?: Web["initial"];
  /** Another value of its web. */
  joined?: Value;
}

/** A value for each variable, or none where the code cannot be reached. */
type State = (Value | undefined)[];

/** What `break` and `continue` can name. */
interface Target {
  label?: string | undefined;
  kind: AnyNode["type"];
  left: State;
  repeated: State;
}

/** The web of each use of a function's own variables, and of each assignment that is used. */
export function websOf(code: FunctionDeclaration): Map<AnyNode, Web> {
  const uses = trace(code);
  const reached = new Map<Value, string>();
  for (const [{ node }, used] of uses) {
    for (const waiting = [used]; waiting.length > 0;) {
      const value = waiting.pop() as Value;
      if (root(value) !== root(used)) root(value).joined = root(used);
      if (!reached.has(value)) waiting.push(...value.sources.filter((source) => source !== undefined));
      reached.set(value, node.name);
    }
  }
  const [byRoot, webs] = [new Map<Value, Web>(), new Map<AnyNode, Web>()];
  for (const [value, name] of reached) {
    const web = byRoot.get(root(value)) ?? { name, assignments: [], uses: [] };
    byRoot.set(root(value), web);
    if (value.initial) web.initial = value.initial;
    if (!value.assignment) continue;
    web.assignments.push(value.assignment);
    webs.set(value.assignment.node, web);
  }
  for (const [use, value] of uses) {
    const web = byRoot.get(root(value)) as Web;
    web.uses.push(use);
    webs.set(use.node, web);
  }
  return webs;
}

function root(value: Value): Value {
  return value.joined ? (value.joined = root(value.joined)) : value;
}

function meet(one: State, other: State): State {
  return Array.from({ length: Math.max(one.length, other.length) }, (_, place) => {
    const sources = [one[place], other[place]];
    return sources[0] && sources[1] && sources[0] !== sources[1] ? { sources } : (sources[0] ?? sources[1]);
  });
}

/** Follows every path through a function, and answers with the value that each use finds. */
function trace(code: FunctionDeclaration): Map<Occurrence<Identifier>, Value> {
  const declared = code.body.body.flatMap((node) => (node.type === "VariableDeclaration" ? node.declarations : []));
  const variables = [...code.params, ...declared.map(({ id }) => id)] as Identifier[];
  const places = new Map(variables.map(({ name }, place) => [name, place]));
  const [uses, targets] = [new Map<Occurrence<Identifier>, Value>(), [] as Target[]];
  let state: State = variables.map((_, place) => ({
    sources: [],
    initial: place < code.params.length ? "argument" : "zero",
  }));
  let weight = 1;

  function either(one: AnyNode, other?: AnyNode | null): void {
    const before = [...state];
    follow(one);
    const after = state;
    state = before;
    if (other) follow(other);
    state = meet(after, state);
  }

  function inside(kind: Target["kind"], label: string | undefined, body: (target: Target) => void): void {
    const target: Target = { kind, label, left: [], repeated: [] };
    targets.push(target);
    body(target);
    targets.pop();
    state = meet(state, target.left);
  }

  function loop(node: WhileStatement, label?: string): void {
    if (node.test.type !== "Literal" || !node.test.value) fail("a loop with a condition");
    inside(node.type, label, (target) => {
      const top = variables.map((_, place) => ({ sources: [state[place]] }));
      [state, weight] = [[...top], weight * TURNS];
      follow(node.body);
      meet(state, target.repeated).forEach((value, place) => top[place]?.sources.push(value));
      [state, weight] = [[], weight / TURNS];
    });
  }

  function choose({ type, discriminant, cases }: SwitchStatement): void {
    follow(discriminant);
    inside(type, undefined, () => {
      const chosen = state;
      for (const { consequent } of cases) {
        state = meet(state, chosen);
        consequent.forEach(follow);
      }
      if (cases.every(({ test }) => test)) state = meet(state, chosen);
    });
  }

  function jump(way: "left" | "repeated", name: string | undefined): void {
    const isMeant = ({ kind, label }: Target) =>
      name ? label === name : kind === "WhileStatement" || (kind === "SwitchStatement" && way === "left");
    const target = targets.filter(isMeant).pop() ?? fail("a jump to nowhere");
    [target[way], state] = [meet(target[way], state), []];
  }

  const placeOf = (node: AnyNode) => (node.type === "Identifier" ? places.get(node.name) : undefined);

  function follow(node: AnyNode): void {
    const place = placeOf(node.type === "AssignmentExpression" ? node.left : node);
    if (node.type === "Identifier") {
      if (place !== undefined) uses.set({ node, weight }, state[place] ?? { sources: [] });
    } else if (node.type === "AssignmentExpression" && place !== undefined) {
      if (node.operator !== "=") fail(`the operator ${node.operator}`);
      follow(node.right);
      state[place] = { sources: [], assignment: { node, weight } };
    } else if (node.type === "IfStatement" || node.type === "ConditionalExpression") {
      follow(node.test);
      either(node.consequent, node.alternate);
    } else if (node.type === "LabeledStatement") {
      if (node.body.type === "WhileStatement") loop(node.body, node.label.name);
      else inside(node.type, node.label.name, () => follow(node.body));
    } else if (node.type === "WhileStatement") {
      loop(node);
    } else if (node.type === "SwitchStatement") {
      choose(node);
    } else if (node.type === "BreakStatement" || node.type === "ContinueStatement") {
      jump(node.type === "BreakStatement" ? "left" : "repeated", node.label?.name);
    } else if (node.type !== "VariableDeclaration") {
      if (!STRAIGHT.test(node.type)) fail(`a ${node.type}`);
      childrenOf(node).forEach(follow);
      const isTrap = node.type === "CallExpression" && (node.callee as Identifier).name === "wasm2js_trap";
      if (isTrap || node.type === "ReturnStatement") state = [];
    }
  }

  follow(code.body);
  return uses;
}

/** What runs its parts in order. */
const STRAIGHT =
  /^(Literal|(Block|Expression|Return|Empty)Statement|(Assignment|Binary|Unary|Call|Member|Sequence)Expression)$/;
