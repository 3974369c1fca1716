import { type TemplateResult, html } from "lit-html";
import { sameCell } from "../../stage/geometry";
import { iconButton } from "../../ui/controls";
import { ICONS } from "../../ui/icons";
import type { Game } from "./game";
import { words } from "./words";

type Side = keyof typeof words.ways;

/** The map's arrow buttons again, at a finger's size. Each points as its step does on the screen. */
export function pad(game: Game): TemplateResult {
  const { grid, tiles, hero, range } = game;
  const paid = hero.walking ? [] : hero.openSteps().filter(({ cell }) => range.some((it) => sameCell(it, cell)));
  const ways = (grid.sides() as Side[]).map((way) => ({ way, angle: tiles.angleOf(way) }));
  const arrows = ways
    .sort((a, b) => Math.cos(a.angle) - Math.cos(b.angle) || a.angle - b.angle)
    .map(({ way, angle }) => {
      const cell = paid.find(({ direction }) => direction === way)?.cell;
      const button = iconButton(words.ways[way], ICONS.arrow, () => cell && game.tap(cell), !cell);
      return html`<div style="--angle: ${angle}rad">${button}</div>`;
    });
  return html`<div class="pad" role="group" aria-label=${words.step}>${arrows}</div>`;
}
