const ADVICE: [from: RegExp, to: string][] = [
  [/\. (Name it with|Give the options of|Put that back|To read the map without it).*/s, "."],
  [/: .* makes no wall, which only .*/s, ": that choice makes no wall."],
  [/: `.* has no meaning for this /s, ": that choice has no meaning for this "],
  [/it needs a cost$/, "give it a cost in a rules.json"],
];

/** A refusal that names none of the readers' options. */
export function withoutAdvice(message: string): string {
  return ADVICE.reduce((said, [from, to]) => said.replace(from, to), message);
}
