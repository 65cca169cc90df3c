import type { Ask, Cell, Code, Instruction, Slot, Store, Value } from './instruction.js';
import type { Memory, Row } from './memory.js';
import { folded, isChoice, reachedFrom, valuesOf, wordsIn } from './reads.js';
import { isAlways } from './value.js';

/** The parts of a turn, each as it is for the player in `memory.seat`. */
export interface TurnParts {
  /** The body of the routine that holds the mover's effects. */
  readonly play: Code;
  /** All else that the turn does, but for testing who is out or has finished. */
  readonly frame: Code;
  readonly again: Value;
  /** The conditions for going out and for finishing, and what runs upon them. */
  readonly tests: readonly Value[];
  readonly uponTests: Code;
  /** What is compared to find the winner, where that is not the order of finishing. */
  readonly merit: Value | undefined;
}

/** What the instructions prove about how players bear on each other. Whatever is not understood proves nothing. */
export interface Independence {
  /** No test can come to hold for anybody but the mover. */
  readonly onlyMoverCanEnd: boolean;
  /** Given if no player's turns depend on, or change, anything of another's. */
  readonly apart: Apart | undefined;
}

export interface Apart extends Pick<TurnParts, 'tests' | 'merit'> {
  /** Whether the rules are the same for every seat. */
  readonly seatsAlike: boolean;
  /** Whether what runs upon finishing reads the place, which is the others' doing too. */
  readonly readsPlace: boolean;
}

type Word = Slot | Cell;

export function independenceOf(memory: Memory, parts: TurnParts): Independence {
  const { seat, outcome, round, skips, standing } = memory;
  const { tests, merit } = parts;
  const merits = merit ? [merit] : [];
  const upon = reachedFrom(parts.uponTests);
  const own = [...reachedFrom(parts.play), ...upon];
  const frame = reachedFrom(parts.frame, (body) => body !== parts.play);

  const lasts = (word: Word): boolean => memory.rowOf(word).lifetime === 'game';
  const isMovers = (word: Word): boolean => isMoversCell(memory, word);
  const isOthers = (word: Word): boolean => lasts(word) && isSeats(memory.rowOf(word)) && !isMovers(word);
  const rowsOf = (words: readonly Word[]): Set<Row> => new Set(words.map((word) => memory.rowOf(word)));
  const strays = targetsOf(own).filter((word) => lasts(word) && !isMovers(word));
  const framed = targetsOf(frame).filter((word) => lasts(word));
  const changedUnasked = rowsOf([...strays, ...framed]).add(standing);
  /** Whether these values can change for a player in that player's own turn alone. */
  const arePrivate = (values: readonly Value[]): boolean =>
    wordsIn(values).every(
      (word) => isSeat(memory, word) || (lasts(word) && !isOthers(word) && !changedUnasked.has(memory.rowOf(word))),
    );

  const passing = new Set([...rowsOf([seat, outcome, round]), skips]);
  const onlyPassesTheTurn =
    [...rowsOf(framed)].every((row) => passing.has(row)) && !frame.some(({ op }) => op === 'ask' || op === 'count');
  const asksOthers = own.some((each) => isChoice(each) && !isMoversQuestion(memory, each));
  // To ask the mover is not to treat the seats differently, so a question's decider is left out.
  const touched = own.flatMap((each) =>
    each.op === 'store'
      ? [each.value, each.target]
      : each.op === 'ask'
        ? [...each.weights, each.total]
        : valuesOf(each),
  );
  const values = [...touched, parts.again, ...tests, ...merits];
  // With no stray store, a row that is no seat's holds constants, the seat or the round.
  const readsOthers = wordsIn(values).some(isOthers);
  const isApart =
    strays.length === 0 && onlyPassesTheTurn && !readsOthers && !asksOthers && arePrivate([...tests, ...merits]);

  const words = wordsIn(values, (part) => part.op !== 'cell' || !isMovers(part));
  const isAlike = (word: Word): boolean =>
    isMovers(word) ? startsAlike(memory, memory.rowOf(word)) : !isSeat(memory, word);
  const apart = {
    tests,
    merit,
    seatsAlike: words.every(isAlike),
    readsPlace: rowsOf(wordsIn(upon.flatMap(valuesOf))).has(standing),
  };
  return { onlyMoverCanEnd: arePrivate(tests) && failAtStart(memory, tests), apart: isApart ? apart : undefined };
}

function targetsOf(instructions: readonly Instruction[]): Word[] {
  return instructions.filter((each): each is Store => each.op === 'store').map(({ target }) => target);
}

function isSeat({ seat }: Memory, value: Value): boolean {
  return value.op === 'slot' && value.at === seat.at;
}

export function isMoversQuestion(memory: Memory, { decider }: Ask): boolean {
  return isSeat(memory, decider);
}

export function isSeats({ dimensions }: Row): boolean {
  return dimensions[0]?.of === 'seat';
}

/** Whether the index is the seat times the words a seat has in this row, plus less than that. */
export function isMoversCell(memory: Memory, word: Word): boolean {
  const row = memory.rowOf(word);
  if (word.op !== 'cell' || !isSeats(row) || word.base !== row.base) return false;
  const stride = row.length / row.dimensions[0]!.size;
  const isFirst = (index: Value): boolean =>
    index.op === 'binary'
      ? index.operator === '*' && isSeat(memory, index.left) && isAlways(index.right, stride)
      : stride === 1 && isSeat(memory, index);
  const { index } = word;
  if (index.op !== 'binary' || index.operator !== '+') return isFirst(index);
  const { left, right } = index;
  const readsSeat = wordsIn([right]).some((part) => isSeat(memory, part));
  return isFirst(left) && right.low >= 0 && right.high < stride && !readsSeat;
}

function startsAlike({ words }: Memory, { base, length, dimensions }: Row): boolean {
  const stride = length / dimensions[0]!.size;
  return words.slice(base + stride, base + length).every(({ start }, index) => start === words[base + index]!.start);
}

/** For every seat and on any layout. */
function failAtStart({ seat, words }: Memory, tests: readonly Value[]): boolean {
  for (let each = seat.low; each <= seat.high; each++) {
    const known = (at: number): number => (at === seat.at ? each : words[at]!.start);
    if (!tests.every((test) => isAlways(folded(test, known), 0))) return false;
  }
  return true;
}
