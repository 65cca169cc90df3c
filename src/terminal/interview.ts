import { PassThrough, type Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import prompts from 'prompts';
import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { capitalised } from '../words/english.js';
import type { TextStyle } from '../base/style.js';
import { uncolored, wrap } from '../base/width.js';
import { outputWidth, print } from './output.js';
import { isEnd, type Keyboard } from './keyboard.js';
import { tidyingUp } from './signals.js';

const ASCII_FIGURES = new Map(Object.entries({ '❯': '>', '›': '>', '✔': '*', '✖': 'x', '…': ':', '↑': '^', '↓': 'v' }));

/** The player has left before answering. */
export class Left extends Error {}

export interface Choice<Value> {
  readonly title: string;
  readonly value: Value;
}

/** Asks with `prompts`, which is handed the keys one at a time: on its own it drops or merges those typed ahead. */
export class Interview {
  readonly #keyboard: Keyboard;
  readonly #style: TextStyle;

  constructor(keyboard: Keyboard, style: TextStyle) {
    this.#keyboard = keyboard;
    this.#style = style;
  }

  /** A single choice is taken unasked. */
  async pick<Value>(message: string, choices: readonly Choice<Value>[], initial = 0): Promise<Value> {
    if (choices.length === 1) return choices[0]!.value;
    const hint = 'arrow keys, then Enter';
    return (await this.#ask({ type: 'select', message, choices: [...choices], initial, hint })) as Value;
  }

  /** Asks until `read` accepts the answer; its BoardwrightError says why not. Enter alone gives `initial`. */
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

  async #ask(question: Omit<prompts.PromptObject, 'name'>): Promise<unknown> {
    const stdin = new PassThrough();
    let answers: { answer?: unknown } | undefined;
    void prompts({ ...question, name: 'answer', stdin, stdout: this.#output() }).then((given) => (answers = given));
    const handOverKeys = async (): Promise<void> => {
      for (await setImmediate(); !answers; await setImmediate()) {
        const key = await this.#keyboard.next();
        const isControl = key.text !== undefined && key.text !== printable(key.text);
        if (isEnd(key) || key.name === 'escape') stdin.emit('keypress', '', { name: 'abort' });
        else if (!isControl || /^(return|enter|backspace)$/.test(key.name ?? ''))
          stdin.emit('keypress', key.text ?? '', key);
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
      return process.stdout.write(ascii ? shown.replace(/[^ -~]/g, (sign) => ASCII_FIGURES.get(sign) ?? sign) : shown);
    };
    return { write, columns: process.stdout.columns } as unknown as Writable;
  }
}
