import type { Dice } from '../../../model/effect.js';
import { listOf, plural, withArticle } from '../../../words/english.js';

/** "two ordinary dice", "a die numbered -1 to 6". */
export function diceInWords({ count, faces }: Dice): string {
  const some = (noun: string): string =>
    count === 1 ? withArticle(noun) : `${count === 2 ? 'two' : count} ${plural(noun)}`;
  const isRun = faces.length > 1 && faces.every((face, index) => face === faces[0]! + index);
  if (isRun && faces[0] === 1 && faces.length === 6) return some('ordinary die');
  return `${some('die')} numbered ${isRun ? `${faces[0]} to ${faces.at(-1)}` : listOf(faces.map(String))}`;
}

export function rollInWords(dice: Dice, usual: Dice): string {
  const isUsual = dice.count === usual.count && dice.faces.join() === usual.faces.join();
  const what = isUsual ? (dice.count === 1 ? 'the die' : 'the dice') : diceInWords(dice);
  const { modifier } = dice;
  return modifier === 0
    ? `roll ${what}`
    : `roll ${what} (${modifier > 0 ? 'adding' : 'taking off'} ${Math.abs(modifier)})`;
}
