import { cellOf } from '../file/layout/geometry.js';
import type { Board } from '../file/model/board.js';
import { cardWords } from '../telling/prose/narration/cards.js';
import type { Setting } from '../telling/prose/narration/setting.js';
import { askingOf, inWordsAlone, letterOf, type Asking } from '../table/asking.js';
import { waysOf } from '../table/from-to.js';
import type { Scene } from '../table/scene.js';
import type { ShownQuestion } from '../table/view.js';
import type { Words } from '../words/catalogue.js';
import type { Menu, Prompt } from './draw/table/view.js';
import { isSecret } from '../table/hands.js';
import { cardLetters, cardsHeld, PASS_KEY } from './draw/hand.js';
import { numbersOf, placeOfNumber } from './draw/numbers.js';
import { tallyOf } from './draw/tally.js';
import { isEnd, isEnter, type Keystroke } from './keyboard.js';
import { BETWEEN, numbersIn, placesOf, type Moves } from './draw/table/typed-move.js';

const LONGEST_TYPED = 100;
const LONGEST_NUMBER = 12;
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

/** No quiz's answer, card or number is selected, so that an Enter too many gives none. */
export function promptFor({ form, question, ask, offers, quiz: posed }: Asking, words: Words, ascii: boolean): Prompt {
  const { seat } = question;
  const quiz = posed && (posed.icon && !ascii ? `${posed.icon} ` : '') + inWordsAlone(posed, words);
  const options = offers.map(({ label }) => label);
  const menu = { kind: 'menu', seat, quiz, ask, isNeeded: true, options, selected: -1 } as const;
  if (question.kind === 'choice') {
    const isNeeded = question.ask !== undefined || question.about !== 'option';
    const letters = question.about === 'pickup' ? words.keys.yesOrNo : [];
    const marks = question.options.map(({ way, square, piece }) => ({
      from: way?.from,
      to: way?.to ?? piece?.square ?? square,
    }));
    const [labels, numbers] = [cardLetters(question), numbersOf(question)];
    if (labels) return { ...menu, labels, letters: labels.map((letter) => letter.toLowerCase()) };
    return { ...menu, isNeeded, selected: numbers ? -1 : 0, letters, marks, numbers };
  }
  if (form === 'answers') {
    const labels = offers.map((_, place) => letterOf(place));
    const isForAll = question.kind === 'quiz' && question.isForAll;
    return { ...menu, isForAll, labels, letters: labels.map((letter) => letter.toLowerCase()) };
  }
  if (form === 'verdict') return { ...yesOrNo(ask, words), seat, quiz, selected: -1 };
  if (form === 'realDice') return { kind: 'typing', seat, ask, typed: '' };
  return { kind: 'go', seat, to: question.kind === 'quiz' ? 'reveal' : question.kind, quiz };
}

/** With whose turn it is, if that is another's; and in a choice of card, with the whole hand. */
export function promptAt(scene: Scene, asking: Asking, setting: Setting, ascii: boolean): Prompt {
  const { question, offers } = asking;
  const prompt = { ...promptFor(asking, setting.words, ascii), mover: otherMover(question, scene) };
  if (asking.isFromTo && prompt.kind === 'menu')
    return { ...prompt, selected: -1, moves: { ways: waysOf(question), forgone: scene.forgone } };
  if (question.kind !== 'choice' || prompt.kind !== 'menu') return prompt;
  // The mover's Enter too many must not decide for another.
  if (question.deck === undefined) return prompt.mover ? { ...prompt, selected: -1 } : prompt;
  const placeOf = (deck: string, id: string): number =>
    deck === question.deck ? question.options.findIndex(({ card }) => card === id) : -1;
  const names = (deck: string, id: string): string | undefined => offers[placeOf(deck, id)]?.label;
  const cards = cardsHeld(question.seat, scene, setting, { faceUp: isSecret(question, setting), ascii, names });
  const options = prompt.options.map(
    (label, place) => cards.find(({ deck, id }) => placeOf(deck, id) === place)?.label ?? label,
  );
  const notes = question.options.map(({ card }) =>
    card && question.about === 'play' ? cardWords(question.deck!, card, setting).rule : '',
  );
  return {
    ...prompt,
    options,
    notes,
    dimmed: cards.filter(({ deck, id }) => placeOf(deck, id) < 0).map(({ label }) => label),
  };
}

export function otherMover({ kind, seat }: ShownQuestion, { mover }: Scene): number | undefined {
  return kind === 'choice' && mover && mover !== seat ? mover : undefined;
}

