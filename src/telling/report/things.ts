import type { Geometry } from '../../file/model/definition.js';
import { printable } from '../../base/printable.js';
import { allEffects, objectsOnlyGiven } from '../../file/model/walk.js';
import { NO_GEOMETRY } from '../../file/model/board.js';
import { movesPiece } from '../../file/model/traits.js';
import { squareName } from '../prose/narration/setting.js';
import { textsOf } from '../prose/rules/rules-of.js';
import { inWords } from '../../words/english.js';
import { spansBoards, type Trial } from './study.js';

/** Something that can come up in a game, under its author's name for it. */
export interface Thing {
  readonly id: string;
  readonly label: string;
  /** Times a game, for all players together. */
  readonly mean: number;
}

/** A deck and its cards, or a choice and its options. */
export interface Group {
  readonly id: string;
  readonly label: string;
  readonly things: readonly Thing[];
}

export interface Things {
  /** By their first square; those of many boards lead nowhere in particular. */
  readonly snakes: readonly Thing[];
  readonly ladders: readonly Thing[];
  readonly kinds: readonly Thing[];
  /** Those that can be found on the board. */
  readonly objects: readonly (Thing & { readonly taken: number | undefined })[];
  readonly decks: readonly Group[];
  readonly choices: readonly Group[];
}

export function geometryOf({ definition, result: { layout } }: Trial): Geometry {
  return { ...(definition.board ?? NO_GEOMETRY), rows: layout.rows, columns: layout.columns, last: layout.last };
}

/** Whether pieces move on a board. Its squares may be mere places to pick. */
export function hasLandings({ definition, result }: Trial): boolean {
  return result.layout.last > 0 && allEffects(definition).some(movesPiece);
}

export function thingsOf(trial: Trial): Things {
  const { definition, result } = trial;
  const { usage, layout } = result;
  const geometry = geometryOf(trial);
  const worded = textsOf(definition);
  const given = objectsOnlyGiven(definition);
  const jumps = (sort: 'snakes' | 'ladders'): Thing[] =>
    Object.entries(usage[sort]).map(([id, mean]) => {
      const ends = spansBoards(result) ? [Number(id)] : [Number(id), layout[sort][id]!];
      return { id, label: ends.map((end) => squareName(end, geometry)).join(' to '), mean };
    });
  return {
    snakes: jumps('snakes'),
    ladders: jumps('ladders'),
    kinds: toldApart(
      [...definition.squares.values()].map(({ id, label }) => ({ id, label, mean: usage.kinds[id] ?? 0 })),
    ),
    objects: toldApart(
      [...definition.objects.values()]
        .filter(({ id }) => !given.has(id))
        .map(({ id, label, pickup }) => {
          const { found, taken } = usage.objects[id]!;
          return { id, label, mean: found, taken: pickup === 'never' ? undefined : taken };
        }),
    ),
    decks: [...definition.decks.values()].map((deck) => ({
      id: deck.id,
      label: printable(deck.label),
      things: toldApart(
        deck.cards.map(({ id, text = [], node }) => ({
          id,
          label: worded(text, node),
          mean: usage.cards[deck.id]![id] ?? 0,
        })),
      ),
    })),
    choices: allEffects(definition).flatMap((effect) => {
      if (effect.kind !== 'choose') return [];
      const { node: id, ask = [], options } = effect;
      const things = options.map(({ id, label, node }) => ({
        id,
        label: worded(label ?? [], node),
        mean: usage.options[node] ?? 0,
      }));
      const label = worded(ask, id) || printable(`Choice at ${id.replace(/(\.do)?\.choose$/, '')}`);
      return [{ id, label, things: toldApart(things) }];
    }),
  };
}

export function totalOf(things: readonly Thing[]): number {
  return things.reduce((sum, thing) => sum + thing.mean, 0);
}

/** Where a label is empty or shared, the id says which one is meant. */
function toldApart<Each extends Thing>(things: readonly Each[]): Each[] {
  const uses = new Map<string, number>();
  for (const { label } of things) uses.set(label, (uses.get(label) ?? 0) + 1);
  return things.map((thing) => {
    const label = printable(thing.label).trim();
    return {
      ...thing,
      label: label === '' ? inWords(thing.id) : uses.get(thing.label)! > 1 ? `${label} (${thing.id})` : label,
    };
  });
}
