import { withCommas } from '../file/model/limits.js';

/** Past one of these, `play serve` refuses. docs/serving.md states them. */
export const SERVICE_LIMITS = {
  rooms: 20_000,
  /** From one address, on one node. */
  roomsMadeInADay: 200,
  requestsForRoomsInAMinute: 60,
  /** After its last entry, a room is deleted. */
  days: 14,
  /** An uploaded game as JSON, with all that it extends but without its pictures. */
  uploadBytes: 262_144,
  /** Its pictures as `data:` URLs, and those of them that are SVG, which take longer to check. */
  uploadImageBytes: 6_000_000,
  uploadDrawingBytes: 500_000,
  /** Its keys and values. */
  uploadNodes: 20_000,
  /** On its largest board. */
  uploadSquares: 1_000,
  /** Of its program, for the most players. */
  uploadInstructions: 10_000,
  /** To read it, to lay out a board, or to compile it. */
  uploadMilliseconds: 100,
} as const;

const UNITS = {
  uploadBytes: 'bytes as JSON',
  uploadImageBytes: 'bytes of pictures',
  uploadDrawingBytes: 'bytes of SVG pictures',
  uploadNodes: 'values',
  uploadSquares: 'squares',
  uploadInstructions: 'instructions, to which its rules compile',
  uploadMilliseconds: 'milliseconds to set up',
};

export function tooLarge(limit: keyof typeof UNITS): string {
  return (
    `this game passes the limit for an upload of ${withCommas(SERVICE_LIMITS[limit])} ${UNITS[limit]}. ` +
    'Make it smaller, or host it on your own computer.'
  );
}
