// The readers write English, and advise on options. The page has buttons for those, and two languages.

import { bilingual } from "../../ui/language";
import { withoutAdvice } from "./advice";
import { inChinese } from "./chinese";

const current = bilingual({ say: (text: string) => text }, { say: inChinese });

/** What the readers say of a map, as the page says it. */
export function rephrased(text: string): string {
  return current.say(text);
}

/** The same for a refusal, which begins with the name of the file at fault. */
export function rephrasedRefusal(message: string): string {
  return withoutAdvice(message).replace(/(?<=: ).*/s, rephrased);
}
