import { type TemplateResult, html, nothing } from "lit-html";
import { picture } from "../../art/sprite";
import { button, choice, legend, swatch } from "../../ui/controls";
import { DIE_FACES, PAWNS, heat } from "./art";
import type { Game } from "./game";
import { WAYS, type Way } from "./state";
import { words } from "./words";

export function panel(game: Game): TemplateResult {
  const { move } = game;
  const asks = game.forks === "ask" || move?.roll.ways !== undefined;
  const go = button(words.go, () => game.go(), { primary: true, disabled: move !== undefined });
  const question = move?.fork ? words.whichWay(move.fork.stepsLeft) : words.noFork;
  return html`
    <div class="cards">${player(game, 0)}${latestRoll(game)}${player(game, 1)}</div>
    <div class="compass">${go}${asks ? WAYS.map((way) => wayButton(game, way)) : nothing}</div>
    ${asks ? html`<p class=${move?.fork ? "warning" : ""} aria-live="polite">${question}</p>` : nothing}
    ${choice(words.dice, words.counts, game.dice, (dice) => (game.dice = dice))}
    ${choice(words.forks, words.policies, game.forks, (forks) => (game.forks = forks))}
    ${legend([swatch(heat(0.1)), words.unlikely], [swatch(heat(1)), words.likely])}
  `;
}

/** It keeps its place between forks, so that nothing moves under a finger or loses the focus. */
function wayButton(game: Game, way: Way): TemplateResult {
  const isOpen = game.choices.some((choice) => choice.way === way);
  return html`<div style="grid-area: ${way}">
    ${button(words.ways[way], () => game.choose(way), { primary: isOpen, disabled: !isOpen })}
  </div>`;
}

function player({ turn }: Game, index: 0 | 1): TemplateResult {
  return html`<div class="card" aria-current=${index === turn}>
    ${picture(PAWNS[index], 52, 19)}<strong>${words.players[index]}</strong>
  </div>`;
}

function latestRoll({ latest }: Game): TemplateResult {
  const faces = latest?.roll.faces.map((face) => picture(DIE_FACES[face - 1] ?? [], 46));
  return html`<div class="card" role="group" aria-label=${words.rolled} aria-live="polite">
    <div class="dice">${faces ?? "?"}</div>
    <strong>${words.rolled} <b>${latest?.steps}</b></strong>
  </div>`;
}
