import { emitKeypressEvents, type Interface, type Key } from 'node:readline';

/** Node's default is half a second, which makes the Escape key feel broken. */
const ESCAPE_MILLISECONDS = 60;
const DOUBLE_PRESS_MILLISECONDS = 500;

export interface Keystroke extends Key {
  /** The character typed; undefined for a key such as an arrow. */
  readonly text: string | undefined;
  /** The same key came just before: it is held down, or was pressed twice. */
  readonly isRepeat?: boolean;
}

/** The end of input reads as Ctrl-D, for ever. */
const END: Keystroke = { text: undefined, name: 'd', ctrl: true };

export const isEnd = ({ name, ctrl }: Keystroke): boolean => name === 'd' && ctrl === true;
export const isEnter = ({ name }: Keystroke): boolean => name === 'return' || name === 'enter';

/** The one reader of the terminal. Keys wait in line until something wants them, so none that is typed ahead is lost. */
export class Keyboard {
  readonly #waiting: Keystroke[] = [];
  #last: { readonly name: string | undefined; readonly at: number } | undefined;
  #hasEnded = false;
  #wake: (() => void) | undefined;

  constructor() {
    emitKeypressEvents(process.stdin, { escapeCodeTimeout: ESCAPE_MILLISECONDS } as unknown as Interface);
    process.stdin.on('keypress', (text: string | undefined, key: Key) => {
      const at = performance.now();
      const isRepeat = !!this.#last && this.#last.name === key.name && at - this.#last.at < DOUBLE_PRESS_MILLISECONDS;
      this.#last = { name: key.name, at };
      // A raw terminal sends no signals of its own.
      if (key.ctrl && key.name === 'c') process.emit('SIGINT', 'SIGINT');
      else if (key.ctrl && key.name === 'z') process.emit('SIGTSTP', 'SIGTSTP');
      else this.#waiting.push({ ...key, text, isRepeat });
      this.#wake?.();
    });
    for (const event of ['end', 'error']) {
      process.stdin.on(event, () => {
        this.#hasEnded = true;
        this.#wake?.();
      });
    }
  }

  get hasTypedAhead(): boolean {
    return this.#waiting.length > 0;
  }

  /** Calls back with each character as it is typed, though nothing may be reading. Gives the function that ends that. */
  listen(listener: (text: string | undefined) => void): () => void {
    process.stdin.on('keypress', listener);
    return () => process.stdin.off('keypress', listener);
  }

  async next(): Promise<Keystroke> {
    await this.peek();
    return this.#waiting.shift() ?? END;
  }

  /** The next key; undefined if `until` settles first. */
  async nextBefore(until: Promise<unknown>): Promise<Keystroke | undefined> {
    return (await this.peek(undefined, until)) && (this.#waiting.shift() ?? END);
  }

  /** The next key, left in line; undefined if none comes in time, or before `until` settles. */
  async peek(milliseconds?: number, until?: Promise<unknown>): Promise<Keystroke | undefined> {
    let isLate = false;
    const giveUp = (): void => {
      isLate = true;
      this.#wake?.();
    };
    const timer = milliseconds === undefined ? undefined : setTimeout(giveUp, milliseconds);
    void until?.then(giveUp);
    // Even with keys in line, a Ctrl-C behind them must get its chance.
    await new Promise((resolve) => setImmediate(resolve));
    while (this.#waiting.length === 0 && !this.#hasEnded && !isLate) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    clearTimeout(timer);
    return this.#waiting[0] ?? (this.#hasEnded ? END : undefined);
  }
}
