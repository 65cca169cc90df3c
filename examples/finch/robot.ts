import { setTimeout as pause } from 'node:timers/promises';

export type Button = 'A' | 'B';
export type Colour = readonly [red: number, green: number, blue: number];

/** BirdBrain's own library leaves this long between requests. */
const GAP_MILLISECONDS = 10;
const PATIENCE_MILLISECONDS = 3000;
const SCROLL_MILLISECONDS_A_CHARACTER = 600;

export class NoRobotError extends Error {}

/** The Finch 2.0 in slot A of a BlueBird Connector. */
export class Finch {
  readonly #address: string;
  readonly #signal: AbortSignal;
  /** When the text on the display will have scrolled by. */
  #scrolledAt = 0;

  private constructor(address: string, signal: AbortSignal) {
    this.#address = address;
    this.#signal = signal;
  }

  /** Once `signal` is aborted, everything but `stop` throws. */
  static async connect(address: string, signal: AbortSignal): Promise<Finch> {
    const finch = new Finch(address, signal);
    if ((await finch.#get('in/isFinch/static')) === 'true') return finch;
    throw new NoRobotError('The robot in slot A is not a Finch. Connect a Finch first in BlueBird Connector.');
  }

  /** Waits until a button has been pressed and let go, so that one press counts once. */
  async press(): Promise<Button> {
    for (;;) {
      for (const button of ['A', 'B'] as const) {
        if (!(await this.#isDown(button))) continue;
        while (await this.#isDown(button));
        return button;
      }
    }
  }

  async beak(colour: Colour): Promise<void> {
    await this.#get(`out/triled/1/${colour.join('/')}`);
  }

  /** The display knows only letters, digits and spaces. */
  async show(text: string): Promise<void> {
    const plain = text.normalize('NFD').replace(/[^A-Za-z0-9 ]/g, '');
    if (plain.trim() === '') return;
    await this.#get(`out/print/${plain.replaceAll(' ', '%20')}`);
    this.#scrolledAt = Date.now() + plain.length * SCROLL_MILLISECONDS_A_CHARACTER;
  }

  async finishShowing(): Promise<void> {
    await pause(Math.max(0, this.#scrolledAt - Date.now()), undefined, { signal: this.#signal });
  }

  async note(midiNote: number, milliseconds: number): Promise<void> {
    await this.#get(`out/playnote/${midiNote}/${milliseconds}`);
    await pause(milliseconds);
  }

  /** Switches everything off, and so cuts short a text that is still scrolling. */
  async stop(): Promise<void> {
    await this.#request('out/stopall');
  }

  async #isDown(button: Button): Promise<boolean> {
    return (await this.#get(`in/button/${button}`)) === 'true';
  }

  async #get(path: string): Promise<string> {
    this.#signal.throwIfAborted();
    return this.#request(path);
  }

  async #request(path: string): Promise<string> {
    await pause(GAP_MILLISECONDS);
    // Not AbortSignal.timeout: its timer lets the program end in silence while a dropped request is still pending.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MILLISECONDS);
    const body = await fetch(`${this.#address}/hummingbird/${path}/A`, { signal: patience.signal })
      .then(async (response) => (await response.text()).trim())
      .catch(() => {
        throw new NoRobotError(
          `No robot: nothing answers at ${this.#address}. Start BlueBird Connector, and connect the Finch.`,
        );
      })
      .finally(() => clearTimeout(timer));
    // The connector says this in the body only; its HTTP status is the usual one.
    if (body !== 'Not Connected') return body;
    throw new NoRobotError(
      'No robot: BlueBird Connector has none in slot A. Switch the Finch on, and connect it there.',
    );
  }
}
