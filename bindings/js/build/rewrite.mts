// Two changes to a module, in Binaryen's text, that Binaryen has no pass for.

/**
 * Makes a trap of each function that never returns. These are Rust's panics, which end in one anyway, after they have
 * written a message that nobody can read.
 */
export function withoutPanics(text: string): string {
  return text.replace(/^( \(func .*\n)((?: {2}.*\n)*)/gm, (whole, head: string, body: string) =>
    body.endsWith("\n  (unreachable)\n") && !body.includes("(return") ? `${head}  (unreachable)\n` : whole,
  );
}

/**
 * Turns each saturating conversion of a float into a call. Binaryen's own lowering is for C, where what lies out of
 * range is undefined; Rust's `as` gives the nearest integer that there is, and the engine relies on that.
 */
export function withoutSaturation(text: string): string {
  const helpers = new Set<string>();
  const calls = text.replace(/^( *)\(i(32|64)\.trunc_sat_(f32|f64)_([su])$/gm, (_, ...parts: string[]) => {
    const [indent = "", bits = "", float = "", sign = ""] = parts;
    const name = `$saturate_i${bits}_${float}_${sign}`;
    helpers.add(saturating(name, BigInt(bits), float, sign));
    return `${indent}(call ${name}`;
  });
  return `${calls.trimEnd().slice(0, -1)}${[...helpers].join("\n")})`;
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
