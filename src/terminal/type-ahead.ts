// Finding an item of a list by typing its name.

import { printable } from '../base/printable.js';
import { uncolored } from '../base/width.js';
import type { Keystroke } from './keyboard.js';

/** After so many milliseconds, a letter that does not go on with the name begins another. */
const PAUSE = 1000;

/** Without case, accents or signs, and with a space before each word. */
function plain(text: string): string {
  const letters = uncolored(text).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return ` ${letters}`.replace(/[^\p{L}\p{N}]+/gu, ' ');
}

export class TypeAhead {
  /** Since the last key that was no part of a name. */
  typed = '';
  #typedAt = 0;
  readonly #names: readonly (readonly string[])[];

  /** For each item, the names that it goes by. */
  constructor(names: readonly (readonly string[])[]) {
    this.#names = names.map((each) => each.map(plain));
  }

  /** The place of the item that is meant, if this key leads to one. */
  take({ name, text }: Keystroke, now: number = performance.now()): number | undefined {
    if (name === 'backspace') this.typed = this.typed.slice(0, -1);
    else if (text === undefined || printable(text) !== text) this.typed = '';
    else if (now - this.#typedAt > PAUSE && this.#find(this.typed + text) === undefined) this.typed = text;
    else this.typed += text;
    this.#typedAt = now;
    return this.#find(this.typed);
  }

  /** A name's beginning counts before a later word's. One letter, again and again, goes round those that have it. */
  #find(typed: string): number | undefined {
    const [wanted, first] = [plain(typed), plain(typed[0] ?? '')];
    if (wanted === ' ') return undefined;
    const places = (fits: (name: string) => boolean): number[] =>
      this.#names.flatMap((names, place) => (names.some(fits) ? place : []));
    const round = /^(.)\1+$/.test(typed) ? places((name) => name.startsWith(first)) : [];
    return (
      places((name) => name.startsWith(wanted))[0] ??
      round[(typed.length - 1) % round.length] ??
      places((name) => name.includes(wanted))[0]
    );
  }
}
