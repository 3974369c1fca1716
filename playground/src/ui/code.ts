import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";

/** Each group is named after its class in the style sheet. The last takes whatever is left. */
const TOKEN =
  /(?<comment>\/\/.*)|(?<string>"(?:\\.|[^"\\])*")|(?<keyword>\b(?:import|from|as|const|let|if|for|of|while)\b)|(?<number>\b(?:\d+|true|null)\b)|(?<call>\w+(?=\())|(?<plain>\w+|[^])/g;

/** TypeScript, in colour. */
export function listing(code: string): unknown {
  return guard([code], () => html`<pre tabindex="0"><code>${Array.from(code.matchAll(TOKEN), token)}</code></pre>`);
}

function token({ 0: text, groups = {} }: RegExpExecArray): unknown {
  return html`<span class=${Object.keys(groups).find((kind) => groups[kind])}>${text}</span>`;
}

/** A value as one would type it. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{ ${fields.map(([name, field]) => `${name}: ${literal(field)}`).join(", ")} }`;
}

/** A figure with at most two decimals. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
