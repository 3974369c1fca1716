import { type TemplateResult, html } from "lit-html";
import { picture } from "../../art/sprite";
import { button, choice, legend, row, swatch } from "../../ui/controls";
import { DIE_FACES, PAWNS, heat } from "./art";
import type { Game } from "./game";
import { words } from "./words";

export function panel(game: Game): TemplateResult {
  const names: Record<string, string> = words.ways;
  const ways = game.choices.map(({ way }) => button(names[way] ?? way, () => game.choose(way), { primary: true }));
  const go = button(words.go, () => game.go(), { primary: true, disabled: game.move !== undefined });
  return html`
    <div class="cards">${player(game, 0)}${latestRoll(game)}${player(game, 1)}</div>
    ${game.fork ? row(...ways) : row(go)} ${choice(words.dice, words.counts, game.dice, (dice) => (game.dice = dice))}
    ${choice(words.forks, words.policies, game.forks, (forks) => (game.forks = forks))}
    ${legend([swatch(heat(0.1)), words.unlikely], [swatch(heat(1)), words.likely])}
  `;
}

function player({ turn }: Game, index: 0 | 1): TemplateResult {
  return html`<div class="card" aria-current=${index === turn}>
    ${picture(PAWNS[index], 52, 19)}<strong>${words.players[index]}</strong>
  </div>`;
}

function latestRoll({ rolled }: Game): TemplateResult {
  const faces = rolled?.faces.map((face) => picture(DIE_FACES[face - 1] ?? [], 46));
  return html`<div class="card" role="group" aria-label=${words.rolled} aria-live="polite">
    <div class="dice">${faces ?? "?"}</div>
    <strong>${words.rolled} <b>${rolled?.steps}</b></strong>
  </div>`;
}
