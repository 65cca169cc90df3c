import type { NodeId } from './effect.js';

/** One member for each of these types, so that `Extract<GameEvent, { type: 'snake' }>` finds it. */
type Each<Type extends string, Fields> = Type extends unknown ? { readonly type: Type } & Fields : never;

/** Why a move had no way. `fork`: none of a fork's branches was open. `noPiece`: all are home, or cannot go back. */
export type Refusal =
  'overshoot' | 'enter' | 'own' | 'occupied' | 'blockade' | 'barrier' | 'refuse' | 'fork' | 'noPiece' | 'declined';

/** The rule of the file behind each. */
export const NODE_OF_REFUSAL: Readonly<Record<Refusal, NodeId>> = {
  overshoot: 'rules.overshoot',
  enter: 'rules.enter',
  own: 'rules.own',
  occupied: 'rules.occupied',
  blockade: 'rules.blockade',
  barrier: 'rules.barrier',
  refuse: 'rules.refuse',
  fork: 'links',
  noPiece: 'pieces',
  declined: 'rules.optional',
};

/** A walk of more steps than this is told as a leap, so that no event is large. */
export const LONGEST_PATH = 100;

export interface Path {
  /** Each square that the piece steps onto, in order, up to `to`. A leap, such as `goto` or a snake, has only that. */
  readonly path: readonly number[];
  /** The same as steps, in a game with routes. */
  readonly pathSteps?: readonly number[];
}

/** A piece of the player in `seat`, and any that are alike. */
export interface Piece {
  readonly seat: number;
  readonly step: number;
  readonly square: number;
}

/** The squares that a piece leaves and reaches. The rest is told only in a game with routes, links or several pieces. */
export interface Journey {
  readonly from: number;
  readonly to: number;
  readonly fromStep?: number;
  readonly toStep?: number;
  /** How many pieces go together. */
  readonly pieces?: number;
  /** Whether it ends on the end of its route. */
  readonly home?: boolean;
  /** Given where it brings enough pieces together for `rules.blockade`. */
  readonly blockade?: true;
}

/** So much of a stat, or for `spend` of an object, that an option takes from the player by this effect. */
export interface Cost {
  readonly by: 'pay' | 'spend' | 'add';
  readonly id: string;
  readonly count: number;
}

/** A condition that did not hold: that of an `if` or a `while` round a move, an option's `when`, or a `where`. */
export interface Unmet {
  /** That of the effect, or the option. */
  readonly node: NodeId;
  /** The place of the part that failed, where all of several must hold. */
  readonly part?: number;
  /** An option's label, and its price if the player has less than that. */
  readonly label?: string;
  readonly price?: readonly Cost[];
}

