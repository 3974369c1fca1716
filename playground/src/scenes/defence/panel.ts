import { type TemplateResult, html } from "lit-html";
import { picture } from "../../art/sprite";
import { button, figures, legend, tickBox } from "../../ui/controls";
import { ICONS } from "../../ui/icons";
import { CASTLE_ART, CROSS, GATE_ART } from "./art";
import type { Game } from "./game";
import { words } from "./words";

export function panel(game: Game): TemplateResult {
  const { crowd, paused } = game;
  const [label, icon] = paused ? [words.play, ICONS.play] : [words.pause, ICONS.pause];
  return html`
    ${figures(
      [words.creeps, crowd.creeps.length],
      [words.shortestWay, game.shortestWay.toFixed(1)],
      [words.arrivals, crowd.arrivals],
    )}
    ${button(label, () => (game.paused = !paused), { icon, primary: true })}
    ${tickBox(words.arrows, game.arrows, (arrows) => game.showArrows(arrows))}
    ${legend(
      [picture(GATE_ART, 48, 16), words.gate],
      [picture(CASTLE_ART, 60, 22), words.castle],
      [picture(CROSS, 30), words.seals],
    )}
  `;
}
