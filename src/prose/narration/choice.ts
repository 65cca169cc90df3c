import type { Question } from '../../model/question.js';
import { printable } from '../../base/printable.js';
import { counted } from '../../words/english.js';
import { nameOf, nounOf, pointsNoun, type Setting } from './setting.js';

/** A choice as it is put to a player. All of it is safe to print. */
export interface WordedChoice {
  readonly ask: string;
  /** In the question's order. */
  readonly options: readonly { readonly id: string; readonly label: string }[];
}

export function wordChoice(question: Question & { kind: 'choice' }, setting: Setting): WordedChoice {
  const worded = (ask: string, labelOf: (option: { id: string; label: string }) => string): WordedChoice => ({
    ask: printable(question.ask ?? ask),
    options: question.options.map((option) => ({ id: option.id, label: labelOf(option) })),
  });
  switch (question.about) {
    default:
      throw new Error('UNBUILT');
    case 'pickup': {
      const object = setting.definition.objects.get(question.object!)!;
      const worth = object.points === 0 ? '' : ` (${counted(object.points, pointsNoun(setting.definition))})`;
      return worded(`Pick up the ${nounOf(object)}${worth}?`, ({ id }) => (id === 'take' ? 'Take it' : 'Leave it'));
    }
    case 'opponent':
      return worded('Which player?', ({ id }) => nameOf(Number(id.slice(1)), setting));
    case 'option':
      return worded('What will you do?', ({ label }) => printable(label));
  }
}
