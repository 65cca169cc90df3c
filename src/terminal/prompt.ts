import type { Question } from '../model/question.js';
import { wordChoice } from '../prose/narration/choice.js';
import type { Setting } from '../prose/narration/setting.js';
import type { Prompt } from './draw/table/view.js';
import type { Keystroke } from './keyboard.js';
import { askForDice } from './real-dice.js';

const LONGEST_TYPED = 100;

export function promptFor(question: Question, setting: Setting, realDice: boolean): Prompt {
  const { seat } = question;
  if (question.kind === 'choice') {
    const { ask, options } = wordChoice(question, setting);
    const isNeeded = question.ask !== undefined || question.about !== 'option';
    return { kind: 'menu', seat, ask, isNeeded, options: options.map(({ label }) => label), selected: 0 };
  }
  if (question.kind === 'card') return { kind: 'go', seat, deed: 'draw a card' };
  if (realDice) return { kind: 'typing', seat, ask: askForDice(question), typed: '' };
  return { kind: 'go', seat, deed: 'roll' };
}

/** The prompt after a key that neither answers it nor is a command; undefined if the key means nothing there. */
export function afterKey(prompt: Prompt, { name, text = '', shift }: Keystroke): Prompt | undefined {
  if (prompt.kind === 'typing') {
    if (name === 'backspace') return { ...prompt, typed: prompt.typed.slice(0, -1) };
    return /^[\d ,+-]$/.test(text) ? { ...prompt, typed: (prompt.typed + text).slice(0, LONGEST_TYPED) } : undefined;
  }
  if (prompt.kind !== 'menu') return undefined;

  const { options, selected, digits = '' } = prompt;
  const turnedBy = (step: number): Prompt => ({
    ...prompt,
    selected: (selected + step + options.length) % options.length,
    digits: '',
  });
  if (name === 'left' || name === 'up' || (name === 'tab' && shift)) return turnedBy(-1);
  if (name === 'right' || name === 'down' || name === 'tab') return turnedBy(1);
  // In a long menu, 1 and then 2 is the twelfth.
  const number = /^\d$/.test(text) ? [digits + text, text].find((typed) => options[Number(typed) - 1]) : undefined;
  return number === undefined ? undefined : { ...prompt, selected: Number(number) - 1, digits: number };
}
