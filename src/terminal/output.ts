import { textStyle, type TextStyle } from '../base/style.js';

interface Looks {
  readonly color?: boolean;
  readonly ascii?: boolean;
  readonly json?: boolean;
}

/** A result: a line on standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** A notice or a diagnostic: a line on standard error. */
export function notify(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** A pipe gets no bell. */
export function ring(): void {
  if (process.stdout.isTTY) process.stdout.write('\x07');
}

/** JSON leaves C1 controls and direction marks as they are, and a terminal would obey them. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escape));
}

/** A flag outranks FORCE_COLOR, which outranks NO_COLOR, as it does in Node itself. */
export function usesColor(flags: Looks, stream: NodeJS.WriteStream = process.stdout): boolean {
  if (flags.color === false || flags.json) return false;
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return stream.isTTY && !NO_COLOR && TERM !== 'dumb';
}

/** The style that the flags and standard output allow. */
export function styleFrom(flags: Looks): TextStyle {
  return textStyle({ color: usesColor(flags), ascii: flags.ascii ?? false });
}

/** The columns that text may fill. */
export function outputWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || 80;
}
