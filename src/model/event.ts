import type { NodeId } from './effect.js';

/** One member for each of these types, so that `Extract<GameEvent, { type: 'snake' }>` finds it. */
type Each<Type extends string, Fields> = Type extends unknown ? { readonly type: Type } & Fields : never;

/** What happened to the player in `seat` (from 1). Texts have their `{…}` parts filled in. */
type PlayerEvent = { readonly seat: number } & (
  | { readonly type: 'turn'; readonly round: number }
  /** A turn was missed; `left` more are to be. */
  | { readonly type: 'missed'; readonly left: number | 'forever' }
  | { readonly type: 'rolled'; readonly faces: readonly number[]; readonly total: number }
  /**
   * `by` is the effect: `set` for a written position, `snake` or `ladder` for a plain jump. `steps` is what a `move` asked for.
   * `bounced`: it went back from the last square.
   */
  | {
      readonly type: 'moved';
      readonly by: 'move' | 'goto' | 'set' | 'snake' | 'ladder';
      readonly from: number;
      readonly to: number;
      readonly steps: number;
      readonly bounced: boolean;
    }
  | { readonly type: 'refused'; readonly rule: 'overshoot' | 'enter'; readonly square: number; readonly steps: number }
  | { readonly type: 'lapped' }
  | { readonly type: 'landed'; readonly square: number }
  /** The square is of this kind, whose points and effects follow. */
  | {
      readonly type: 'square';
      readonly node: NodeId;
      readonly kind: string;
      readonly square: number;
      readonly text?: string;
    }
  /** `met` is for an object that is never picked up. `text` comes with `took` and `met`. */
  | Each<
      'took' | 'left' | 'met',
      {
        readonly node: NodeId;
        readonly object: string;
        readonly square: number;
        readonly text?: string;
      }
    >
  /** The piece is at the start of one. Whether it follows it is told next. */
  | Each<'snake' | 'ladder', { readonly from: number; readonly to: number }>
  | { readonly type: 'removed'; readonly jump: 'snake' | 'ladder'; readonly from: number; readonly to: number }
  /** A stat of this player, or a shared value, is no longer what it was. */
  | {
      readonly type: 'changed';
      readonly id: string;
      readonly shared: boolean;
      readonly from: number;
      readonly to: number;
    }
  | Each<'gained' | 'spent', { readonly object: string; readonly count: number }>
  /** `turns` more are to be missed. */
  | { readonly type: 'skips'; readonly turns: number | 'forever' }
  | { readonly type: 'released' }
  /** The player is about to take another turn. */
  | { readonly type: 'again' }
  | { readonly type: 'reshuffled'; readonly deck: string }
  | {
      readonly type: 'drew';
      readonly node: NodeId;
      readonly deck: string;
      readonly card: string;
      readonly text?: string;
    }
  /** `asked` is false where only this option was open. */
  | {
      readonly type: 'chose';
      readonly node: NodeId;
      readonly option: string;
      readonly label: string;
      readonly asked: boolean;
    }
  | { readonly type: 'picked'; readonly opponent: number; readonly asked: boolean }
  | { readonly type: 'said'; readonly text: string }
  /** `rules.occupied`: the piece in `seat` was moved because it shared a square with the one in `other`. */
  | Each<
      'bumped' | 'swapped' | 'returned',
      {
        readonly other: number;
        readonly from: number;
        readonly to: number;
      }
    >
  | { readonly type: 'finished'; readonly place: number }
  | { readonly type: 'out' }
);

/**
 * Why a game ended as it did. Wins: first to finish, best by `highest` or `lowest`, or the only one not out.
 * Draws: a tie for best, the best had not finished (`mustFinish`), or nobody finished.
 */
export type Verdict = 'first' | 'best' | 'survivor' | 'tie' | 'bestNotFinished' | 'nobody';

export type GameEvent =
  | PlayerEvent
  /** `leader` is the seat of a best player who had not finished. */
  | { readonly type: 'over'; readonly winner: number | null; readonly verdict: Verdict; readonly leader?: number }
  /** The game was stopped at the limit on turns. */
  | { readonly type: 'unfinished' };
