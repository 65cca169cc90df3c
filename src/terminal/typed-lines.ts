import { createInterface } from 'node:readline';

/** Standard input, a line at a time. A line stays first until it is dropped, so none is lost to a question that closes. */
export class TypedLines {
  /** Every line has been dropped, and no more will come. */
  hasEnded = false;
  // The iterator keeps the lines that arrive early; `question` would drop them.
  readonly #reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  #first = this.#read();

  /** Undefined at the end of the input, or if `until` settles first. What `isSecret` is not echoed by a terminal. */
  async peek(until: Promise<unknown>, { isSecret = false } = {}): Promise<string | undefined> {
    const { stdin } = process;
    const line = Promise.race([this.#first, until.then(() => undefined)]);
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

  drop(): void {
    this.#first = this.#read();
  }

  close(): void {
    this.#reader.close();
  }

  async #read(): Promise<string | undefined> {
    const line = await this.#lines.next();
    this.hasEnded = line.done === true;
    return line.done ? undefined : line.value.trim();
  }
}
