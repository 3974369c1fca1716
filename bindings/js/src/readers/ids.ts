import { converted, list } from "../runtime/codec";
import { mismatch } from "../runtime/error";
import { text } from "../runtime/scalars";

const id = converted(
  text,
  (raw) => raw,
  (value, name) => {
    if (typeof value === "string" || Number.isSafeInteger(value)) return String(value);
    throw mismatch(name, 'a whole number, or text such as "3,17-18"', value);
  },
);

/** @internal */
export const tileIds = converted(
  list(id),
  (raw) => raw,
  (value) => (typeof value === "string" ? [value] : value),
);
