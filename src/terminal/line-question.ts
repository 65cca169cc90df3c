import type { Question } from '../model/question.js';
import { quoted } from '../base/printable.js';
import { wordChoice } from '../prose/narration/choice.js';
import { nameOf, type Setting } from '../prose/narration/setting.js';
import { askForDice, readDice } from './real-dice.js';

/** With no inputs, the seed answers. */
export type Reply =
  { readonly inputs: readonly string[] } | { readonly command: Command } | { readonly mistake: string };

const COMMANDS = ['undo', 'rules', 'quit'] as const;
export type Command = (typeof COMMANDS)[number];

/** A question for those who answer a line at a time. */
export interface LineQuestion {
  readonly text: string;
  readonly read: (line: string) => Reply;
}

export function commandNamed(word: string): Command | undefined {
  return COMMANDS.find((command) => word === command || word === command[0]);
}

export function lineQuestion(question: Question, setting: Setting, realDice: boolean): LineQuestion {
  const opening = `? ${nameOf(question.seat, setting)}:`;
  const closing = `(or ${COMMANDS.join(', ')})`;
  const asCommand = (line: string): Reply | undefined => {
    const command = commandNamed(line.toLowerCase());
    return command && { command };
  };
  if (question.kind === 'die' && realDice) {
    return {
      text: `${opening} ${askForDice(question)}  ${closing}`,
      read: (line) => asCommand(line) ?? readDice(line, question),
    };
  }

  const goOn = question.kind === 'die' ? { id: 'roll', label: 'Roll' } : { id: 'draw', label: 'Draw a card' };
  const { ask, options } =
    question.kind === 'choice' ? wordChoice(question, setting) : { ask: 'Your turn.', options: [goOn] };
  const listed = options.map(({ id, label }, index) => `${index + 1}) ${label} [${id}]`);
  const open = options.map(({ id }, index) => `${index + 1} or ${id}`);
  return {
    text: [`${opening} ${ask}`, ...listed, closing].join('  '),
    read: (line) => {
      // An option's id comes before a command of the same name: the file's game must stay playable by its ids.
      const option =
        (/^\d*$/.test(line) ? options[Number(line || 1) - 1] : undefined) ??
        options.find(({ id }) => id === line.normalize()) ??
        options.find(({ id }) => id.toLowerCase() === line.normalize().toLowerCase());
      if (option) return { inputs: question.kind === 'choice' ? [option.id] : [] };
      return asCommand(line) ?? { mistake: `${quoted(line)} is not on offer. Answer ${open.join(', ')}.` };
    },
  };
}
