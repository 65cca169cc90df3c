// The same effect is worded differently by where it stands: `position` may be "your square", "their leading piece's
// square" or "the square it ends on". A context holds all that this depends on. The walks over effects and expressions
// hand it down, changing a field as they enter another player, piece or square.

import type { Definition, Geometry, Placement, Stat } from '../../../file/model/definition.js';
import type { Amount, Assignment, Effect, EffectOf } from '../../../file/model/effect.js';
import type { Expression } from '../../../file/model/expression.js';
import type { Words } from '../../../words/catalogue.js';
import type { Claim } from '../../../words/grammar.js';
import type { JumpSort } from '../../../words/jumps.js';
import type { Occurrence, Purpose } from './hidden-stats.js';
import type { Paragraph } from './leaflet.js';

export interface RuleContext {
  readonly definition: Definition;
  readonly words: Words;
  /** Short for `words.rules`. */
  readonly say: Words['rules'];
  readonly idioms: Partial<Idioms>;
  /** `conditionInWords`, for the walk over numbers: each of the two calls the other. */
  readonly clause: (test: Expression, context: RuleContext) => string;
  /** Undefined while the size of the board is open. */
  readonly geometry: Geometry | undefined;
  /** Where things lie, as far as that is settled. */
  readonly placement: Placement;
  /** The hidden stats that are told by what they are for. Any other is a count for the players to keep. */
  readonly purposes: ReadonlyMap<string, Purpose>;
  /** The actions that are told on their own, or by their `text`, rather than wherever they are run. */
  readonly namedActions: ReadonlySet<string>;
  /** What the rules told so far leave to be explained at the end. */
  readonly smallPrint: Set<keyof Words['rules']['smallPrint']>;
  /** Undefined where there is no room for notes, so that a formula stays in its sentence. */
  readonly notes?: Notes;
  /** Plain names mean another player. The mover is always "you". */
  readonly they: boolean;
  /** What `roll` holds during a move of the turn's own, and its landing. */
  readonly rollOfMove: RollSource;
  /** Which of the mover's several pieces is meant. */
  readonly hand: 'leading' | 'moved';
  /** Whether a move is the turn's own, and so of any piece. A deck may be drawn from both in a turn and on landing. */
  readonly picks?: boolean | 'sometimes';
  /** "The piece" is each in turn, the one that was just captured, or the one that a rule visits. */
  readonly piece?: 'each' | 'captured' | 'visited' | undefined;
  /** An outer visit has one of the mover's pieces, which `mover.` then means. */
  readonly hasVisitor?: boolean;
  readonly jump?: JumpSort;
  /** The mover has landed, and not moved since. */
  readonly landed?: boolean;
  /** What to call the square that is being visited, and the one that `here` means. */
  readonly visited?: string | undefined;
  readonly here?: string;
  /** What to call the square on which the piece is put to test a move. */
  readonly tested?: string;
  /** The piece stands where its move begins. */
  readonly departing?: boolean;
  /** The condition is tested again after each roll. */
  readonly looping?: boolean;
  readonly roll: RollSource;
  /** On the card of one square: what a value comes to there, if that is settled. */
  readonly valueHere?: (value: Expression) => number | boolean | undefined;
  /** How many texts of terms this stands in. */
  readonly textDepth?: number;
  readonly isInCardName?: boolean;
  /** Several cards are told at once, so a kind of square is "the matching" one. */
  readonly matching?: boolean;
}

/** What `roll` holds: a roll, in a game without dice a card's value, the kept number that a move has used, or whichever came last. */
export type RollSource = 'rolled' | 'card' | 'used' | 'either';

/** The formulas that were set apart, by their words. */
export type Notes = Map<string, { readonly letter: string; readonly paragraph: Paragraph }>;

/** What effects come to: simple things to do, and sentences that govern others. */
export type Step = Deed | Sentence;

export interface Deed {
  readonly they: boolean;
  readonly deed: string;
  /** A roll, which begins a sentence, so that it stands with what is done by it. */
  readonly opens?: boolean;
}

export interface Sentence extends Paragraph {
  /** `first` opens a conditional, and `otherwise` goes on with the one before it. One that is `closed` ends in a conditional of its own. */
  readonly branch?: 'first' | 'otherwise' | 'closed';
  /** It is the author's, and keeps its capital, so nothing runs into it but a colon. */
  readonly isAuthors?: boolean;
}

export interface Condition extends Claim {
  /** How deeply "and" and "or" are nested in it. */
  readonly depth?: number;
}

/** An effect that runs others for some players or squares. */
export type Visit = EffectOf<'others' | 'opponent' | 'everyone' | 'everywhere' | 'somewhere'>;

/**
 * Where a language may say a thing better than its catalogue does. The walk has already decided that it is to be told.
 * It asks here first, and takes the catalogue's words where there is no such idiom, or that gives undefined.
 */
export interface Idioms {
  number(expression: Expression, context: RuleContext): string | undefined;
  square(expression: Expression, context: RuleContext): string | undefined;
  condition(test: Expression, not: boolean, context: RuleContext): Condition | undefined;
  /** `all` must hold, or else any. */
  joined(conditions: readonly Condition[], all: boolean): Condition;
  effect(effect: Effect, context: RuleContext): Step[] | undefined;
  change(kind: 'set' | 'add', assignment: Assignment, context: RuleContext): string[] | undefined;
  points(points: number, context: RuleContext): string | undefined;
  sum(amount: Expression, stat: Stat, context: RuleContext): string | undefined;
  bag(kind: 'gain' | 'spend', amount: Amount, context: RuleContext): string;
  visit(effect: Visit, where: Expression, steps: readonly Step[], context: RuleContext): Sentence | undefined;
  /** What is left to tell of an option whose label already says its first step. */
  afterLabel(label: string, steps: readonly Step[]): Step[] | undefined;
  /** A move that ends on, or passes, a square where this holds; and a shorter sentence that forbids it. */
  move(test: Expression, passes: boolean, context: RuleContext): { text: string; ban?: string | undefined };
  /** The squares where this holds. */
  where(test: Expression, context: RuleContext): string | undefined;
  /** With this, a hidden stat that only counts what a player has done is told by that: "landed on a key square". */
  occurrence(occurrence: Occurrence): string;
  /** One sentence, in place of one for each. Every group but the first begins with a roll. */
  deeds(groups: readonly (readonly Deed[])[]): string;
  /** Running text, in place of a line for each sentence. */
  paragraphs(lead: string, sentences: readonly Sentence[]): Paragraph[];
}

export function onLanding(context: RuleContext): RuleContext {
  return { ...context, hand: 'moved', landed: true, roll: context.rollOfMove };
}

export function onPassing(context: RuleContext): RuleContext {
  return { ...context, hand: 'moved', landed: false, roll: context.rollOfMove, visited: context.say.squares.this };
}

export function ofOthers(context: RuleContext): RuleContext {
  return { ...context, they: true, piece: undefined };
}

export function eachPiece(context: RuleContext): RuleContext {
  return { ...context, piece: 'each', visited: undefined };
}

export function visitingPiece(among: EffectOf<'everyPiece'>['of'], context: RuleContext): RuleContext {
  const hasVisitor = context.piece === 'visited' && !context.they;
  return { ...context, they: among !== 'own', piece: 'visited', hasVisitor, picks: false, visited: undefined };
}

/** Whether a name that may be written with `mover.` is another player's. */
export function isTheirs(ofMover: boolean, { they }: RuleContext): boolean {
  return they && !ofMover;
}
