// The load that is timed on the real engine: 200 agents on errands among 500 obstacles, of which five move.

import { BoxCollider2D, Size } from "cc";
import type { Cell } from "tileway";
import { TilewayOverlay } from "../components/TilewayOverlay";
import { Lot, add } from "./set";
import type { Host } from "./set";

const [COLUMNS, ROWS] = [80, 60];

/** Answers with a function that plays so many frames of it. */
export function crowd(host: Host, hasOverlay: boolean): (frames: number) => void {
  const lot = new Lot(host, [], host.scene(), COLUMNS, ROWS);
  let seed = 1;
  const random = (end: number) => (seed = (seed * 48271) % 0x7fffffff) % end;
  const pick = (): Cell => [random(COLUMNS), random(ROWS)];
  const crates = Array.from({ length: 500 }, (_, index) =>
    index % 2 ? lot.crate(pick()) : add(lot.node("rock", pick()), BoxCollider2D, { size: new Size(30, 30) }).node,
  );
  lot.map.refresh();
  for (let index = 0; index < 200; index++) {
    const agent = lot.agent("villager", pick());
    const send = (): void => {
      for (let tries = 0; tries < 5 && agent.go(pick()) !== "accepted";) tries++;
    };
    for (const end of ["arrived", "blocked"]) agent.node.on(end, send);
    send();
  }
  if (hasOverlay) add(lot.map.node, TilewayOverlay);

  return (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      for (const crate of crates.slice(0, 5)) crate.setPosition(crate.position.x + 1, crate.position.y);
      host.frames(1);
    }
  };
}
