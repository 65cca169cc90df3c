import type { Expression, Template, Writable } from './expression.js';

/** A node's path in the merged file, such as `squares.trap` or `turn.choose.walk`: unique, and stable under edits elsewhere. */
export type NodeId = string;

/** `count` equal dice. A range or a list of faces is one die; a list may repeat a face. */
export interface Dice {
  readonly count: number;
  readonly faces: readonly number[];
  /** One a face, where the file gives a map. The faces then differ, and rise. */
  readonly weights?: readonly number[];
  readonly modifier: number;
}

export interface Assignment {
  readonly target: Writable;
  readonly ofMover: boolean;
  readonly value: Expression;
}

export interface Amount {
  readonly object: string;
  readonly count: Expression;
}

export interface CardCount {
  readonly deck: string;
  readonly count: Expression;
}

/** A stat that is paid, or an action's argument. */
export interface NamedValue {
  readonly id: string;
  readonly value: Expression;
}

export interface OptionDefinition {
  readonly node: NodeId;
  readonly id: string;
  readonly label: Template;
  readonly when: Expression | undefined;
  readonly do: Effects;
}

/** Whose pieces are visited, as the mover sees them. */
export type Owners = 'own' | 'partners' | 'rivals' | 'all';

export type Effect = { readonly node: NodeId } & (
  | { readonly kind: 'roll'; readonly dice: Dice }
  /** With `where`, only the pieces that meet it may make the move. */
  | { readonly kind: 'move'; readonly steps: Expression; readonly where?: Expression }
  | { readonly kind: 'keep'; readonly amount: Expression }
  /** Written `move: kept`. */
  | { readonly kind: 'moveKept'; readonly where?: Expression }
  | { readonly kind: 'goto'; readonly square: Expression }
  | { readonly kind: 'advance'; readonly square: Expression }
  | { readonly kind: 'pay'; readonly amounts: readonly NamedValue[]; readonly to: Expression | undefined }
  | { readonly kind: 'set' | 'add'; readonly assignments: readonly Assignment[] }
  | { readonly kind: 'gain' | 'spend'; readonly amounts: readonly Amount[] }
  | { readonly kind: 'skip'; readonly turns: Expression | 'forever' }
  | { readonly kind: 'release' }
  | { readonly kind: 'again'; readonly granted: boolean }
  | { readonly kind: 'draw'; readonly deck: string }
  | { readonly kind: 'deal' | 'discard'; readonly decks: readonly CardCount[] }
  | {
      readonly kind: 'play';
      readonly deck: string;
      /** Undefined where any card may be played. */
      readonly only: readonly string[] | undefined;
      readonly ask: Template | undefined;
      readonly optional: boolean;
      readonly else: Effects;
    }
  | { readonly kind: 'give'; readonly deck: string; readonly to: Expression }
  /** In `where`, `label` and `do`, the built-in `number` is the candidate. */
  | {
      readonly kind: 'number';
      readonly ask: Template | undefined;
      readonly label: Template | undefined;
      readonly from: Expression;
      readonly to: Expression;
      readonly by: Expression;
      readonly where: Expression | undefined;
      readonly optional: boolean;
      readonly do: Effects;
      readonly else: Effects;
    }
  | { readonly kind: 'choose'; readonly ask: Template | undefined; readonly options: readonly OptionDefinition[] }
  | { readonly kind: 'if'; readonly condition: Expression; readonly then: Effects; readonly else: Effects }
  | { readonly kind: 'others' | 'opponent' | 'everyone'; readonly where: Expression | undefined; readonly do: Effects }
  | { readonly kind: 'victim'; readonly do: Effects }
  | {
      readonly kind: 'repeat';
      readonly times: Expression | undefined;
      readonly while: Expression | undefined;
      readonly do: Effects;
    }
  | { readonly kind: 'everywhere'; readonly where: Expression | undefined; readonly do: Effects }
  | {
      readonly kind: 'somewhere';
      readonly ask: Template | undefined;
      readonly where: Expression | undefined;
      readonly optional: boolean;
      readonly do: Effects;
    }
  | { readonly kind: 'everyPiece'; readonly of: Owners; readonly where: Expression | undefined; readonly do: Effects }
  | {
      readonly kind: 'somePiece';
      readonly of: Owners;
      readonly ask: Template | undefined;
      readonly where: Expression | undefined;
      readonly optional: boolean;
      readonly do: Effects;
      readonly else: Effects;
    }
  | { readonly kind: 'remove'; readonly jump: 'snake' | 'ladder' }
  | { readonly kind: 'run'; readonly action: string; readonly arguments: readonly NamedValue[] }
  | { readonly kind: 'say'; readonly text: Template }
);

export type Effects = readonly Effect[];

/** One member of the union, as in `EffectOf<'move'>`. */
export type EffectOf<Kind extends Effect['kind']> = Effect & { readonly kind: Kind };
