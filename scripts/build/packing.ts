// How a program stands in a page: compressed, and written in printable ASCII at 13 bits to two characters.

import { deflateRawSync } from 'node:zlib';

// The package gives its source as its types, and that fails our checks.
const { compress } = (await import(import.meta.resolve('lzma1'))) as { compress: Compression['pack'] };

export interface Compression {
  readonly pack: (bytes: Buffer) => Uint8Array;
  /** Source that defines `unpack`, from bytes to bytes. It does not wait, so a page is ready once it has loaded. */
  readonly unpack: string;
}

export const DEFLATE: Compression = {
  pack: (bytes) => deflateRawSync(bytes),
  unpack: `import { inflateSync as unpack } from 'fflate';`,
};

/** A sixth smaller, and slower both ways: for the page that people send to one another. The package's own entry brings its encoder along. */
export const LZMA: Compression = {
  pack: compress,
  unpack: `
    import { Decoder } from './node_modules/lzma1/lib/decoder.js';
    import { InputBuffer, OutputBuffer } from './node_modules/lzma1/lib/streams.js';
    function unpack(bytes) {
      const output = new OutputBuffer(4 * bytes.length);
      new Decoder().decompress(new InputBuffer(bytes), output);
      return output.toArray();
    }`,
};

/** All that can stand as it is in a string, in JSON and in a script's element. */
const DIGITS = String.fromCharCode(...Array.from({ length: 94 }, (_, place) => 33 + place)).replace(/["<\\]/g, '');

export function inDigits(bytes: Uint8Array): string {
  const pairs: string[] = [];
  for (let bit = 0; bit < 8 * bytes.length; bit += 13) {
    const [low = 0, middle = 0, high = 0] = bytes.subarray(bit >> 3, (bit >> 3) + 3);
    const value = ((low | (middle << 8) | (high << 16)) >> (bit & 7)) & 8191;
    pairs.push(DIGITS[value % DIGITS.length]! + DIGITS[Math.floor(value / DIGITS.length)]!);
  }
  return pairs.join('');
}

/** Source that defines `fromDigits`, the way back. */
export const FROM_DIGITS = `
  function fromDigits(text, length) {
    const [digits, values, bytes] = ["${DIGITS}", new Uint8Array(128), new Uint8Array(length)];
    for (let value = 0; value < digits.length; value++) values[digits.charCodeAt(value)] = value;
    for (let at = 0, bit = 0; at < text.length; at += 2, bit += 13) {
      const bits = (values[text.charCodeAt(at)] + digits.length * values[text.charCodeAt(at + 1)]) << (bit & 7);
      for (let part = 0; part < 3; part++) bytes[(bit >> 3) + part] |= bits >> (8 * part);
    }
    return bytes;
  }`;
