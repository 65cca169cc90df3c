import { printable } from '../../base/printable.js';
import { listOf, stopped } from '../../words/english.js';

const MOST_DEEDS = 3;

/** Sentences in the making, in which one player's deeds run together: "Ann rolled 4 and moved from 8 to 12." */
export class Sentences {
  readonly #finished: string[] = [];
  #subject = '';
  #deeds: string[] = [];

  deed(subject: string, ...deeds: string[]): void {
    if (subject !== this.#subject || this.#deeds.length + deeds.length > MOST_DEEDS) this.#finish();
    this.#subject = subject;
    this.#deeds.push(...deeds);
  }

  /** A sentence that stands alone. */
  say(text: string): void {
    this.#finish();
    const sentence = stopped(printable(text).trim());
    if (sentence !== '') this.#finished.push(sentence);
  }

  all(): readonly string[] {
    this.#finish();
    return this.#finished;
  }

  #finish(): void {
    if (this.#deeds.length > 0) this.#finished.push(stopped(`${this.#subject} ${listOf(this.#deeds)}`));
    this.#deeds = [];
  }
}
