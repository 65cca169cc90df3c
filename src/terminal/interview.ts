import { PassThrough, type Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import prompts from 'prompts';
import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { capitalised } from '../words/english.js';
import type { TextStyle } from '../base/style.js';
import { uncolored, wrap } from '../base/width.js';
import type { Choice, Interviewer } from '../table/set-up.js';
import type { Words } from '../words/catalogue.js';
import { outputWidth, print } from './output.js';
import { isEnd, isEnter, type Keyboard, type Keystroke } from './keyboard.js';
import { tidyingUp } from './terminal.js';
import { TypeAhead } from './type-ahead.js';

/** The signs of `prompts`, which has others on Windows. */
const ASCII_FIGURES = { '>': '❯›»', '*': '✔√', x: '✖×', ':': '…', '^': '↑', v: '↓' };

const TO_FIRST: Keystroke = { text: undefined, name: 'a', ctrl: true };
const DOWN: Keystroke = { text: undefined, name: 'down' };

function inAscii(sign: string): string {
  return Object.entries(ASCII_FIGURES).find(([, signs]) => signs.includes(sign))?.[0] ?? sign;
}

/** The player has left before answering. */
export class Left extends Error {}

/** Asks with `prompts`, which is handed the keys one at a time: on its own it drops or merges those typed ahead. */
export class Interview implements Interviewer {
  readonly #keyboard: Keyboard;
  readonly #style: TextStyle;
  readonly #words: Words;

  constructor(keyboard: Keyboard, style: TextStyle, words: Words) {
    this.#words = words;
    this.#keyboard = keyboard;
    this.#style = style;
  }

  async pick<Value>(message: string, choices: readonly Choice<Value>[]): Promise<Value> {
    const hint = this.#words.setUp.howToPick;
    const typeAhead = new TypeAhead(choices.map(({ title }) => [title]));
    // `prompts` finds nothing by name: it would move on a j or a k, and pick on a space.
    const asMoves = (key: Keystroke): Keystroke[] => {
      const isPick = isEnter(key) || (key.name === 'space' && typeAhead.typed === '');
      const place = typeAhead.take(key);
      if (isPick || typeAhead.typed === '') return [key];
      return place === undefined ? [] : [TO_FIRST, ...new Array<Keystroke>(place).fill(DOWN)];
    };
    return (await this.#ask({ type: 'select', message, choices: [...choices], hint }, asMoves)) as Value;
  }

  async type<Value>(message: string, initial: string, read: (text: string) => Value): Promise<Value> {
    for (;;) {
      const text = (await this.#ask({ type: 'text', message, initial })) as string;
      try {
        return read(text.trim() || initial);
      } catch (error) {
        if (!(error instanceof BoardwrightError)) throw error;
        for (const line of wrap(printable(capitalised(error.message)), outputWidth() - 2))
          print(`  ${this.#style.colors.red(line)}`);
      }
    }
  }

  async #ask(
    question: Omit<prompts.PromptObject, 'name'>,
    keysFor = (key: Keystroke): Keystroke[] => [key],
  ): Promise<unknown> {
    const stdin = new PassThrough();
    let answers: { answer?: unknown } | undefined;
    void prompts({ ...question, name: 'answer', stdin, stdout: this.#output() }).then((given) => (answers = given));
    const handOverKeys = async (): Promise<void> => {
      for (await setImmediate(); !answers; await setImmediate()) {
        const key = await this.#keyboard.next();
        const isControl = key.text !== undefined && key.text !== printable(key.text);
        if (isEnd(key) || key.name === 'escape') stdin.emit('keypress', '', { name: 'abort' });
        else if (!isControl || /^(return|enter|backspace)$/.test(key.name ?? ''))
          for (const each of keysFor(key)) stdin.emit('keypress', each.text ?? '', each);
      }
    };
    // After Ctrl-C the shell's prompt needs a line of its own.
    await tidyingUp(handOverKeys, () => (answers ? undefined : print('')));
    if (answers?.answer === undefined) throw new Left();
    return answers.answer;
  }

  /** `prompts` knows neither `--no-color` nor `--ascii`. */
  #output(): Writable {
    const { color, ascii } = this.#style;
    const write = (text: string): boolean => {
      const shown = color ? text : uncolored(text);
      return process.stdout.write(ascii ? shown.replace(/[^ -~]/g, inAscii) : shown);
    };
    return { write, columns: process.stdout.columns } as unknown as Writable;
  }
}
