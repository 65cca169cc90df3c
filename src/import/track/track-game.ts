import { MAX_VALUE } from '../../model/expression.js';
import { printable } from '../../base/printable.js';
import type { Conversion } from '../reading.js';
import { refusal } from '../source.js';
import type { Entry } from './entry.js';

const USUAL_LAST = 19;
const COLUMNS = 5;

/** The Generic Board Game with these special squares. */
export function trackGame(entries: readonly Entry[], name: string, last = USUAL_LAST): Conversion {
  const notes = new Set<string>();
  const bySquare = new Map<number, Entry>();
  for (const entry of entries) {
    const { square, line, move, score = 0 } = entry;
    if (square < 0 || square > last) {
      const cure = 'Mend the number, or for a longer track give its last square with --length N.';
      throw refusal(line, `there is no square ${square} on a track of squares 0 to ${last}`, cure);
    }
    if (Math.max(Math.abs(move), Math.abs(score)) > MAX_VALUE)
      throw refusal(line, 'a number here is too large', 'The most is 1,000,000,000.');
    if (bySquare.has(square)) notes.add(`Square ${square} has more than one line; the last counts.`);
    if (square === 0) notes.add('Left out the line for square 0: no roll lands on the start.');
    else bySquare.set(square, entry);
  }

  const isScored = entries.some((entry) => entry.score !== undefined);
  const squares = [...bySquare.values()].sort((a, b) => a.square - b.square);
  const game = {
    name,
    board: { length: last, columns: Math.min(last, Math.max(COLUMNS, Math.ceil(Math.sqrt(last)))) },
    dice: '1..5',
    ...(isScored && { stats: { score: 0 } }),
    ...(squares.length > 0 && {
      squares: Object.fromEntries(squares.map((entry) => [`square${entry.square}`, kindOf(entry)])),
    }),
    rules: { overshoot: 'finish', chain: false },
    ...(isScored && { win: { highest: 'score' } }),
  };
  notes.add(
    `Assumed squares 0 to ${last}, a start on 0, rolls of 1 to 5, that a roll past the last square stops on it, ` +
      'and that a piece moved by a square does not land again.',
  );
  if (isScored) notes.add('Assumed that scores start at 0, and that the highest wins when the first player finishes.');
  return { game, notes: [...notes] };
}

function kindOf({ square, move, symbol, score = 0, message }: Entry): Record<string, unknown> {
  const worth = score === 0 ? '' : ` ${score > 0 ? '+' : ''}${score}`;
  const hint = move === 0 ? worth : ` ${move > 0 ? 'Ahead' : 'Back'} ${Math.abs(move)}`;
  return {
    at: square,
    label: printable(symbol) + hint,
    // In a game file, single braces would be read as an expression.
    ...(message !== '' && { text: printable(message).replace(/[{}]/g, '$&$&').replace(/\s+/g, ' ') }),
    ...(score !== 0 && { points: score }),
    ...(move !== 0 && { do: { move } }),
  };
}
