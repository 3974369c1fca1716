import { type TemplateResult, html } from "lit-html";
import { FIGURES } from "../../art/heroes";
import { picture } from "../../art/sprite";
import { button, figures, legend, row, slider, tickBox } from "../../ui/controls";
import { ICONS } from "../../ui/icons";
import { DOG_FIGURE } from "./art";
import type { Game } from "./game";
import { DOOR_NAMES, type Door } from "./level";
import { GUARDS, VILLAGERS } from "./state";
import { words } from "./words";

export function panel(game: Game): TemplateResult {
  const { grid, folk, meter, paused } = game;
  const [label, icon] = paused ? [words.play, ICONS.play] : [words.pause, ICONS.pause];
  const door = (name: Door) => tickBox(words.shut[name], game.isShut(name), (shut) => game.setShut(name, shut));
  return html`
    ${figures(
      [words.walking, grid.walking],
      [words.cost, meter.mean === undefined ? "…" : `${meter.mean.toFixed(2)} ms`],
      [words.arrivals, game.arrivals],
    )}
    ${row(
      button(words.selectAll, () => (game.selected = GUARDS), { primary: true }),
      button(label, () => (game.paused = !paused), { icon }),
    )}
    ${slider(words.villagers, VILLAGERS, folk.count, (count) => folk.resize(count))} ${row(...DOOR_NAMES.map(door))}
    ${legend([picture(FIGURES.knight.front, 48, 22), words.guard], [picture(DOG_FIGURE.side, 44, 13), words.dog])}
  `;
}
