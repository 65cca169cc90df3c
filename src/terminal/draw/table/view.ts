import type { Setting } from '../../../prose/narration/setting.js';
import type { Piece } from '../pieces.js';
import type { Scene } from '../../../sitting/scene.js';

/** In columns and lines. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the table is waiting for, and from whom. Its texts are safe to print. */
export type Prompt = { readonly seat?: number | undefined } & (
  | { readonly kind: 'go'; readonly deed: string }
  | { readonly kind: 'typing'; readonly ask: string; readonly typed: string }
  | { readonly kind: 'wait'; readonly doing: string }
  | {
      readonly kind: 'menu';
      readonly ask: string;
      /** False where the options speak for themselves. */
      readonly isNeeded: boolean;
      readonly options: readonly string[];
      readonly selected: number;
      /** The number being typed. */
      readonly digits?: string;
    }
);

/** One turn in words: the part that the players have had time to read, and the rest. */
export interface Paragraph {
  readonly read: string;
  readonly unread: string;
  readonly isEnding: boolean;
  /** Whose turn it tells; of an ending, the winner. */
  readonly seat: number | null;
}

/** All that the screen shows at one moment. */
export interface TableView {
  readonly setting: Setting;
  readonly scene: Scene;
  readonly pieces: readonly Piece[];
  /** The last few turns, the newest last. */
  readonly paragraphs: readonly Paragraph[];
  readonly notices: readonly string[];
  readonly seed: number;
  readonly prompt?: Prompt;
}
