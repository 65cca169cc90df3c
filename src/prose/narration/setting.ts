import type { Definition, Geometry } from '../../model/definition.js';
import { printable } from '../../base/printable.js';
import { squareLabel } from '../../layout/geometry.js';
import { isPlural, isUncounted, lowered } from '../../words/english.js';

/** What a narrator must know of a game besides its events. */
export interface Setting {
  readonly definition: Definition;
  readonly board: Geometry;
  /** By seat. */
  readonly names: readonly string[];
}

export function nameOf(seat: number, { names }: Setting): string {
  return printable(names[seat - 1] ?? `Player ${seat}`);
}

export function squareName(square: number, board: Geometry): string {
  return square === 0 ? 'the start' : squareLabel(board, square);
}

/** An author's label, fit to stand inside a sentence. */
export function nounOf(thing: { readonly label: string }): string {
  return lowered(printable(thing.label));
}

export function objectNoun(id: string, definition: Definition): string {
  return nounOf(definition.objects.get(id)!);
}

/** What `points` are counted in: the score's own label where that can be counted, as "Coins" can. */
export function pointsNoun({ stats, shared }: Definition): string {
  const noun = nounOf(stats.get('score') ?? shared.get('score') ?? { label: 'Points' });
  return isPlural(noun) || isUncounted(noun) ? noun : 'points';
}
