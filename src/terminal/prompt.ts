import type { Question } from '../model/question.js';
import { wordChoice } from '../prose/narration/choice.js';
import type { Setting } from '../prose/narration/setting.js';
import type { Prompt } from './draw/table/view.js';
import { isEnd, type Keystroke } from './keyboard.js';
import { askForDice } from '../sitting/real-dice.js';

const LONGEST_TYPED = 100;

export const COMMANDS = ['undo', 'rules', 'quit'] as const;
export type Command = (typeof COMMANDS)[number];

/** By its name or its initial. */
export function commandNamed(typed: string): Command | undefined {
  return COMMANDS.find((command) => [command, command[0]].includes(typed.toLowerCase()));
}

export function commandOf(key: Keystroke): Command | 'repaint' | undefined {
  if (isEnd(key)) return 'quit';
  if (key.ctrl && key.name === 'l') return 'repaint';
  return key.text === '?' ? 'rules' : commandNamed(key.text ?? '');
}

export function promptFor(question: Question, setting: Setting, realDice: boolean): Prompt {
  const { seat } = question;
  if (question.kind === 'choice') {
    const { ask, options } = wordChoice(question, setting);
    const isNeeded = question.ask !== undefined || question.about !== 'option';
    const letters = question.about === 'pickup' ? setting.words.keys.yesOrNo : [];
    return { kind: 'menu', seat, ask, isNeeded, options: options.map(({ label }) => label), selected: 0, letters };
  }
  if (question.kind === 'card' || !realDice) return { kind: 'go', seat, to: question.kind };
  return { kind: 'typing', seat, ask: askForDice(question, setting.words), typed: '' };
}

/** The prompt after a key that does not answer it. */
export function afterKey(prompt: Prompt, { name, text = '', shift }: Keystroke): Prompt {
  if (prompt.kind === 'typing') {
    if (name === 'backspace') return { ...prompt, typed: prompt.typed.slice(0, -1) };
    return /^[\d ,+-]$/.test(text) ? { ...prompt, typed: (prompt.typed + text).slice(0, LONGEST_TYPED) } : prompt;
  }
  if (prompt.kind !== 'menu') return prompt;

  const { options, selected, digits = '', letters = [] } = prompt;
  const turnedBy = (step: number): Prompt => ({
    ...prompt,
    selected: (selected + step + options.length) % options.length,
    digits: '',
  });
  if (name === 'left' || name === 'up' || (name === 'tab' && shift)) return turnedBy(-1);
  if (name === 'right' || name === 'down' || name === 'tab') return turnedBy(1);
  if (letters.includes(name ?? '')) return turnedBy(letters.indexOf(name!) - selected);
  // In a long menu, 1 and then 2 is the twelfth.
  const number = /^\d$/.test(text) ? [digits + text, text].find((typed) => options[Number(typed) - 1]) : undefined;
  return number === undefined ? prompt : { ...prompt, selected: Number(number) - 1, digits: number };
}
