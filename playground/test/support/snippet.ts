import { join } from "node:path";
import { runInNewContext } from "node:vm";
import * as tileway from "tileway";
import * as formats from "tileway/formats";
import ts from "typescript";
import { expect } from "vitest";

const FILE = join(import.meta.dirname, "snippet-on-screen.ts");
const OPTIONS = { strict: true, module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2015, types: [] };

/**
 * Type-checks the code that a scene shows, and runs it on a map file. A line that ends in `// => value`
 * must give that value.
 */
export function runSnippet(code: string, bytes: Uint8Array, rules?: string): void {
  const given = `declare const bytes: Uint8Array, files: {}; declare global { const grid: import("tileway").Grid, rules: string }`;
  expect(typeErrors(`${code}\n${given}; export {}`)).toEqual([]);

  const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "expect($1).toEqual($2);");
  const { outputText } = ts.transpileModule(checked, {
    compilerOptions: { ...OPTIONS, module: ts.ModuleKind.CommonJS },
  });
  runInNewContext(`{ ${outputText} }`, {
    require: (name: string) => (name === "tileway" ? tileway : formats),
    files: {},
    exports: {},
    grid: code.includes("readMap") ? undefined : tileway.Grid.fromBytes(bytes),
    rules,
    bytes,
    expect,
  });
}

function typeErrors(source: string): string[] {
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (path) => (path === FILE ? source : ts.sys.readFile(path));
  const program = ts.createProgram([FILE], OPTIONS, host);
  const file = program.getSourceFile(FILE);
  const faults = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  return faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}
