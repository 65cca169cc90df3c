import { cellOf } from '../layout/geometry.js';
import type { Board } from '../model/board.js';
import type { Question } from '../model/question.js';
import { wordChoice } from '../prose/narration/choice.js';
import type { Setting } from '../prose/narration/setting.js';
import { squaresOf } from '../sitting/motion.js';
import type { PosedQuiz } from '../sitting/quiz.js';
import { askForDice } from '../sitting/real-dice.js';
import type { Words } from '../words/catalogue.js';
import type { Menu, Prompt } from './draw/table/view.js';
import { isEnd, type Keystroke } from './keyboard.js';

const LONGEST_TYPED = 100;
const DIRECTIONS = new Map(Object.entries({ up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const));

const COMMANDS = ['undo', 'rules', 'quit'] as const;
export type Command = (typeof COMMANDS)[number];

/** By its name or its initial. */
export function commandNamed(typed: string, words?: Words): Command | undefined {
  return COMMANDS.find((command) =>
    [command, command[0], words?.lines.commandNames[command].toLowerCase()].includes(typed.toLowerCase()),
  );
}

export function commandOf(key: Keystroke): Command | 'repaint' | 'inspect' | undefined {
  if (isEnd(key)) return 'quit';
  if (key.ctrl && key.name === 'l') return 'repaint';
  if (key.text?.toLowerCase() === 'i') return 'inspect';
  return key.text === '?' ? 'rules' : commandNamed(key.text ?? '');
}

export function promptFor(question: Question, setting: Setting, realDice: boolean): Prompt {
  const { seat } = question;
  if (question.kind === 'choice') {
    const { ask, options } = wordChoice(question, setting);
    const isNeeded = question.ask !== undefined || question.about !== 'option';
    const letters = question.about === 'pickup' ? setting.words.keys.yesOrNo : [];
    const marks = question.options.map(squaresOf);
    return {
      kind: 'menu',
      seat,
      ask,
      isNeeded,
      options: options.map(({ label }) => label),
      selected: 0,
      letters,
      marks,
    };
  }
  if (question.kind === 'card' || !realDice) return { kind: 'go', seat, to: question.kind };
  return { kind: 'typing', seat, ask: askForDice(question, setting.words), typed: '' };
}

/** No answer is selected, so that an Enter too many gives none. */
export function quizPrompt(
  seat: number,
  { text, icon, answers, shown }: PosedQuiz,
  words: Words,
  ascii: boolean,
): Prompt {
  const quiz = icon && !ascii ? `${icon} ${text}` : text;
  if (shown !== undefined) return { ...yesOrNo(words.quiz.judge({ answer: shown }), words), seat, quiz, selected: -1 };
  if (answers.length === 0) return { kind: 'go', seat, to: 'reveal', quiz };
  const labels = answers.map(({ letter }) => letter);
  const letters = labels.map((letter) => letter.toLowerCase());
  return {
    kind: 'menu',
    seat,
    quiz,
    ask: '',
    isNeeded: true,
    options: answers.map((each) => each.text),
    selected: -1,
    labels,
    letters,
  };
}

/** "No" is selected, so that an Enter too many does no harm. */
export function yesOrNo(ask: string, { table, keys }: Words): Menu {
  return { kind: 'menu', ask, isNeeded: true, options: [table.yes, table.no], selected: 1, letters: keys.yesOrNo };
}

/** The prompt after a key that does not answer it; undefined if the key means nothing to it. */
export function afterKey(prompt: Prompt, { name, text = '', shift, ctrl }: Keystroke): Prompt | undefined {
  if (prompt.kind === 'typing') {
    if (name === 'backspace') return { ...prompt, typed: prompt.typed.slice(0, -1) };
    return /^[\d ,+-]$/.test(text) ? { ...prompt, typed: (prompt.typed + text).slice(0, LONGEST_TYPED) } : undefined;
  }
  if (prompt.kind !== 'menu' || ctrl) return undefined;

  const { options, selected, digits = '', letters = [], labels } = prompt;
  const at = (place: number): Prompt => ({
    ...prompt,
    selected: (place + options.length) % options.length,
    digits: '',
  });
  if (name === 'left' || name === 'up' || (name === 'tab' && shift)) return at(Math.max(0, selected) - 1);
  if (name === 'right' || name === 'down' || name === 'tab') return at(selected + 1);
  if (letters.includes(name ?? '')) return at(letters.indexOf(name!));
  // In a long menu, 1 and then 2 is the twelfth. Lettered answers have no numbers, as they may be numbers.
  const number =
    /^\d$/.test(text) && !labels ? [digits + text, text].find((typed) => options[Number(typed) - 1]) : undefined;
  return number === undefined ? undefined : { ...prompt, selected: Number(number) - 1, digits: number };
}

/** The cursor on the board after an arrow or a digit; undefined after any other key. */
export function afterLooking(
  prompt: Prompt & { kind: 'square' },
  { name = '', text = '' }: Keystroke,
  board: Board,
): typeof prompt | undefined {
  if (/^\d$/.test(text)) {
    const digits = [prompt.digits + text, text].find((typed) => Number(typed) >= 1 && Number(typed) <= board.last);
    return digits === undefined ? prompt : { ...prompt, square: Number(digits), digits };
  }
  const direction = DIRECTIONS.get(name);
  if (!direction) return undefined;
  const here = cellOf(board, prompt.square);
  // The nearest square that way, across any gap; one in line counts as nearer than one aside.
  let [square, least] = [prompt.square, Infinity];
  for (let other = 1; other <= board.last; other++) {
    const { row, column } = cellOf(board, other);
    const [down, right] = [row - here.row, column - here.column];
    const ahead = down * direction[0] + right * direction[1];
    const distance = ahead + 8 * (Math.abs(down) + Math.abs(right) - ahead);
    if (ahead > 0 && distance < least) [square, least] = [other, distance];
  }
  return { ...prompt, square, digits: '' };
}
