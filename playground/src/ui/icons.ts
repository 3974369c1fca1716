import { type TemplateResult, html } from "lit-html";

/** SVG paths, 24 units square, to be stroked. */
export const ICONS = {
  again: "M5 12a7 7 0 1 0 2.5-5.4L4.5 9M4.5 4.5V9H9",
  arrow: "M5 12h14M13 6l6 6l-6 6",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  link: "M9.5 14.5l5-5M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1",
  minus: "M6 12h12",
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  plus: "M6 12h12M12 6v12",
  step: "M6 6v12l9-6zM19 6v12",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14",
};

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
