// Lowerings to WebAssembly 1.0, in Binaryen's text, for which Binaryen has no fit pass. Whatever they miss
// fails the validation that follows them.

import { is, parse, print, within } from "./text.mjs";

/**
 * Turns each saturating conversion of a float into a call. Binaryen's own lowering is for C, where what lies out of
 * range is undefined; Rust's `as` gives the nearest integer that there is, and the engine relies on that.
 */
export function withoutSaturation(text: string): string {
  const [module, helpers] = [parse(text), new Set<string>()];
  for (const form of within(module)) {
    const helper = SATURATING.get(form[0] as string);
    if (!helper) continue;
    form.splice(0, 1, "call", helper.name);
    helpers.add(helper.code);
  }
  return print([...module, ...helpers]);
}

/** The function that stands in for each such instruction. */
const SATURATING = new Map<string, { name: string; code: string }>();
for (const bits of [32n, 64n]) {
  for (const float of ["f32", "f64"]) {
    for (const sign of ["s", "u"]) {
      const name = `$saturate_i${bits}_${float}_${sign}`;
      SATURATING.set(`i${bits}.trunc_sat_${float}_${sign}`, { name, code: saturating(name, bits, float, sign) });
    }
  }
}

function saturating(name: string, bits: bigint, float: string, sign: string): string {
  const int = `i${bits}`;
  const [least, beyond] = sign === "s" ? [-(2n ** (bits - 1n)), 2n ** (bits - 1n)] : [0n, 2n ** bits];
  return `(func ${name} (param $x ${float}) (result ${int})
    (if (${float}.ge (local.get $x) (${float}.const ${beyond})) (then (return (${int}.const ${beyond - 1n}))))
    (if (${float}.le (local.get $x) (${float}.const ${least})) (then (return (${int}.const ${least}))))
    (if (${float}.ne (local.get $x) (local.get $x)) (then (return (${int}.const 0))))
    (${int}.trunc_${float}_${sign} (local.get $x)))`;
}

/** Turns copies and fills of memory into calls. Binaryen's own go byte by byte, which took a third of a route's time. */
export function withoutBulkMemory(text: string): string {
  const module = parse(text);
  for (const form of within(module)) {
    if (is(form, "memory.copy")) form.splice(0, 1, "call", "$bulk_copy");
    if (is(form, "memory.fill")) form.splice(0, 1, "call", "$bulk_fill");
  }
  return print([...module, BULK]);
}

/** While `size` bytes are left: counts them off, and then runs `body`. */
const whileLeft = (size: number, body: string) => `
  (block $done (loop $more
    (br_if $done (i32.lt_u (local.get $left) (i32.const ${size})))
    (local.set $left (i32.sub (local.get $left) (i32.const ${size})))
    ${body}
    (br $more)))`;

const advance = (local: string, size: number) =>
  `(local.set ${local} (i32.add (local.get ${local}) (i32.const ${size})))`;

const forwards = (size: number, store: string, load: string, times = 1) => {
  const move = (_: unknown, turn: number) =>
    `(${store} offset=${turn * size} (local.get $to) (${load} offset=${turn * size} (local.get $from)))`;
  const all = size * times;
  return whileLeft(
    all,
    `${Array.from({ length: times }, move).join(" ")} ${advance("$to", all)} ${advance("$from", all)}`,
  );
};

const atEnd = (local: string) => `(i32.add (local.get ${local}) (local.get $left))`;

const backwards = (size: number, store: string, load: string) =>
  whileLeft(size, `(${store} ${atEnd("$to")} (${load} ${atEnd("$from")}))`);

const BULK = `
(func $bulk_copy (param $to i32) (param $from i32) (param $left i32)
  (if (i32.lt_u (i32.sub (local.get $to) (local.get $from)) (local.get $left))
    (then ${backwards(8, "i64.store", "i64.load")} ${backwards(1, "i32.store8", "i32.load8_u")})
    (else ${forwards(8, "i64.store", "i64.load", 4)}
      ${forwards(8, "i64.store", "i64.load")} ${forwards(1, "i32.store8", "i32.load8_u")})))
(func $bulk_fill (param $to i32) (param $byte i32) (param $left i32) (local $word i64)
  (local.set $word
    (i64.mul (i64.extend_i32_u (i32.and (local.get $byte) (i32.const 255))) (i64.const 0x0101010101010101)))
  ${whileLeft(32, [0, 8, 16, 24].map((by) => `(i64.store offset=${by} ${atEnd("$to")} (local.get $word))`).join(" "))}
  ${whileLeft(8, `(i64.store ${atEnd("$to")} (local.get $word))`)}
  ${whileLeft(1, `(i32.store8 ${atEnd("$to")} (local.get $byte))`)})`;
