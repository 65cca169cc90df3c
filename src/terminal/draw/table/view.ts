import type { Setting } from '../../../telling/prose/narration/setting.js';
import type { Moves } from './typed-move.js';
import type { Tally } from '../tally.js';
import type { Marks } from '../cell.js';
import type { Numbers } from '../numbers.js';
import type { Piece } from '../pieces.js';
import type { Paragraph } from '../../../table/story.js';
import type { Scene } from '../../../table/scene.js';

/** In columns and lines. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the table is waiting for, and from whom. `quiz` is the text of a quiz's question. All is safe to print. */
export type Prompt = {
  readonly seat?: number | undefined;
  readonly quiz?: string | undefined;
  /** A question for all has the screen to itself. */
  readonly isForAll?: boolean | undefined;
  /** Whose turn it is, where somebody else decides. */
  readonly mover?: number | undefined;
  /** In place of the usual hints at its keys. */
  readonly hints?: readonly string[];
} & (
  | { readonly kind: 'tally'; readonly tally: Tally; readonly ask: string }
  | { readonly kind: 'go'; readonly to: 'die' | 'card' | 'reveal' | 'curtain' }
  /** One square is shown in full. `digits` is the number being typed. */
  | { readonly kind: 'square'; readonly square: number; readonly digits: string }
  | { readonly kind: 'typing'; readonly ask: string; readonly typed: string }
  /** `doing` is given the player's name as it is drawn. */
  | {
      readonly kind: 'wait';
      readonly doing: (values: { readonly player: string }) => string;
      readonly isMoving?: boolean;
    }
  | {
      readonly kind: 'menu';
      readonly ask: string;
      /** False where the options speak for themselves. */
      readonly isNeeded: boolean;
      readonly options: readonly string[];
      /** -1 while none is. */
      readonly selected: number;
      /** For each option. */
      readonly marks?: readonly Marks[];
      /** The letters of a quiz's answers, and the right one once an answer is given. */
      readonly labels?: readonly string[];
      readonly right?: readonly number[];
      /** Each points at the option in its place. */
      readonly letters?: readonly string[];
      /** In a choice of number, which shows only the selected option. */
      readonly numbers?: Numbers | undefined;
      /** In a choice of card: the others in the hand; and in one to play, what each option does. */
      readonly notes?: readonly string[];
      readonly dimmed?: readonly string[];
      /** Where a move is typed as from and to. */
      readonly moves?: Moves | undefined;
      /** The number, or the move, being typed. */
      readonly digits?: string;
    }
);

export type Menu = Prompt & { readonly kind: 'menu' };

/** All that the screen shows at one moment. */
export interface TableView {
  readonly setting: Setting;
  readonly scene: Scene;
  readonly pieces: readonly Piece[];
  /** The last few turns, the newest last. */
  readonly paragraphs: readonly Paragraph[];
  readonly notices: readonly string[];
  /** Only a local table shows it. */
  readonly seed: number | undefined;
  readonly isWatched?: boolean;
  readonly canUndo?: boolean;
  /** The seat whose secret cards are on show. */
  readonly faceUp?: number | undefined;
  /** Whoever is asked has a key to look at theirs. */
  readonly hasCurtain?: boolean;
  /** In a room: its code where that may be shown, the hints at its keys, and whether this screen is a host's. */
  readonly room?: { readonly code: string; readonly hints: readonly string[]; readonly isHost: boolean } | undefined;
  readonly prompt?: Prompt;
  /** How often a question that is too long for the screen has been paged on. Until then, its selected answer shows. */
  readonly page?: number | undefined;
  /** Those of something in motion. */
  readonly marks?: Marks | undefined;
  /** The result is laid over the board. It counts the moments of falling confetti, and is 0 when there is none. */
  readonly celebration?: number | undefined;
}
