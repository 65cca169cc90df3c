import type { TextStyle } from '../../base/style.js';

/** The room that a block has, and how its text is dressed. */
export interface Sheet {
  readonly width: number;
  readonly style: TextStyle;
}

/** A bar that fills this part of `room` columns. */
export function bar(part: number, room: number, { ascii, colors }: TextStyle): string {
  const halves = Math.round(Math.min(1, part || 0) * room * 2);
  const drawn = ascii ? '#'.repeat(Math.round(halves / 2)) : '━'.repeat(halves >> 1) + (halves % 2 === 1 ? '╸' : '');
  return drawn === '' ? '' : colors.cyan(drawn);
}
