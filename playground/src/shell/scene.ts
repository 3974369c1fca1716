import type { TemplateResult } from "lit-html";
import type { Cell, Grid } from "tileway";
import type { Play } from "../stage/play";

/** One of the playground's games. Each frame draws it afresh, panel and all, from its present state. */
export interface Scene extends Play {
  readonly grid: Grid;
  /** Lets time pass, and answers whether anything is moving. */
  tick?(seconds: number): boolean;
  /** Its controls and figures. */
  panel(hover: Cell | undefined): TemplateResult;
  /** The TypeScript that does what is on screen, given `grid`. */
  code(): string;
  /** The requests for `tileway batch` that ask what is on screen. */
  requests(): object[];
  /** What a link must hold, as JSON, for `open` to make this scene again. */
  save(): object;
  /** Without it, Undo opens the scene afresh from what `save` gave before the last gesture that changed that. */
  readonly undo?: Undoable;
  /** Whether an order is still being carried out. Undo does not stop halfway through one. */
  isBusy?(): boolean;
  /** Takes the files that were dropped on the page. */
  drop?(transfer: DataTransfer): Promise<void>;
}

/** Work that is taken back in place, as with a snapshot of the grid. */
export interface Undoable {
  /** Differs whenever there is something to take back. */
  key(): string;
  /** Keeps the present, and answers with what brings it back. */
  keep(): () => void;
}

/** Tells the player something: for a few seconds, until the next gesture, and only while it `holds`. */
export type Say = (message: string, holds?: () => boolean) => void;

export interface SceneKind {
  /** Its name in links. */
  readonly id: string;
  readonly words: { readonly title: string; readonly intro: string };
  /** An SVG path, 24 units square. */
  readonly icon: string;
  /** Whether a drop of files, in any scene, leads here. */
  readonly takesFiles?: boolean;
  /** Makes the scene from what `save` gave, or a new one from `{}`. It throws if the state makes no sense. */
  open(state: unknown, say: Say): Scene;
}

export type SceneKinds = readonly [SceneKind, ...SceneKind[]];
