import type { WatchNode } from "tileway";

/** A node's figures, to one decimal. Rounded one by one they would not add up, so `h` takes the difference. */
export function sumOf(node: WatchNode): Record<"g" | "h" | "f", string> {
  const [g, f] = [Math.round(node.g * 10) / 10, Math.round(node.f * 10) / 10];
  return { g: g.toFixed(1), h: (f - g).toFixed(1), f: f.toFixed(1) };
}
