// The readers write English, and advise on options. The page has buttons for those, and two languages.

import { bilingual } from "../../ui/language";

type Phrases = [from: RegExp | string, to: string][];

const ADVICE: Phrases = [
  [/\. (Name it with|Give the options of|Put that back|To read the map without it)[^]*/g, "."],
  [/: [^]* makes no wall, which only [^]*/g, ": that choice makes no wall."],
  [/: `[^]* has no meaning for this /g, ": that choice has no meaning for this "],
  [/it needs a cost$/g, "give it a cost in a rules.json"],
];

/** In order: a sentence before the words that it holds. */
const CHINESE: Phrases = [
  ["nothing says what blocks.", "文件没有说明哪些是障碍。"],
  ["it can be read in ways that give different walls.", "它有几种读法，得到的墙各不相同。"],
  ["that choice makes no wall.", "这个选择不会产生任何墙。"],
  ["that choice has no meaning for this ", "这个选择不适用于此"],
  [/it needs the missing files? (.*), which may hold walls or costs\./g, "缺少文件 $1，其中可能有墙或代价。"],
  [/its property (.*) cannot be honoured, since /g, "无法支持属性 $1，原因："],
  [/this is (?:an? )?(.*), not a map that Tileway reads/g, "这是 $1，不是 Tileway 能读取的地图"],
  [/the file is larger than the limit of /g, "文件超过了上限 "],
  [/a (\.\w+) file does not begin with /g, "$1 文件不应这样开头："],
  ["the file is empty", "文件是空的"],
  ["the file ends too early", "文件不完整"],
  [/(<\w+>) has no /g, "$1 缺少 "],
  [/(?:this row|it) has (\d+) (?:cells|tiles), but the first row has (\d+)/g, "此行有 $1 格，而第一行有 $2 格"],
  ["is not a known terrain; give it a cost in a rules.json", "不是已知的地形，请在 rules.json 中给出它的代价"],
  ["it is empty, and could be a wall or ground", "此格为空，无法判断是墙还是地面"],
  [/the tile id (.*) is not a whole number/g, "图块编号 $1 不是整数"],
  ["it holds no numbers. A grid has no title or heading: take it out", "此行没有数字。请删去标题或表头"],
  [/its file (.*) is missing/g, "缺少它的文件 $1"],
  [/line (\d+)/g, "第 $1 行"],
  [/, column (\d+)/g, "第 $1 列"],

  [/the file (".*") was taken for (".*")/g, "文件 $1 被当作 $2"],
  [/read the level (.*), one of (\d+)/g, "共有 $2 个关卡，读取的是 $1"],
  [/the layers? (.*) may hold walls too, and did not count/g, "图层 $1 可能也有墙，但未计入"],
  [/marked tiles are walls on each of the layers? (.*)/g, "带标记的图块在图层 $1 上都算作墙"],

  [/everything on the layers? ((?:"[^"]*"(?:, (?="))?)+)/g, "图层 $1 上的一切"],
  [/everything off the layers? ((?:"[^"]*"(?:, (?="))?)+)/g, "图层 $1 之外的一切"],
  ["whatever is marked ", "带有标记 "],
  ["the objects called ", "对象 "],
  ["the tiles' collision shapes", "图块的碰撞形状"],
  ["the cells with no tile", "没有图块的格子"],
  ["the tiles ", "图块 "],
  ["the values priced as ", "代价为墙的值 "],
  ["the nodes of the group ", "节点分组 "],
  ["the colliders that are neither sensors nor on dynamic bodies", "既非传感器、也不在动态刚体上的碰撞体"],
  ["nothing blocks", "没有障碍"],
  ["; read without the missing ", "；未使用缺少的 "],
  [", in the level ", "，关卡 "],
  [/, within (and beyond )?/g, "，范围："],
  ["the design resolution", "设计分辨率"],
  ["the node ", "节点 "],
  [/\((\S+) pixels, (\S+) to a cell\)/g, "（$1 像素，每格 $2）"],
  [", and ", "，以及"],

  ["text map", "文本地图"],
  ["grid of numbers", "数字网格"],
  ["saved map", "已保存的地图"],
  [/(Tiled|MapData|Moving AI) map/g, "$1 地图"],
  ["Creator scene", "Creator 场景"],
  ["LDtk project", "LDtk 项目"],
  [/(PNG|JPEG|GIF) image/g, "$1 图片"],
];

const current = bilingual({ phrases: ADVICE }, { phrases: [...ADVICE, ...CHINESE] });

/** What the readers say, as the page says it. A phrase that is not known stays as it is. */
export function rephrased(text: string): string {
  return current.phrases.reduce((said, [from, to]) => said.replaceAll(from, to), text);
}
