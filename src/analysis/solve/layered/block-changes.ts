// Which block a turn can make of which. From this small graph the blocks are ranked, and so the positions sorted into
// layers, without anybody keeping the moves between the positions themselves, which are far too many.

import { Dictionary } from './dictionary.js';

/** Who changes a block: the seat that it belongs to, another seat, or anybody, for the common one. */
export const Change = { own: 0, other: 1, common: 2 } as const;

export class BlockChanges {
  /** Each is two words: from which block, and four times to which, plus the kind of `Change`. */
  readonly list = new Dictionary(2);
  readonly #entry = new Int32Array(2);
  /** Changes that were noted lately, 64 a block. Neighbouring blocks lie together here, as they do not in the list. */
  readonly #recent = new Int32Array(1 << 22);

  note(from: number, to: number, change: number): void {
    if (from === to) return;
    const recent = this.#recent;
    const mark = 4 * to + change + 1;
    const at = from * 64 + (Math.imul(mark, 0x9e3779b1) >>> 26);
    if (at < recent.length) {
      if (recent[at] === mark || recent[at ^ 1] === mark) return;
      recent[recent[at] === 0 ? at : at ^ 1] = mark;
    }
    this.#entry[0] = from;
    this.#entry[1] = mark - 1;
    this.list.add(this.#entry, 0);
  }
}
