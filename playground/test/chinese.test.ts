// The readers' messages in Chinese.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readMap } from "tileway/formats";
import { expect, test } from "vitest";
import { withoutAdvice } from "../src/scenes/your-map/advice";
import { PHRASES, QUOTED, inChinese } from "../src/scenes/your-map/chinese";

const ROOT = join(import.meta.dirname, "../..");
const READERS = join(ROOT, "crates/tileway-formats/src");

/** The page never shows what these say: they are for other callers, or give advice on options. */
const UNSHOWN_FILES = /(scenario|engine_dumps|dialect|contents|id_list|error.message)\.rs$|^places\.rs$/;
const UNSHOWN = /^--|^version |^the fields are|this build does not read|^ at line|^\{found\}, expected/;
const RUST_TOKEN = /\/\/.*|'(?:\\.|[^'\\])'|r#"(.*?)"#|"((?:\\[^]|[^"\\])*)"/g;

/** The stretches of words in a file's texts, between what is filled in. */
function wordsOf(file: string): string[] {
  const [code = ""] = readFileSync(join(READERS, file), "utf8").split("#[cfg(test)]\nmod tests");
  return Array.from(code.matchAll(RUST_TOKEN), (match) => match[1] ?? match[2] ?? "")
    .filter((text) => !UNSHOWN.test(text))
    .map((text) => text.replace(/\\\n */g, "").replaceAll('\\"', '"'))
    .flatMap((text) => text.replace(QUOTED, "{}").split(/[{}]\S*|\d+$/))
    .filter((words) => /[a-z] | [a-z]/.test(words))
    .map((words) => words.replace(/^\W+|\W+$/g, ""));
}

test("all that the readers can say has a phrase", () => {
  const files = readdirSync(READERS, { recursive: true, encoding: "utf8" });
  const said = files.filter((file) => file.endsWith(".rs") && !UNSHOWN_FILES.test(file)).flatMap(wordsOf);
  const known = PHRASES.map(([english]) => english).join("\n");
  expect(said.length).toBeGreaterThan(200);
  expect(said.filter((words) => !known.includes(words))).toEqual([]);
});

test("a phrase is used for its own message, whatever shorter one fits too", () => {
  const filled = (text: string, blank: RegExp) => text.replace(blank, "7");
  for (const [english, chinese] of PHRASES) {
    expect.soft(inChinese(filled(english, /\{\}/g))).toBe(filled(chinese, /\$\d/g));
  }
});

function saidOf(name: string, text: string): string[] {
  try {
    const { grid, format, rule, notes } = readMap(name, text);
    grid.dispose();
    return [format, ...(rule ? [rule] : []), ...notes];
  } catch (error) {
    return [withoutAdvice((error as Error).message).slice(`${name}: `.length)];
  }
}

test.each([
  "harbour.tmx",
  "isles.tmx",
  "ldtk/keep.ldtk",
  "cocos/assets/yard.scene",
  "tactics/MapData.json",
  "yard.map",
])("whatever is said of %s with a word or a number spoilt is in Chinese", (name) => {
  const text = readFileSync(join(ROOT, "examples", name), "utf8");
  const spoilt = Array.from(text.matchAll(/\w+/g)).flatMap(({ index, 0: word }) =>
    ["", "-1", "x", "1e99"].map((other) => text.slice(0, index) + other + text.slice(index + word.length)),
  );
  const messages = [...new Set(spoilt.flatMap((text) => saidOf(name, text)))];
  expect(messages.length).toBeGreaterThan(5);
  expect(messages.filter((message) => inChinese(message).includes("原文"))).toEqual([]);
});

test.each([
  ["line 2, column 5: expected value", "第 2 行第 5 列：此处应有一个值"],
  ['layer "a": tile 2 at 1,0: "x" is not true or false', '图层 "a"：位于 1,0 的图块 2："x" 不是布尔值 true 或 false'],
  [
    'everything on the layers "a", "b", and the tiles 3,17-18; read without the missing "c"',
    '图层 "a", "b" 上的一切，以及图块 3,17-18；未使用缺少的 "c"',
  ],
])("a blank takes no more than its own part of: %s", (english, chinese) => {
  expect(inChinese(english)).toBe(chinese);
});

test("names stay as they are, and an unknown cause is cited", () => {
  expect(inChinese('layer "line 3: it has no data": it has no data')).toBe('图层 "line 3: it has no data"：没有数据');
  expect(inChinese('layer "$1": its compressed data is damaged: corrupt deflate stream')).toBe(
    '图层 "$1"：压缩数据已损坏：内容有误（原文：corrupt deflate stream）',
  );
});
