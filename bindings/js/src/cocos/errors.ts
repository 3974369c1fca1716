/** @internal Visits every entry, and only then throws the first error. */
export function forEachDespiteErrors<Key, Value>(
  entries: ReadonlyMap<Key, Value>,
  visit: (value: Value, key: Key) => void,
): void {
  const errors: unknown[] = [];
  entries.forEach((value, key) => {
    try {
      visit(value, key);
    } catch (error) {
      errors.push(error);
    }
  });
  if (errors.length > 0) throw errors[0];
}
