// Binaryen's text as a tree. Its API can build an expression, but has no way to visit or replace one.

/** What a pair of brackets holds, such as `["i32.const", "1"]`. */
export type Form = (string | Form)[];

/** A string, a comment, a bracket or a word. */
const TOKEN = /\$?"[^"\\]*(?:\\.[^"\\]*)*"|;;.*|\(;[^]*?;\)|[()]|[^\s()]+/g;

/** Reads a module. `noteField` is given the text of each of its functions, globals and so on. */
export function parse(text: string, noteField?: (field: Form, source: string) => void): Form {
  const outside: Form = [];
  const open: [parent: Form, start: number][] = [];
  let form = outside;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "(") {
      open.push([form, index]);
      form = [];
    } else if (token === ")") {
      const [parent, start] = open.pop() ?? fail("a bracket too many");
      if (open.length === 1) noteField?.(form, text.slice(start, index + 1));
      parent.push(form);
      form = parent;
    } else if (!token.startsWith(";;") && !token.startsWith("(;")) {
      form.push(token);
    }
  }
  const [module] = outside;
  return open.length === 0 && outside.length === 1 && is(module, "module") ? module : fail("no single, whole module");
}

export function print(part: string | Form): string {
  return typeof part === "string" ? part : `(${part.map(print).join(" ")})`;
}

export function is(part: string | Form | undefined, ...heads: string[]): part is Form & [string] {
  return Array.isArray(part) && heads.includes(part[0] as string);
}

export function functions(module: Form): Form[] {
  return module.filter((field) => is(field, "func"));
}

/** A form and all that it holds, outermost first. */
export function within(form: Form, found: Form[] = []): Form[] {
  found.push(form);
  for (const part of form) if (Array.isArray(part)) within(part, found);
  return found;
}

/** A rewrite that finds nothing would leave a library that works, but is larger or slower. So it stops the build. */
export function fail(what: string): never {
  throw new Error(`the toolchain's output has changed: it has ${what}`);
}
