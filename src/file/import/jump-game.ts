import { BoardwrightError } from '../../base/errors.js';
import { cyclesIn } from '../format/define/placement.js';
import { LIMITS } from '../model/limits.js';
import { highestIn, type Conversion, type Pair, type Reading, type Size, type Special } from './reading.js';
import { placeOf, refusal } from './source.js';
import { sortByDirection } from './vocabulary.js';

const USUAL_LAST = 100;
const USUAL_COLUMNS = 10;
const MOST_SQUARES = LIMITS.squares;
const SPECIALS: Readonly<Record<Special['does'], object>> = {
  skip: { label: 'Miss a turn', do: { skip: 1 } },
  again: { label: 'Roll again', do: 'again' },
  restart: { label: 'Back to start', do: { goto: 1 } },
};

/** The game that one or more readings make together. `length` overrides their size. */
export function jumpGame(readings: readonly Reading[], name: string, length: number | undefined): Conversion {
  const notes: string[] = [];
  const jumps = distinctJumps(
    readings.flatMap((reading) => reading.pairs),
    notes,
  );
  const size = length === undefined ? agreedSize(readings) : undefined;
  const last = length ?? size?.last ?? assumedLast([...jumps.values()], notes);
  const chain = !readings.some((reading) => reading.unchained);
  const [start, dice, counting] = [agreed(readings, 'start'), agreed(readings, 'dice'), agreed(readings, 'counting')];
  const throws = Array.from({ length: parseInt(dice ?? '') || 1 }, (_, at) => `die${at + 1}`);
  const move = counting && throws.length > 1 ? `${counting}(${throws.join(', ')})` : undefined;
  const specials = readings.flatMap((reading) => reading.specials ?? []);
  for (const { square, line } of specials) checkOnBoard({ from: 1, to: square, sort: undefined, line }, last);
  for (const pair of jumps.values()) checkOnBoard(pair, last);
  if (chain) checkNoCycle(jumps);

  const sections = (['ladder', 'snake'] as const).flatMap((sort) => {
    const pairs = [...jumps.values()].filter((pair) => sortByDirection(pair) === sort);
    return pairs.length > 0 ? [[`${sort}s`, Object.fromEntries(pairs.map(({ from, to }) => [from, to]))] as const] : [];
  });
  const game = {
    name,
    board: { ...shapeOf(last, size?.columns), ...(start === 1 && { start }) },
    dice: dice ?? 'd6',
    ...(move && { turn: ['roll', { move }] }),
    ...Object.fromEntries(sections),
    ...(specials.length > 0 && { squares: kindsOf(specials) }),
    rules: { overshoot: 'stay', chain },
  };
  if (dice)
    notes.push(
      `Took the dice to be ${dice}${move ? `, of which the ${counting === 'max' ? 'highest' : 'lowest'} counts` : ''}.`,
    );
  notes.push(
    `Assumed ${dice ? '' : 'one six-sided die, '}a start ${start === 1 ? 'on square 1' : 'off the board'}, an exact roll to finish, ` +
      `and that a snake or ladder ending on another ${chain ? 'goes on by it' : 'stops there'}.`,
  );
  return { game, notes };
}

function agreed<Key extends 'start' | 'dice' | 'counting'>(readings: readonly Reading[], key: Key): Reading[Key] {
  const [first, second] = new Set(readings.map((reading) => reading[key]).filter((value) => value !== undefined));
  if (second === undefined) return first;
  throw new BoardwrightError(
    `the files disagree about the ${key === 'start' ? key : 'dice'}: ${first} or ${second}. Mend one of them.`,
  );
}

function kindsOf(specials: readonly Special[]): Record<string, object> {
  const at = (kind: string): number[] => specials.filter(({ does }) => does === kind).map(({ square }) => square);
  return Object.fromEntries(specials.map(({ does }) => [`${does}_square`, { at: at(does), ...SPECIALS[does] }]));
}

