import { quoted } from './printable.js';

/** Something that a user can cause and cure. Its message is complete, so it is shown without a stack. */
export class BoardwrightError extends Error {
  override readonly name: string = 'BoardwrightError';
}

/** An argument of any type, as a message names it. Text is in quotes, so that "7" is not taken for 7. */
export function cited(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'function') return 'a function';
  return Array.isArray(value) ? 'a list' : typeof value === 'object' && value !== null ? 'an object' : String(value);
}
