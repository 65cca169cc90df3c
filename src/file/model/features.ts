import type { Definition } from './definition.js';
import type { Dice, Effect } from './effect.js';
import { isBuiltin, partsOf, type Expression } from './expression.js';
import { numberIn } from './fold.js';
import { allEffects, assignmentsIn, effectsWithin, ruleExpressions } from './walk.js';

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
  /** A roll is written outside `turn`, where a landing might run it. */
  readonly rollsElsewhere: boolean;
  readonly dice: readonly Dice[];
  /** The values of the cards that count as a roll. */
  readonly cardValues: readonly number[];
  /** The decks whose cards are dealt into secret hands, and those whose cards are given from hand to hand. */
  readonly secretDecks: ReadonlySet<string>;
  readonly givenDecks: ReadonlySet<string>;
  /** Some kind of square ends a move; some has effects for passing it. */
  readonly stops: boolean;
  readonly passes: boolean;
  readonly keeps: boolean;
  /** Some `keep` is of more than a roll, a die or one of `keptNumbers`, so that `roll` may come to hold any number. */
  readonly keepsAnyNumber: boolean;
  readonly keptNumbers: readonly number[];
  /** It searches for runs of moves, for `rules.use` or `canAll`. */
  readonly looksAhead: boolean;
  readonly picksSquares: boolean;
  /** The square stats that can change. */
  readonly writtenSquareStats: ReadonlySet<string>;
}

function isThrow(amount: Expression): boolean {
  return isBuiltin(amount, 'roll') || (amount.kind === 'variable' && amount.variable.kind === 'die');
}

function diceOf(effects: readonly Effect[]): Dice[] {
  return effects.flatMap((effect) => (effect.kind === 'roll' ? [effect.dice] : []));
}

export function featuresOf(definition: Definition): Features {
  const effects = allEffects(definition);
  const kinds = new Set(effects.map((effect) => effect.kind));
  const dice = diceOf(effects);
  const squares = [...definition.squares.values()];
  const cardValues = [...definition.decks.values()].flatMap(({ cards }) => cards.flatMap(({ value }) => value ?? []));
  const dealt = effects.flatMap((effect) => (effect.kind === 'deal' ? effect.decks.map(({ deck }) => deck) : []));
  const parts = ruleExpressions(definition).flatMap(partsOf);
  const supposed = parts.flatMap((part) => (part.kind === 'canAll' ? part.steps : []));
  const looksAhead = supposed.length > 0 || (definition.rules.use === 'most' && kinds.has('moveKept'));
  const kept = [...supposed, ...effects.flatMap((effect) => (effect.kind === 'keep' ? effect.amount : []))].filter(
    (amount) => !isThrow(amount),
  );
  // Only a search gains enough from close bounds, and the tables stored for other games rest on the wide ones.
  const keptNumbers = looksAhead ? kept.flatMap((amount) => numberIn(amount) ?? []) : [];
  return {
    skips: kinds.has('skip'),
    skipsForever: effects.some((effect) => effect.kind === 'skip' && effect.turns === 'forever'),
    again: kinds.has('again'),
    removesJumps: kinds.has('remove'),
    takesObjects: [...definition.objects.values()].some((object) => object.pickup !== 'never'),
    readsRound: definition.win.rounds !== undefined || parts.some((part) => isBuiltin(part, 'round')),
    rollsElsewhere: cardValues.length > 0 || dice.length > diceOf(effectsWithin(definition.turn)).length,
    dice,
    cardValues,
    secretDecks: new Set(dealt.filter((id) => definition.decks.get(id)!.hand === 'secret')),
    givenDecks: new Set(effects.flatMap((effect) => (effect.kind === 'give' ? effect.deck : []))),
    stops: squares.some((kind) => kind.stop),
    passes: squares.some((kind) => kind.pass.length > 0),
    keeps: kinds.has('keep') || supposed.length > 0,
    keepsAnyNumber: kept.length > keptNumbers.length,
    keptNumbers,
    looksAhead,
    picksSquares: kinds.has('somewhere'),
    writtenSquareStats: new Set([
      ...assignmentsIn(effects).flatMap(({ target }) => (target.kind === 'squareStat' ? target.id : [])),
      ...(definition.win.out && definition.squareStats.has('owner') ? ['owner'] : []),
    ]),
  };
}