function distinctJumps(pairs: readonly Pair[], notes: string[]): Map<number, Pair> {
  const jumps = new Map<number, Pair>();
  const needless: Pair[] = [];
  for (const pair of pairs) {
    const { from, to, sort, line } = pair;
    const earlier = jumps.get(from);
    if (from === to || earlier?.to === to) needless.push(pair);
    else if (sort && sort !== sortByDirection(pair)) {
      const cause = `this ${sort} goes ${to < from ? 'down' : 'up'}, from ${from} to ${to}`;
      throw refusal(
        line,
        cause,
        `Give --direction names to read it as a ${sort} from ${to} to ${from}, or --direction numbers to keep its way.`,
      );
    } else if (earlier) {
      const cause = `square ${from} leads to ${to} here, but to ${earlier.to} at ${placeOf(earlier.line)}`;
      throw refusal(line, cause, 'A square starts at most one snake or ladder. Delete one of them.');
    } else jumps.set(from, pair);
  }
  if (needless.length > 0) {
    const which =
      needless.length === 1
        ? 'a pair that repeats another or leads'
        : `${needless.length} pairs that repeat another or lead`;
    notes.push(
      `Left out ${which} nowhere (${placeOf(needless[0]!.line)}${needless.length > 1 ? ' is the first' : ''}).`,
    );
  }
  return jumps;
}

function agreedSize(readings: readonly Reading[]): Size | undefined {
  const sizes = readings.flatMap((reading) => reading.size ?? []);
  const [first] = sizes;
  for (const { last, line } of sizes) {
    if (last < 2 || last > MOST_SQUARES) {
      throw refusal(line, `a board cannot have ${last} squares`, 'It has from 2 to 10,000.');
    }
    if (last !== first!.last) {
      throw refusal(
        line,
        `the board has ${last} squares here, but ${first!.last} at ${placeOf(first!.line)}`,
        'Mend one, or give --length N.',
      );
    }
  }
  return first;
}

function assumedLast(pairs: readonly Pair[], notes: string[]): number {
  const highest = Math.max(USUAL_LAST, highestIn(pairs));
  // No snake starts on the last square, so the board goes on beyond one that does: to the end of the row.
  const goesOn = highest > USUAL_LAST && pairs.some(({ from }) => from === highest);
  const last = Math.min(MOST_SQUARES, goesOn ? (Math.floor(highest / USUAL_COLUMNS) + 1) * USUAL_COLUMNS : highest);
  const reason = highest > USUAL_LAST ? `as the highest one named is ${highest}` : 'as no size is given';
  notes.push(`Assumed ${last} squares, ${reason}; --length N sets another number.`);
  return last;
}

function checkOnBoard({ from, to, line }: Pair, last: number): void {
  const outside = [from, to].find((square) => square < 1 || square > last);
  if (outside !== undefined) {
    const longer = outside > last && outside <= MOST_SQUARES ? ', or give the last square with --length N' : '';
    throw refusal(
      line,
      `there is no square ${outside} on a board of squares 1 to ${last}`,
      `Mend the number${outside === 0 ? ', or give --zero-based if the file calls the first square 0' : longer}.`,
    );
  }
  if (from === last) {
    throw refusal(
      line,
      `a snake starts on the last square, ${last}, so nobody could finish`,
      'Move it, or give a longer board with --length N.',
    );
  }
}

function checkNoCycle(jumps: ReadonlyMap<number, Pair>): void {
  const [square] = cyclesIn(new Map([...jumps].map(([from, { to }]) => [from, to])))[0] ?? [];
  if (square === undefined) return;
  const cause = `the snakes and ladders from square ${square} lead back to it, so a piece would never come to rest`;
  throw refusal(jumps.get(square)!.line, cause, 'Change or delete one of them.');
}

/** A square number of squares is drawn as a square. */
function shapeOf(last: number, columns: number | undefined): Record<string, number> {
  const side = Math.ceil(Math.sqrt(last));
  const across = columns ?? (side * side === last || last > 2 * USUAL_LAST ? side : Math.min(last, USUAL_COLUMNS));
  return last % across === 0 ? { rows: last / across, columns: across } : { length: last, columns: across };
}
