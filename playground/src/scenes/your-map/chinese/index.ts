// The readers' English in Chinese. A message is put together from phrases, and is taken apart into the same.

import { CAUSES } from "./causes";
import { ENGINE, PARSERS } from "./others";
import { JOINTS, NOUNS, RULES } from "./parts";

/**
 * `{}` stands for a name, a number or another phrase, and is `$1`, `$2` and so on in the Chinese. They are tried in this
 * order: a joint before what it joins, and else the longest, which says most.
 */
export const PHRASES = Object.entries(JOINTS).concat(
  Object.entries({ ...CAUSES, ...ENGINE, ...PARSERS, ...RULES, ...NOUNS }).sort(([a], [b]) => b.length - a.length),
);

/** It never reaches past the colon between a place and its cause. */
const BLANK = "((?:(?!: ).)+?)";

const PATTERNS = PHRASES.map(([english, chinese]) => {
  const source = english.replace(/[$()*+.?[\\\]^|]/g, "\\$&").replaceAll("{}", BLANK);
  return { pattern: new RegExp(`^${source}$`, "s"), chinese };
});

/** What a message quotes is the user's, whatever it says. */
export const QUOTED = /"(?:[^"\\]|\\.)*"|`[^`]*`|'\\?.'/g;
const QUOTATION = /\0(\d+)\0/g;
const PROSE = /[a-z] |[^,] [a-z]/i;

export function inChinese(message: string): string {
  const quotations: string[] = [];
  const bare = message.replace(QUOTED, (quoted) => `\0${quotations.push(quoted) - 1}\0`);
  return asFarAsKnown(bare, new Map()).replace(QUOTATION, (_, index: string) => quotations[Number(index)] ?? "");
}

type Tried = Map<string, string | undefined>;

/** Places, and then a cause. One that has no phrase, such as a decompressor's, is cited. */
function asFarAsKnown(text: string, tried: Tried): string {
  const [, place = text, cause = ""] = /^(.+?): (.+)$/s.exec(text) ?? [];
  const [whole, where] = [translated(text, tried), translated(place, tried)];
  return whole ?? (where === undefined ? `内容有误（原文：${text}）` : `${where}：${asFarAsKnown(cause, tried)}`);
}

function translated(text: string, tried: Tried): string | undefined {
  if (!tried.has(text)) tried.set(text, byPhrase(text, tried) ?? (PROSE.test(text) ? undefined : text));
  return tried.get(text);
}

function byPhrase(text: string, tried: Tried): string | undefined {
  for (const { pattern, chinese } of PATTERNS) {
    const [isMatch, ...english] = pattern.exec(text) ?? [];
    const parts = english.map((part) => translated(part, tried));
    if (isMatch && !parts.includes(undefined)) {
      return chinese.replace(/\$(\d)/g, (_, number: string) => parts[Number(number) - 1] ?? "");
    }
  }
  return undefined;
}