/** A quiz's question as those see it who are not asked: open, with their own pick if they have one, or closed. */
export function promptForOnlooker(
  question: ShownQuestion,
  setting: Setting,
  ascii: boolean,
): Extract<Prompt, { kind: 'menu' | 'tally' }> | undefined {
  if (question.kind !== 'quiz') return undefined;
  const prompt = promptFor(askingOf(question, setting), setting.words, ascii);
  const { quiz } = prompt;
  if (question.form === 'tally')
    return { kind: 'tally', isForAll: true, quiz, tally: tallyOf(question, setting), ask: '' };
  const seat = question.isForAll ? undefined : question.seat;
  if (question.form === 'answers') return { ...(prompt as Menu), seat, selected: question.picked ?? -1 };
  return { kind: 'menu', seat, quiz, ask: '', isNeeded: true, options: [], selected: -1 };
}

/** "No" is selected, so that an Enter too many does no harm. */
export function yesOrNo(ask: string, { table, keys }: Words): Menu {
  return { kind: 'menu', ask, isNeeded: true, options: [table.yes, table.no], selected: 1, letters: keys.yesOrNo };
}

/** The prompt after a key that does not answer it; undefined if the key means nothing to it. */
export function afterKey(prompt: Prompt, key: Keystroke): Prompt | undefined {
  const { name, text = '', shift, ctrl } = key;
  if (prompt.kind === 'typing') {
    if (name === 'backspace') return { ...prompt, typed: prompt.typed.slice(0, -1) };
    return /^[\d ,+-]$/.test(text) ? { ...prompt, typed: (prompt.typed + text).slice(0, LONGEST_TYPED) } : undefined;
  }
  if (prompt.kind !== 'menu' || ctrl) return undefined;
  if (prompt.numbers) return afterNumberKey(prompt, key);
  if (prompt.moves) return afterMoveKey(prompt, prompt.moves, key);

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

/** Only two numbers select a move. The arrows go through those that begin with what has been typed. */
function afterMoveKey(prompt: Menu, moves: Moves, key: Keystroke): Menu | undefined {
  const { name = '', text = '', shift } = key;
  const { selected, digits = '', options } = prompt;
  const numbers = numbersIn(digits);
  const places = numbers.length > 0 ? placesOf(moves, numbers) : [...options.keys()];
  const step = { left: -1, up: -1, right: 1, down: 1, tab: shift ? -1 : 1 }[name];
  if (step) {
    const next = selected < 0 ? Math.min(step, 0) : places.indexOf(selected) + step;
    return { ...prompt, selected: places.at(next % places.length) ?? -1 };
  }
  const typing = (typed: string): Menu => {
    const now = numbersIn(typed);
    return { ...prompt, digits: typed, selected: now.length === 2 ? (placesOf(moves, now)[0] ?? -1) : -1 };
  };
  if (name === 'escape') return typing('');
  if (name === 'backspace') return typing(digits.slice(0, -1));
  if (/^\d$/.test(text)) return typing((digits + text).slice(0, LONGEST_NUMBER));
  const isFirst = numbers.length === 1 && !digits.endsWith(' ');
  if (isEnter(key)) return isFirst && places.length > 0 ? typing(`${digits} `) : undefined;
  if (name !== 'space' && !BETWEEN.test(text)) return undefined;
  return isFirst ? typing(`${digits} `) : prompt;
}

/** Up is more. A pass lies beyond both ends. While what is typed is not on offer, nothing is selected. */
function afterNumberKey(prompt: Menu, { name = '', text = '' }: Keystroke): Menu | undefined {
  const { numbers = [], selected, digits = '' } = prompt;
  const last = numbers.findLastIndex((number) => number !== undefined);
  const from = Math.max(0, selected);
  const stepped = (by: number): number =>
    numbers.includes(undefined)
      ? (from + by + numbers.length) % numbers.length
      : Math.max(0, Math.min(last, from + by));
  const more = selected < 0 ? 0 : stepped(1);
  if (text.toUpperCase() === PASS_KEY && numbers.includes(undefined))
    return { ...prompt, selected: numbers.indexOf(undefined), digits: '' };
  const places = { right: more, up: more, left: stepped(-1), down: stepped(-1), home: 0, end: last };
  const place = { ...places, pageup: Math.min(last, from + 10), pagedown: Math.max(0, from - 10) }[name];
  if (place !== undefined) return { ...prompt, selected: place, digits: '' };
  if (name !== 'backspace' && !/^[\d-]$/.test(text)) return undefined;
  const typed = name === 'backspace' ? digits.slice(0, -1) : (digits + text).slice(0, LONGEST_NUMBER);
  return { ...prompt, selected: placeOfNumber(typed, numbers), digits: typed };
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