/** What happened to the player in `seat` (from 1). Texts have their `{…}` parts filled in. */
type PlayerEvent = { readonly seat: number } &
  /** `helper` is the seat that plays this turn for the mover. */
  (
    | { readonly type: 'turn'; readonly round: number; readonly helper?: number }
    /** A turn was missed; `left` more are to be. */
    | { readonly type: 'missed'; readonly left: number | 'forever' }
    | { readonly type: 'rolled'; readonly faces: readonly number[]; readonly total: number }
    /**
     * `by` is the effect: `set` for a written position, `snake` or `ladder` for a plain jump. `steps` is what a `move` asked for.
     * `bounced`: it went back from the last square.
     */
    | (Journey &
        Path & {
          readonly type: 'moved';
          readonly by: 'move' | 'goto' | 'set' | 'snake' | 'ladder';
          readonly steps: number;
          readonly bounced: boolean;
          /** The kept throw that it spends. */
          readonly amount?: number;
          /** The labels of the branches taken at forks. */
          readonly branches?: readonly string[];
          /** Their places in the file, such as `links.12.cave`. */
          readonly via?: readonly NodeId[];
        })
    /** Where ways fell to several rules, `rules` lists them all, and `rule` is the first. */
    | {
        readonly type: 'refused';
        readonly rule: Refusal;
        readonly rules?: readonly Refusal[];
        readonly square: number;
        readonly steps: number;
        /** Where that rule is an `or`: the places of the sides that took a way. */
        readonly bans?: { readonly barrier?: readonly number[]; readonly refuse?: readonly number[] };
        /** The kept amounts that are lost with it. */
        readonly kept?: readonly number[];
      }
    /** Why a turn made no move, or a landing left nothing to choose. */
    | { readonly type: 'unmet'; readonly conditions: readonly Unmet[] }
    /** `rules.use` has taken these ways from the move that follows: each `loses` a whole move, or only some amount. */
    | {
        readonly type: 'narrowed';
        readonly ways: readonly (Journey & { readonly amount: number; readonly loses: 'move' | 'amount' })[];
      }
    | { readonly type: 'kept'; readonly amount: number }
    /** The piece stepped onto a square of this kind, whose `pass` follows. */
    | { readonly type: 'passed'; readonly kind: string; readonly square: number }
    | { readonly type: 'lapped' }
    | { readonly type: 'landed'; readonly square: number }
    /** The square is of this kind, whose points and effects follow. */
    | {
        readonly type: 'square';
        readonly kind: string;
        readonly square: number;
        readonly text?: string;
      }
    /** `met` is for an object that is never picked up. `text` comes with `took` and `met`. */
    | Each<
        'took' | 'left' | 'met',
        {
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
    /** `amount` is what the player really lost, which leaves `left`. It went to the seat `to`, which now `has` so much, or to nobody. */
    | {
        readonly type: 'paid';
        readonly id: string;
        readonly amount: number;
        readonly left: number;
        readonly to: number | null;
        readonly has?: number;
      }
    /** A value of a square, such as its `owner`, is no longer what it was. */
    | {
        readonly type: 'squareChanged';
        readonly square: number;
        readonly id: string;
        readonly from: number;
        readonly to: number;
      }
    /** The piece has come to a square whose `details` have a text. */
    | { readonly type: 'detail'; readonly square: number; readonly text: string }
    | Each<'gained' | 'spent', { readonly object: string; readonly count: number }>
    /** `turns` more are to be missed. */
    | { readonly type: 'skips'; readonly turns: number | 'forever' }
    | { readonly type: 'released' }
    /** The player is about to take another turn. */
    | { readonly type: 'again' }
    | { readonly type: 'reshuffled'; readonly deck: string }
    | {
        readonly type: 'drew';
        readonly deck: string;
        readonly card: string;
        readonly text?: string;
        /** Under `perRound`: it has been drawn before in this round. */
        readonly isRepeated?: true;
      }
    /**
     * One card comes into the player's hand, or leaves it for the seat `to`. A gift is `received` when it arrives.
     * A view leaves `card` empty for those who may not see it.
     */
    | Each<'dealt' | 'received', { readonly deck: string; readonly card: string }>
    | { readonly type: 'gave'; readonly deck: string; readonly card: string; readonly to: number }
    | { readonly type: 'played'; readonly deck: string; readonly card: string; readonly text?: string }
    /** `asked` is false where the player had no card to play. */
    | { readonly type: 'playedNone'; readonly deck: string; readonly asked: boolean }
    | { readonly type: 'discarded'; readonly deck: string; readonly card: string; readonly asked: boolean }
    /** The hand of a player who is out goes to the pile, unseen. */
    | { readonly type: 'handedIn'; readonly deck: string; readonly count: number }
    /** The first event that shows a question's answer. */
    | {
        readonly type: 'answered';
        readonly deck: string;
        readonly card: string;
        readonly right: boolean;
        readonly answer: string;
        readonly alsoRight?: readonly string[];
        readonly explanation?: string;
      }
    /** `asked` is false where only this option was open. */
    | {
        readonly type: 'chose';
        readonly option: string;
        readonly label: string;
        readonly asked: boolean;
      }
    | { readonly type: 'picked'; readonly opponent: number; readonly asked: boolean }
    /** `square` is null where the player passed. */
    | { readonly type: 'pickedSquare'; readonly square: number | null; readonly asked: boolean }
    /** `number` is null where the player passed. `label` is the file's, if it has one. */
    | {
        readonly type: 'pickedNumber';
        readonly number: number | null;
        readonly label?: string;
        readonly asked: boolean;
      }
    /** `piece` is null where the player passed. */
    | { readonly type: 'pickedPiece'; readonly piece: Piece | null; readonly asked: boolean }
    | { readonly type: 'said'; readonly text: string }
    /** `rules.occupied`: the piece in `seat` was moved because it shared a square with the one in `other`. */
    | Each<'bumped' | 'swapped' | 'returned', Journey & { readonly other: number }>
    | { readonly type: 'finished'; readonly place: number }
    | { readonly type: 'out' }
  );

/**
 * Why a game ended as it did. Wins: first to finish, best by `highest` or `lowest`, or the only one not out.
 * Draws: a tie for best or several finishing in one round, the best had not finished (`mustFinish`), or nobody finished.
 */
export type Verdict = 'first' | 'best' | 'survivor' | 'tie' | 'bestNotFinished' | 'nobody';

/**
 * `node` is the place in the file that caused the event: an effect, a thing or a rule. Where the file leaves that to a
 * default or to a random board, it is the key under which it would be written.
 */
export type GameEvent = { readonly node: NodeId } & (
  | PlayerEvent
  /**
   * `leader` is the seat of a best player who had not finished. With teams, `winners` lists the winning team's seats.
   * `tied` lists the seats of those whom a `tie` is between.
   */
  | {
      readonly type: 'over';
      readonly winner: number | null;
      readonly winners?: readonly number[];
      readonly verdict: Verdict;
      readonly leader?: number;
      readonly tied?: readonly number[];
      /** Each number that decided it, by seat. Under `highest` or `lowest`, a player who is out has null. */
      readonly figures?: readonly (readonly (number | null)[])[];
    }
  /** A term with `show` has new values: by seat, or by square. Each is 0 until it is told. */
  | {
      readonly type: 'shown';
      readonly id: string;
      readonly of: 'players' | 'squares';
      readonly values: Readonly<Record<number, number>>;
    }
  /** The game was stopped at the limit on turns. */
  | { readonly type: 'unfinished' }
);
