// Small modules of WebAssembly, for the tests of the build.

import binaryen from "binaryen";

export function start(text: string): unknown {
  return new WebAssembly.Instance(new WebAssembly.Module(binaryen.parseText(text).emitBinary().slice())).exports;
}

/** Whole numbers below a limit, the same for each seed. */
function chances(seed: number): (limit: number) => number {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

/**
 * A random function of two numbers and an address, which must be a multiple of 8 from 20,000 to 40,000. It has the
 * loops, branches and kinds of address that compilers write, and stays inside the first page of memory.
 */
export function randomFunction(name: string, seed: number): string {
  const below = chances(seed);
  const pick = <T,>(...choices: T[]) => choices[below(choices.length)] as T;
  const constant = (value: number) => `(i32.const ${value})`;
  const apply = (operator: string, ...operands: string[]) => `(i32.${operator} ${operands.join(" ")})`;
  const [numbers, pointers] = [
    ["$a", "$b", "$c", "$d"],
    ["$p", "$q", "$r"],
  ];
  const get = (names: string[]) => `(local.get ${pick(...names)})`;

  /** From -1 to 255. Shifted left, the last kind loses the bits that make it large. */
  const index = (depth: number): string =>
    pick(
      () => apply("and", number(depth), constant(pick(1, 7, 255))),
      () => apply("shr_u", number(depth), constant(24)),
      () => apply("sub", apply("and", number(depth), constant(15)), constant(1)),
      () => apply("rem_u", number(depth), constant(37)),
    )();
  const offset = (depth: number): string =>
    pick(
      () => apply("shl", index(depth), constant(3)),
      () => apply("mul", index(depth), constant(24)),
      () => apply("and", apply("shr_u", number(depth), constant(pick(5, 21))), constant(2040)),
      () => apply("shl", apply("add", index(depth), constant(2 ** 29 - 1)), constant(3)),
      () => constant(pick(8, -16, 64)),
    )();
  const address = (depth: number) =>
    pick(
      () => get(pointers),
      () => apply("add", get(pointers), offset(depth)),
    )();
  const place = (size: number, depth: number) => `offset=${size * below(4)} ${address(depth)}`;

  function number(depth: number): string {
    if (depth === 0) return pick(get(numbers), get(numbers), constant(pick(0, 1, -1, 3, 16384, 2 ** 31 - 1)));
    const inner = () => number(depth - 1);
    return pick(
      () => apply(pick("add", "sub", "mul", "and", "or", "xor", "shl", "shr_s", "shr_u"), inner(), inner()),
      () => apply(pick("add", "sub", "mul"), index(depth - 1), pick(index, number)(depth - 1)),
      () => apply(pick("lt_u", "ge_u", "lt_s", "eq"), inner(), pick(index, number)(depth - 1)),
      () => apply(pick("div_u", "rem_u"), pick(index, number)(depth - 1), apply("or", inner(), constant(1))),
      () =>
        apply(
          ...pick<[string, string]>(
            ["load", place(4, depth - 1)],
            ["load16_u", place(2, depth - 1)],
            ["load8_s", place(1, depth - 1)],
          ),
        ),
      () => `(select ${inner()} ${inner()} ${inner()})`,
    )();
  }

  function statements(depth: number, exits: string[]): string {
    const pointer = pick(...pointers);
    const simple = [
      () => `(local.set ${pick(...numbers)} ${pick(index, number)(2)})`,
      () => `(local.set ${pointer} ${apply("add", "(local.get $base)", offset(1))})`,
      () => `(local.set ${pointer} ${apply("add", get([pointer]), constant(pick(8, -8)))})`,
      () =>
        apply(
          ...pick<[string, string]>(["store", place(4, 1)], ["store16", place(2, 1)], ["store8", place(1, 1)]),
          number(2),
        ),
      () => apply("store", place(4, 1), pick(get(numbers), get(numbers), get(pointers))),
      () => `(br_if ${pick(...exits)} ${number(1)})`,
    ];
    const [label, turns] = [`$out${depth}`, `$turns${depth}`];
    const inner = () => statements(depth - 1, [...exits, label]);
    const more = `(local.tee ${turns} ${apply("sub", get([turns]), constant(1))})`;
    const nested = [
      () => `(block ${label} (if ${number(1)} (then ${inner()}) (else ${inner()})))`,
      () => `(local.set ${turns} (i32.const 3)) (block ${label} (loop $again ${inner()} (br_if $again ${more})))`,
      () =>
        `(block ${label} (block $two (block $one (br_table $one $two ${label} ${index(0)})) ${inner()}) ${inner()})`,
    ];
    return Array.from({ length: 2 + below(4) }, () => pick(...simple, ...(depth > 0 ? nested : []))()).join("\n");
  }

  const locals = ["$c", "$d", "$turns1", "$turns2", "$turns3", ...pointers].map((local) => `(local ${local} i32)`);
  const opening = pointers.map((pointer) => `(local.set ${pointer} (local.get $base))`);
  return `(func (export "${name}") (param $a i32) (param $b i32) (param $base i32) (result i32) ${locals.join("")}
    ${opening.join("")} (block $end ${statements(3, ["$end"])}) ${number(2)})`;
}
