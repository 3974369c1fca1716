// Binaryen's text, in which a space of indent is a level of nesting.

/** A function, without the line that closes it. */
export const FUNCTION = /^ \(func .*\n(?: {2}.*\n)*/gm;
