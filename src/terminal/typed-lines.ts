import { createInterface, type Interface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

const GLANCE_MILLISECONDS = 50;

/** Standard input, a line at a time. A line stays first until it is dropped, so none is lost to a question that closes. */
export class TypedLines {
  /** Every line has been dropped, and no more will come. */
  hasEnded = false;
  #reader: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;
  // A terminal is not read before it must be, as that stops a program which runs in the background.
  #first = process.stdin.isTTY ? undefined : this.#read();

  /** Undefined at the end of the input, or if `until` settles first. What `isSecret` is not echoed by a terminal. */
  async peek(until: Promise<unknown>, { isSecret = false } = {}): Promise<string | undefined> {
    const { stdin } = process;
    const line = Promise.race([(this.#first ??= this.#read()), until.then(() => undefined)]);
    if (!isSecret || !stdin.isTTY) return line;
    // A raw terminal neither sends signals, nor ends the input, nor rubs anything out.
    const watch = (typed: Buffer): void => {
      if (typed.includes(3)) process.emit('SIGINT', 'SIGINT');
      if (typed.includes(4)) this.close();
    };
    stdin.setRawMode(true).on('data', watch);
    const typed = await line.finally(() => stdin.setRawMode(false).off('data', watch));
    return typed && [...typed].reduce((kept, key) => ('\b\x7f'.includes(key) ? kept.slice(0, -1) : kept + key), '');
  }

  /** Leaves time to learn that there is no input at all, so that nothing is asked in vain. */
  async glance(): Promise<void> {
    await Promise.race([this.#first, setTimeout(GLANCE_MILLISECONDS)]);
  }

  /** Whether a person types them, and not a program. */
  get areTyped(): boolean {
    return process.stdin.isTTY;
  }

  drop(): void {
    this.#first = this.#read();
  }

  close(): void {
    this.#reader?.close();
  }

  async #read(): Promise<string | undefined> {
    this.#reader ??= createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
    // The iterator keeps the lines that arrive early; `question` would drop them.
    const line = await (this.#lines ??= this.#reader[Symbol.asyncIterator]()).next();
    this.hasEnded = line.done === true;
    return line.done ? undefined : line.value.trim();
  }
}
