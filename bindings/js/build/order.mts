// Gzip looks back only 32 KB, so functions that are alike compress better side by side.

import { fail, is, parse, print } from "./text.mjs";

/** How many lines in a row make a phrase. */
const PHRASE = 6;
/** About how many lines lie within gzip's reach. */
const REACH = 8000;

interface Entry {
  code: string;
  lines: number;
  phrases: Set<Phrase>;
  /** The worth of its phrases that are within reach. */
  familiar: number;
}

interface Phrase {
  users: Entry[];
  /** How many of the functions within reach use it. */
  near: number;
}

/** Puts next, each time, the function that has most in common with the latest ones. */
export function withLikeBesideLike(text: string): string {
  const sources: string[] = [];
  const module = parse(text, (field, source) => is(field, "func") && sources.push(source));
  const [waiting, near] = [new Set(read(sources)), [] as Entry[]];
  if (![...waiting].some(({ phrases }) => phrases.size > 0)) fail("no function with a line for each instruction");
  const share = ({ familiar, phrases }: Entry) => familiar / (phrases.size + 1);
  const ordered = module.map((field) => {
    if (!is(field, "func")) return field;
    const next = [...waiting].reduce((best, other) => (share(other) > share(best) ? other : best));
    waiting.delete(next);
    near.push(next);
    count(next, 1);
    while (near.reduce((sum, { lines }) => sum + lines, 0) > REACH + next.lines) count(near.shift() as Entry, -1);
    return next.code;
  });
  return print(ordered);
}

function read(functions: string[]): Entry[] {
  const known = new Map<string, Phrase>();
  return functions.map((code) => {
    // Labels are numbered afresh in each function, and every function ends alike.
    const lines = code
      .slice(0, -1)
      .replace(/\$(block|label)\d*/g, "")
      .split(/\n */);
    const entry: Entry = { code, lines: lines.length, phrases: new Set(), familiar: 0 };
    for (let first = 0; first + PHRASE <= lines.length; first++) {
      const words = lines.slice(first, first + PHRASE).join("");
      const phrase = known.get(words) ?? { users: [], near: 0 };
      known.set(words, phrase);
      entry.phrases.add(phrase);
    }
    entry.phrases.forEach(({ users }) => users.push(entry));
    return entry;
  });
}

/** Notes that a function has come within reach, or has left it. A phrase is worth more the rarer it is. */
function count({ phrases }: Entry, change: 1 | -1): void {
  for (const phrase of phrases) {
    const wasNear = phrase.near > 0;
    phrase.near += change;
    if (wasNear === phrase.near > 0) continue;
    for (const user of phrase.users) user.familiar += change / Math.sqrt(phrase.users.length);
  }
}
