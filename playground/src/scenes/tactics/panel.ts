import { type TemplateResult, html } from "lit-html";
import { FIGURES } from "../../art/heroes";
import { HOLLOW_ARROW, SOLID_ARROW } from "../../art/marks";
import { picture } from "../../art/sprite";
import { button, choice, legend, swatch } from "../../ui/controls";
import { DANGER, SIGHTS, UNSEEN } from "./art";
import type { Game } from "./game";
import { TRAP, UPLAND } from "./ground";
import { FULL_STAMINA } from "./level";
import { pad } from "./pad";
import { NAMES, type Name } from "./state";
import { words } from "./words";

export function panel(game: Game): TemplateResult {
  return html`
    <div class="cards">${NAMES.map((name) => card(game, name))}</div>
    ${button(words.endTurn, () => game.endTurn(), { primary: true })} ${pad(game)}
    ${choice(words.layout, words.layouts, game.layout, (layout) => game.setLayout(layout))}
    ${legend(
      [swatch("#c2e29a"), words.inRange],
      [picture(SOLID_ARROW, 32), words.paid],
      [picture(HOLLOW_ARROW, 32), words.beyond],
      [picture(TRAP, 38), words.trap],
      [swatch(DANGER.stroke), words.danger],
      [picture(SIGHTS, 64), words.target],
      [swatch(UPLAND[0]), words.hill],
      [swatch(UNSEEN), words.fog],
    )}
  `;
}

function card(game: Game, name: Name): TemplateResult {
  const { stamina } = game.walkers[name];
  return html`<button class="card" aria-pressed=${name === game.selected} @click=${() => game.select(name)}>
    ${picture(FIGURES[name].front, 54, 22)}
    <span>${words.names[name]} <b>${stamina}</b></span>
    <progress aria-label=${words.stamina} max=${FULL_STAMINA} .value=${stamina}></progress>
  </button>`;
}
