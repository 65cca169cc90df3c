import type { Effect, NodeId } from '../../file/model/effect.js';
import type { Cost, GameEvent, Unmet } from '../../file/model/event.js';
import type { Option, Topic } from '../../file/model/question.js';

export type Operator =
  '+' | '-' | '*' | '/' | '%' | 'min' | 'max' | '==' | '!=' | '<' | '<=' | 'and' | 'or' | '<<' | '>>' | '&' | '|' | '^';

/** Bounds that a value is known to keep. They let needless clamps and tests fold away. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

interface Part extends Range {
  /** The same number, as a playout can find it sooner. */
  readonly shortcut?: Value;
}

/** One word of the state. A slot is never reached through a cell, so emitted code may keep it in a variable. */
export type Slot = Part & { readonly op: 'slot'; readonly at: number };
/** One that is `aside` is no word of the state, but of an array that a playout keeps for its shortcuts. */
export type Cell = Part & { readonly op: 'cell'; readonly base: number; readonly index: Value; readonly aside?: true };

/** A whole number, computed without side effects. A condition is 0 or 1. */
export type Value =
  | Slot
  | Cell
  | (Part &
      (
        | { readonly op: 'constant' }
        | { readonly op: 'table'; readonly index: Value }
        | { readonly op: 'not' | 'abs' | 'highestBit'; readonly operand: Value }
        | { readonly op: 'binary'; readonly operator: Operator; readonly left: Value; readonly right: Value }
        | { readonly op: 'select'; readonly test: Value; readonly then: Value; readonly else: Value }
        /** A search in one of the table's sorted lists: see `seek`. */
        | {
            readonly op: 'seek';
            readonly list: number;
            readonly from: Value;
            readonly steps: Value;
            readonly wraps: boolean;
            readonly otherwise: number;
          }
      ));

/** Reads the game as it stands, to word an event, a question or an error. */
export interface Reader {
  number(value: Value): number;
  /** The same game, were this number in that slot: to word an option that has not been taken. */
  supposing(slot: Slot, number: number): Reader;
  /** The name of the player whose seat, from 0, this value is. */
  name(seat: Value): string;
  /**
   * The effect of each sort that ran last. Effects of one sort share their code, so each leaves its node here for the
   * event that follows. No rule needs that, so it is no part of the state, and holds only for a reader of one game.
   */
  readonly latest: Record<'roll' | 'move' | 'again', NodeId>;
  /** In the same way, what has stood in the way of this turn's moves: see compile/reasons.ts. */
  readonly notes: {
    readonly bans: Record<'barrier' | 'refuse', Set<number>>;
    unmet: Unmet[];
    /** Whether the card that is being drawn is the round's own again. */
    isRepeated?: boolean;
    refused: (GameEvent & { readonly type: 'refused' }) | undefined;
  };
}

/** Waits for an answer, and stores its index. An answer whose weight is 0 is not on offer. */
export interface Ask {
  readonly op: 'ask';
  readonly kind: Topic['kind'];
  /** The seat, from 0, that throws, draws or chooses. It need not be the mover's: read it with `Machine.deciderOf`. */
  readonly decider: Value;
  readonly into: Slot;
  readonly weights: readonly Value[];
  readonly total: Value;
  /** The first `total` answers have the weight 1, and the rest 0. */
  readonly even?: true;
  /** The `choose` that asks, if one does. */
  readonly node?: NodeId | undefined;
  readonly topic: (read: Reader) => Topic;
  readonly answer: (index: number, read: Reader) => Omit<Option, 'weight'>;
  readonly price?: (index: number, read: Reader) => readonly Cost[];
}

export interface Store {
  readonly op: 'store';
  readonly target: Slot | Cell;
  readonly value: Value;
}

/** Tells an event, where anybody listens. It changes nothing, so a playout leaves it out. */
export interface Tell {
  readonly op: 'tell';
  readonly event: (read: Reader) => GameEvent | undefined;
  /** It only notes a reason, which a later event may give. */
  readonly isReason?: true;
  /** In a marked program: the effect whose code follows. */
  readonly effect?: Effect;
}

/** Adds to the tally, which lies outside the state. */
export interface Count {
  readonly op: 'count';
  readonly index: Value;
}

/** Stops the game with an error. The message may read only `Memory.trail`. */
export interface Fail {
  readonly op: 'fail';
  readonly message: (read: Reader) => string;
}

/** Names a block, for a `leave` or `restart` inside it. */
export type Label = symbol;

export type Instruction =
  | Store
  | Ask
  | Tell
  | Count
  | Fail
  | { readonly op: 'if'; readonly test: Value; readonly then: Code; readonly else: Code }
  /** `value` is always the index of a case. */
  | { readonly op: 'switch'; readonly value: Value; readonly cases: readonly Code[] }
  /** A playout first tries `shortcut`, which leaves the block if it has done the body's work. */
  | { readonly op: 'block'; readonly label: Label; readonly body: Code; readonly shortcut?: Code }
  | { readonly op: 'leave'; readonly label: Label }
  | { readonly op: 'restart'; readonly label: Label }
  /** Ends the turn of a game that is over. */
  | { readonly op: 'stop' }
  | { readonly op: 'call'; readonly routine: Routine };

export type Code = readonly Instruction[];

/** Nothing recurses, so one fixed slot holds the place to return to. */
export interface Routine {
  readonly returnTo: Slot;
  body: Code;
}

/** The code written inside an instruction. It does not follow calls. */
export function codeWithin(instruction: Instruction): readonly Code[] {
  switch (instruction.op) {
    case 'if':
      return [instruction.then, instruction.else];
    case 'switch':
      return instruction.cases;
    case 'block':
      return [instruction.body];
    default:
      return [];
  }
}

/** Every instruction of this code at any depth, without following calls. */
export function instructionsIn(code: Code): Instruction[] {
  const found = [...code];
  for (const instruction of found)
    for (const inner of codeWithin(instruction)) for (const each of inner) found.push(each);
  return found;
}
