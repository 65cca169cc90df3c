import { distance } from 'fastest-levenshtein';
import { listOf } from './list.js';
import { quoted, shortened } from './printable.js';

// Bounds on the work, so that a huge file full of mistakes is still refused quickly.
const MOST_CANDIDATES = 2_000;
const LONGEST_WORD = 64;
const MOST_LISTED = 24;

/** The candidate that `word` is most likely a slip for, if any is close. Case and the order of two letters cost little. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.min(3, Math.floor((typed.length + 1) / 3)) + 1;
  let tried = 0;
  for (const candidate of candidates) {
    if (++tried > MOST_CANDIDATES) break;
    if (Math.abs(candidate.length - typed.length) >= least) continue;
    const cost = slips(typed, candidate.toLowerCase());
    if (cost < least && cost < Math.max(candidate.length, typed.length)) [best, least] = [candidate, cost];
  }
  return best;
}

function slips(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const isSwap = edits === 2 && [...typed].sort().join('') === [...meant].sort().join('');
  return isSwap ? 1 : edits;
}

/** The end of a message: `; did you mean "snakes"?`, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = suggest(word, candidates);
  return meant === undefined ? '' : `; did you mean ${quoted(meant)}?`;
}

/** "a, b or c", cut short where there are many. */
export function listed(words: Iterable<string>, conjunction: 'or' | 'and' = 'or'): string {
  const shown: string[] = [];
  for (const word of words) {
    if (shown.length === MOST_LISTED) return listOf([...shown, 'others'], conjunction);
    shown.push(shortened(word));
  }
  return listOf(shown, conjunction);
}
