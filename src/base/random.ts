// These come first, and as plain literals, because only then does the bundler write them into the code that uses them.
const GOLDEN = -0x61c88647;
const WORD = 0x1_0000_0000;

/** Ranges up to this size are drawn from 24 bits of one word, where the product still fits in 31 bits. */
export const SMALL_RANGE = 128;

/** Separate streams of one seed, so that a layout or a bot's thinking never shifts the dice. */
export const Stream = { play: 1, layout: 2, bot: 3, run: 4, answers: 5, balance: 6 } as const;

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/** V8 keeps a short array among the objects that it moves about, unless the array is made on a buffer. */
export function steadyWords(length: number): Int32Array {
  return new Int32Array(new ArrayBuffer(4 * length));
}

/**
 * Writes the four words with which a seed begins, and those of the seeds after it, `count` in all.
 * Seeds are hashed, as neighbouring ones would otherwise begin with related rolls.
 */
export function writeSeeds(words: Int32Array, seed: number, count: number, stream: number = Stream.play): void {
  let lower = seed | 0;
  let upper = (((seed / WORD) | 0) + Math.imul(stream, GOLDEN)) | 0;
  let high = scramble(upper);
  for (let at = 0; at < 4 * count; at += 4) {
    const low = scramble((lower + GOLDEN) | 0);
    const first = scramble(low ^ high);
    const second = scramble((first + high + GOLDEN) | 0);
    const third = scramble((second + low + GOLDEN) | 0);
    words[at] = first;
    words[at + 1] = second;
    words[at + 2] = third;
    words[at + 3] = scramble((third + first + GOLDEN) | 0) | 1;
    lower = (lower + 1) | 0;
    if (lower === 0) high = scramble((upper = (upper + 1) | 0));
  }
}

/** xoshiro128**. Emitted code inlines the same steps, and a test holds the two equal. */
export class Random {
  readonly words: Int32Array = steadyWords(4);

  /** A seed is a whole number from 0 to 2^53 - 1. */
  constructor(seed: number, stream: number = Stream.play) {
    this.reseed(seed, stream);
  }

  reseed(seed: number, stream: number = Stream.play): void {
    writeSeeds(this.words, seed, 1, stream);
  }

  /** The next 32 bits, signed. */
  word(): number {
    const words = this.words;
    const a = words[0]!;
    const b = words[1]!;
    const c = words[2]! ^ a;
    const d = words[3]! ^ b;
    words[0] = a ^ d;
    words[1] = b ^ c;
    words[2] = c ^ (b << 9);
    words[3] = (d << 11) | (d >>> 21);
    const spread = Math.imul(b, 5);
    return Math.imul((spread << 7) | (spread >>> 25), 9);
  }

  /** A whole number from 0 to `bound - 1`, without bias. `bound` is at most 2^32. */
  below(bound: number): number {
    // The rare cases stand apart, so that this is short enough for V8 to inline.
    if (bound > SMALL_RANGE) return this.#belowLarge(bound);
    const product = Math.imul(this.word() >>> 8, bound);
    return (product & 0xffffff) >= bound ? product >>> 24 : this.#unbiased(product, bound);
  }

  #unbiased(product: number, bound: number): number {
    while ((product & 0xffffff) < 0x1000000 % bound) product = Math.imul(this.word() >>> 8, bound);
    return product >>> 24;
  }

  #belowLarge(bound: number): number {
    const usable = WORD - (WORD % bound);
    for (;;) {
      const word = this.word() >>> 0;
      if (word < usable) return word % bound;
    }
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }
}

/** A seed for those who gave none, short enough to type again. */
export function drawSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
