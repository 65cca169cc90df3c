import type { Stat } from '../../../model/definition.js';
import { inWords, isPlural, isUncounted, withArticle } from '../../../words/english.js';
import { nounOf, squareName } from '../../narration/setting.js';
import { possessive, type Person, type Voice } from '../voice.js';

/** Whether one can have "3" of it, as of coins or wood but not of a score. */
export function isAmount(stat: Stat): boolean {
  return !stat.hidden && (isPlural(nounOf(stat)) || isUncounted(nounOf(stat)));
}

/** "your coins", "the pot"; a hidden one is a count that the players would have to keep in their heads. */
export function statName(stat: Stat, person: Person, { definition }: Voice): string {
  const owner = definition.shared.has(stat.id) ? 'the' : possessive(person);
  if (!stat.hidden) return `${owner} ${nounOf(stat)}`;
  return `${owner} count of "${nounOf({ label: inWords(stat.label) })}"`;
}

/** "square 12", "the start". */
export function squareInWords(square: number, { definition, geometry }: Voice): string {
  if (square <= 0) return 'the start';
  const board = geometry ?? definition.board;
  if (geometry && square > geometry.last) return 'the last square';
  return `square ${board ? squareName(square, board) : square}`;
}

/** "the bridge square" where there is one, "a trap square" where there may be several. */
export function kindInWords(id: string, { definition, placement }: Voice): string {
  const noun = `${nounOf(definition.squares.get(id)!)} square`;
  return placement.squares.get(id)?.length === 1 ? `the ${noun}` : withArticle(noun);
}
