import type { Definition } from './definition.js';
import type { Dice, Effect } from './effect.js';
import { partsOf, type Expression } from './expression.js';
import { allEffects, effectsWithin, ruleExpressions } from './walk.js';

/** What a game makes use of. What it does not costs it neither state nor time. */
export interface Features {
  readonly skips: boolean;
  readonly skipsForever: boolean;
  /** Some effect grants or denies another turn. */
  readonly again: boolean;
  readonly removesJumps: boolean;
  readonly takesObjects: boolean;
  /** A rule depends on the round, so that it tells positions apart. */
  readonly readsRound: boolean;
  /** A player's turn can change another player. */
  readonly touchesOthers: boolean;
  /** A roll is written outside `turn`, where a landing might run it. */
  readonly rollsElsewhere: boolean;
  readonly dice: readonly Dice[];
  /** Some kind of square ends a move; some has effects for passing it. */
  readonly stops: boolean;
  readonly passes: boolean;
  readonly keeps: boolean;
  /** Some `keep` is of more than a roll or a die, so that `roll` may come to hold any number. */
  readonly keepsAnyNumber: boolean;
  readonly picksSquares: boolean;
  /** The square stats that can change. */
  readonly writtenSquareStats: ReadonlySet<string>;
}

function isRound(part: Expression): boolean {
  return part.kind === 'variable' && part.variable.kind === 'builtin' && part.variable.name === 'round';
}

function isThrow(amount: Expression): boolean {
  if (amount.kind !== 'variable') return false;
  return amount.variable.kind === 'die' || (amount.variable.kind === 'builtin' && amount.variable.name === 'roll');
}

function diceOf(effects: readonly Effect[]): Dice[] {
  return effects.flatMap((effect) => (effect.kind === 'roll' ? [effect.dice] : []));
}

export function featuresOf(definition: Definition): Features {
  const effects = allEffects(definition);
  const kinds = new Set(effects.map((effect) => effect.kind));
  const dice = diceOf(effects);
  const squares = [...definition.squares.values()];
  const targets = effects
    .flatMap((effect) => ('assignments' in effect ? effect.assignments : []))
    .map(({ target }) => target);
  return {
    skips: kinds.has('skip'),
    skipsForever: effects.some((effect) => effect.kind === 'skip' && effect.turns === 'forever'),
    again: kinds.has('again'),
    removesJumps: kinds.has('remove'),
    takesObjects: [...definition.objects.values()].some((object) => object.pickup !== 'never'),
    readsRound:
      definition.win.rounds !== undefined ||
      ruleExpressions(definition).some((expression) => partsOf(expression).some(isRound)),
    touchesOthers: kinds.has('others') || kinds.has('opponent') || ['bump', 'swap'].includes(definition.rules.occupied),
    rollsElsewhere: dice.length > diceOf(effectsWithin(definition.turn)).length,
    dice,
    stops: squares.some((kind) => kind.stop),
    passes: squares.some((kind) => kind.pass.length > 0),
    keeps: kinds.has('keep'),
    keepsAnyNumber: effects.some((effect) => effect.kind === 'keep' && !isThrow(effect.amount)),
    picksSquares: kinds.has('somewhere'),
    writtenSquareStats: new Set([
      ...targets.flatMap((target) => (target.kind === 'squareStat' ? target.id : [])),
      ...(definition.win.out && definition.squareStats.has('owner') ? ['owner'] : []),
    ]),
  };
}
