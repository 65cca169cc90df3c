// Keeps a quiz's answers from being read in a page's source or in a browser's storage. The page must undo it without
// a network, so a programmer can too: it is no cipher. Saved games are sealed so, and the scheme must never change.

import { Random } from '../base/random.js';
import { bytesOfLatin1, latin1 } from '../file/format/images/kind.js';
import { textOfBytes } from '../file/format/text/encoding.js';

interface Sealed {
  readonly sealed: string;
}

/** JSON that stands for this JSON, and in which none of it can be read. */
export function sealed(json: string): string {
  const bytes = masked(new TextEncoder().encode(json));
  return JSON.stringify({ sealed: btoa(latin1(bytes)) });
}

/** The value of JSON that may have been sealed. */
export function unsealed(json: string): { readonly value: unknown; readonly wasSealed: boolean } {
  const value = JSON.parse(json) as Partial<Sealed>;
  if (value.sealed === undefined) return { value, wasSealed: false };
  const bytes = masked(bytesOfLatin1(atob(value.sealed)));
  return { value: JSON.parse(textOfBytes(bytes)), wasSealed: true };
}

/** It is its own inverse. */
function masked(bytes: Uint8Array): Uint8Array {
  const random = new Random(bytes.length);
  return bytes.map((byte) => byte ^ random.word());
}
