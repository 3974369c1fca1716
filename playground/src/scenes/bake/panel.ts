import { type TemplateResult, html, nothing } from "lit-html";
import { button, choice, figures, iconButton, row, slider } from "../../ui/controls";
import { ICONS } from "../../ui/icons";
import { blockedCells } from "./draw";
import type { Game } from "./game";
import { CELLS, HEIGHTS, type Pose, WIDTHS } from "./state";
import { words } from "./words";

export function panel(game: Game): TemplateResult {
  const { grid, tiles, measures, patrol } = game;
  const add = (kind: Pose["kind"]) =>
    button(words.kinds[kind], () => game.add(kind), { icon: ICONS.plus, disabled: game.isFull });
  const remove = iconButton(words.remove, ICONS.trash, () => game.removeSelected(), !game.selected);
  const setMode = (mode: "auto" | "manual") => game.resize({ cell: mode === "auto" ? undefined : tiles.size });
  return html`
    ${row(add("crate"), add("boulder"), add("wall"), remove)}
    ${figures(
      [words.cellSize, tiles.size],
      [words.grid, `${grid.width}×${grid.height}`],
      [words.blocked, blockedCells(grid).length],
      [words.replans, patrol.replans],
    )}
    <div class="fields">
      ${slider(words.width, WIDTHS, measures.width, (width) => game.resize({ width }))}
      ${slider(words.height, HEIGHTS, measures.height, (height) => game.resize({ height }))}
      ${choice(words.cells, words.modes, measures.cell ? "manual" : "auto", setMode)}
      ${measures.cell ? slider(words.size, CELLS, measures.cell, (cell) => game.resize({ cell })) : nothing}
    </div>
  `;
}
