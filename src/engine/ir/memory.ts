import type { Course } from '../../file/model/course.js';
import { squareStart, startOf } from '../../file/model/seating.js';
import type { Definition, Geometry, Stat } from '../../file/model/definition.js';
import type { Dice } from '../../file/model/effect.js';
import { MAX_VALUE } from '../../file/model/expression.js';
import type { Features } from '../../file/model/features.js';
import { cardsIn } from '../../file/model/walk.js';
import type { Cell, Range, Slot, Value } from './instruction.js';
import { binary, spanning, valueOf, WORD, type Operand } from './value.js';

/** In `skips`: until released. */
export const FOREVER = -1;
export const MAX_SKIPS = 1000;
/** In `standing`, which is 0 for a player still playing and otherwise the place. */
export const OUT = -1;
/** In `outcome`, which is 0 until the game is over and then the winner's seat, from 1. */
export const DRAW = -1;
/** In `hand`: the turn has moved no piece yet. */
export const NO_HAND = -1;
/** A chain of landings that would pass this is taken for endless. */
export const MAX_LANDINGS = 1000;
/** How many of an endless chain's last squares are kept, to name them. */
export const TRAIL_LENGTH = 12;

/**
 * `game`: lasts from turn to turn, and so tells positions apart. `counter`: lasts too, but no rule turns on it.
 * `turn`: each turn writes it before it reads it.
 */
export type Lifetime = 'game' | 'counter' | 'turn';

/** What a row is indexed by. `bits` holds 32 squares a word, and `entry` is a place in a list. */
export interface Dimension {
  readonly of: 'seat' | 'piece' | 'square' | 'bits' | 'card' | 'entry';
  readonly size: number;
}

export interface RowShape extends Range {
  readonly name: string;
  readonly lifetime: Lifetime;
  /** The last varies fastest, and a seat comes first. With none, the row is one slot. */
  readonly dimensions: readonly Dimension[];
}

/** A run of words with one meaning. */
export interface Row extends RowShape {
  readonly base: number;
  readonly length: number;
}

interface Word extends Range {
  readonly start: number;
  readonly row: Row;
}

/** A run of words that only a playout keeps. They are 0 until `Program.beforePlayout` has run. */
export type Aside = Pick<Cell, 'base' | 'low' | 'high' | 'aside'>;

export function cell({ base, low, high, aside }: Aside, index: Operand): Cell {
  return { op: 'cell', base, index: valueOf(index), low, high, ...(aside && { aside }) };
}

/** The word for a seat and a card, in a row that has both. */
export function cardCell(row: Row, seat: Operand, card: Operand): Cell {
  return cell(row, binary('+', binary('*', seat, row.dimensions[1]!.size), card));
}

/** The word of a row of bits that holds this square's bit. */
export function wordFor(bits: Row, square: Value): Cell {
  return cell(bits, binary('>>', square, 5));
}

export function hasBit(state: Int32Array, bits: Row | undefined, square: number): boolean {
  return bits !== undefined && ((state[bits.base + (square >> 5)]! >> square) & 1) === 1;
}

export function rangeOfFaces({ faces }: Dice): Range {
  return spanning(faces.map((face) => ({ low: face, high: face })));
}

function rangeOfRoll(dice: Dice): Range {
  const { low, high } = rangeOfFaces(dice);
  const held = (face: number): number => Math.max(-MAX_VALUE, Math.min(MAX_VALUE, face * dice.count + dice.modifier));
  return { low: held(low), high: held(high) };
}

/** The cards of one deck that players hold. */
export interface Hands {
  /** By seat and card; and by seat, how many in all. */
  readonly cards: Row;
  readonly sizes: Row;
  /** Gifts on their way, by the seat that gets them and card. Only where the deck's cards are given. */
  readonly coming: Row | undefined;
  /** By card, those on the pile that nobody saw go there. A bot must not know them. */
  readonly unseen: Row | undefined;
}

const COUNT: Range = { low: 0, high: MAX_VALUE };
const ZERO: Range = { low: 0, high: 0 };

/** Where everything lives in the flat state. Whoever must know every word reads `rows`, and lists none by name. */
export class Memory {
  readonly rows: Row[] = [];
  /** The bounds of each word, its value when a game begins, and the row that it is part of. */
  readonly words: Word[] = [];

  asideLength: number = 0;
  /** The stretches of the words aside that each playout begins at 0, from the first word to the one after the last. */
  readonly asideAfresh: [number, number][] = [];

  /** The mover's seat, from 0. */
  readonly seat: Slot;
  /** The seat that plays the turn: the mover's own, unless a team-mate helps. */
  readonly helper: Slot;
  readonly outcome: Slot;
  /** The step of each piece; a seat's in order of rank, highest first. Without routes, a step is a square. */
  readonly position: Row;
  readonly standing: Row;
  readonly skips: Row;
  readonly stats: ReadonlyMap<string, Row>;
  readonly bags: ReadonlyMap<string, Row>;
  readonly shared: ReadonlyMap<string, Slot>;
  /** Only those that can change. The words for square 0 and for the square after the last stand for off the board. */
  readonly squareStats: ReadonlyMap<string, Row>;
  /** Whether `on.start` has run, in a game that has it. */
  readonly begun: Slot | undefined;
  /** For a deck that runs empty: how many of each card are out, in hands too, and how many in all. */
  readonly decks: ReadonlyMap<string, { readonly drawn: Row; readonly total: Slot }>;
  readonly hands: ReadonlyMap<string, Hands>;
  /** For a deck that is `perRound`: the index of this round's card plus 1, or 0 before it is drawn. */
  readonly roundCards: ReadonlyMap<string, Slot>;
  /** A bit a square: its object was taken; its snake or ladder was removed. */
  readonly taken: Row | undefined;
  readonly removed: Row | undefined;

  readonly round: Slot;
  readonly turns: Slot;
  readonly effects: Slot;
  readonly landings: Slot;
  readonly trail: Row;

  /** The line at which to go on; 0 between turns. */
  readonly resumeAt: Slot;
  readonly roll: Slot;
  readonly dice: readonly Slot[];
  readonly origin: Slot;
  readonly originStep: Slot;
  /** With several pieces: the step of those in hand, and how many they are; that of the piece for which `on.capture` runs. */
  readonly hand: Slot;
  readonly carried: Slot;
  readonly victim: Slot;
  /** The square that is being visited. */
  readonly square: Slot;
  readonly picked: Slot;
  readonly heading: Slot;
  /** 1 or 0 once an `again` effect has run this turn; -1 before. */
  readonly again: Slot;
  /** What this step of a landing has done to the piece: see `Stir`. */
  readonly stirred: Slot;
  readonly jumpFrom: Slot;
  readonly jumpTo: Slot;
  /** The seat that `others`, `opponent` or an end-of-turn test is at. */
  readonly visited: Slot;

  constructor(definition: Definition, geometry: Geometry, players: number, features: Features, course: Course) {
    const seats = { low: 0, high: players - 1 };
    const squares = { low: geometry.start, high: geometry.last };
    const steps = { low: course.start, high: course.longest };
    const pieces = definition.pieces.count;
    const bounds = (stat: Stat): Range => ({ low: stat.min, high: stat.max });
    const lasting = (name: string, range: Range, start?: number): Slot => this.word(name, 'game', range, start);
    const lastingRow = (name: string, range: Range, dimensions: Dimension[], start?: (index: number) => number): Row =>
      this.row({ ...range, name, lifetime: 'game', dimensions }, start);
    const bySeat = { of: 'seat', size: players } as const;
    const perSeat = (name: string, range: Range, start?: (seat: number) => number): Row =>
      lastingRow(name, range, [bySeat], start);
    const bitsIf = (name: string, needed: boolean): Row | undefined =>
      needed ? lastingRow(name, WORD, [{ of: 'bits', size: (geometry.last >> 5) + 1 }]) : undefined;

    this.seat = lasting('seat', seats);
    this.outcome = lasting('outcome', { low: DRAW, high: players });
    const starts = Array.from({ length: players }, (_, seat) => course.startsOf(seat)).flat();
    const byPiece = pieces > 1 ? [{ of: 'piece', size: pieces } as const] : [];
    this.position = lastingRow('position', steps, [bySeat, ...byPiece], (index) => starts[index]!);
    this.standing = perSeat('standing', { low: definition.win.out ? OUT : 0, high: definition.win.goal ? players : 0 });
    this.skips = perSeat('skips', { low: features.skipsForever ? FOREVER : 0, high: features.skips ? MAX_SKIPS : 0 });
    this.stats = mapValues(definition.stats, (stat) =>
      perSeat(`stats.${stat.id}`, bounds(stat), (seat) => startOf(stat, seat + 1)),
    );
    this.bags = mapValues(definition.objects, ({ id }) => perSeat(`bag.${id}`, COUNT));
    this.shared = mapValues(definition.shared, (stat) => lasting(`shared.${stat.id}`, bounds(stat), stat.start));
    const written = [...definition.squareStats].filter(([id]) => features.writtenSquareStats.has(id));
    this.squareStats = mapValues(written, (stat) => {
      const range = stat.id === 'owner' ? { low: 0, high: players } : bounds(stat);
      const start = (square: number): number => squareStart(definition, players, stat.id, square);
      return lastingRow(`squareStats.${stat.id}`, range, [{ of: 'square', size: geometry.last + 2 }], start);
    });
    this.begun = definition.on.start.length > 0 ? lasting('begun', { low: 0, high: 1 }) : undefined;
    const piles = [...definition.decks].filter(([, deck]) => deck.reshuffle === 'empty');
    this.decks = mapValues(piles, (deck) => {
      const counts = spanning([ZERO, ...deck.cards.map((card) => ({ low: 0, high: card.count }))]);
      return {
        drawn: lastingRow(`decks.${deck.id}`, counts, [{ of: 'card', size: deck.cards.length }]),
        total: lasting(`decks.${deck.id}.total`, { low: 0, high: cardsIn(deck) }),
      };
    });
    this.hands = mapValues(
      piles.filter(([, deck]) => deck.hand),
      ({ id }) => {
        const { drawn, total } = this.decks.get(id)!;
        const byCard = drawn.dimensions[0]!;
        const goesUnseen = features.secretDecks.has(id) && definition.win.out;
        return {
          cards: lastingRow(`hands.${id}`, drawn, [bySeat, byCard]),
          sizes: perSeat(`hands.${id}.size`, total),
          coming: features.givenDecks.has(id) ? lastingRow(`hands.${id}.coming`, drawn, [bySeat, byCard]) : undefined,
          unseen: goesUnseen ? this.row({ ...drawn, name: `hands.${id}.unseen`, lifetime: 'counter' }) : undefined,
        };
      },
    );
    this.roundCards = mapValues(
      [...definition.decks].filter(([, deck]) => deck.perRound),
      ({ id, cards }) => lasting(`decks.${id}.card`, { low: 0, high: cards.length }),
    );
    this.taken = bitsIf('taken', features.takesObjects);
    this.removed = bitsIf('removed', features.removesJumps);

    const rounds = { low: 1, high: definition.win.rounds ?? MAX_VALUE };
    this.round = this.word('round', features.readsRound ? 'game' : 'counter', rounds, 1);
    this.turns = this.word('turns', 'counter', COUNT);
    this.effects = this.word('effects', 'counter', COUNT);
    this.landings = this.word('landings', 'counter', COUNT);
    this.trail = this.row({
      ...squares,
      name: 'trail',
      lifetime: 'counter',
      dimensions: [{ of: 'entry', size: TRAIL_LENGTH }],
    });

    const faces = spanning([ZERO, ...features.dice.map(rangeOfFaces)]);
    const mostDice = features.dice.reduce((most, dice) => Math.max(most, dice.count), 0);
    this.resumeAt = this.slot(COUNT);
    const kept = features.keepsAnyNumber ? { low: -MAX_VALUE, high: MAX_VALUE } : features.keeps ? faces : ZERO;
    const numbers = [...features.cardValues, ...features.keptNumbers].map((value) => ({ low: value, high: value }));
    this.roll = this.slot(spanning([kept, ZERO, ...numbers, ...features.dice.map(rangeOfRoll)]));
    this.dice = Array.from({ length: mostDice }, () => this.slot(faces));
    this.origin = this.slot(this.begun ? { ...squares, low: 0 } : squares);
    this.originStep = course.routes.length > 0 ? this.slot(steps) : this.origin;
    this.hand = this.slot({ ...steps, low: NO_HAND });
    this.carried = this.slot({ low: 1, high: definition.rules.own === 'carry' ? pieces : 1 });
    this.victim = this.slot(steps);
    this.square = this.slot({ ...squares, low: 0 });
    this.picked = this.slot({ low: 0, high: features.picksSquares ? squares.high : 0 });
    this.heading = this.slot({ low: -1, high: 1 });
    this.again = this.slot({ low: -1, high: 1 });
    this.stirred = this.slot({ low: 0, high: 2 });
    this.jumpFrom = this.slot(squares);
    this.jumpTo = this.slot(squares);
    this.visited = this.slot(seats);
    this.helper = definition.rules.help ? this.slot(seats) : this.seat;
  }

  /** Adds a row. `start` is what its words hold when a game begins. */
  row(shape: RowShape, start: number | ((index: number) => number) = 0): Row {
    const { name, lifetime, dimensions, low, high } = shape;
    const length = dimensions.reduce((product, { size }) => product * size, 1);
    const row = { name, lifetime, dimensions, low, high, base: this.words.length, length };
    this.rows.push(row);
    // Neighbours that start alike are one object, as a row may have a word for each of 10,000 squares.
    for (let index = 0, word: Word | undefined; index < length; index++) {
      const first = typeof start === 'number' ? start : start(index);
      if (word?.start !== first) word = { low, high, start: first, row };
      this.words.push(word);
    }
    return row;
  }

  word(name: string, lifetime: Lifetime, { low, high }: Range, start?: number): Slot {
    return { op: 'slot', at: this.row({ name, lifetime, dimensions: [], low, high }, start).base, low, high };
  }

  /** A nameless word that lives within a turn. */
  slot(range: Range): Slot {
    return this.word('', 'turn', range);
  }

  aside(length: number, range: Range): Aside {
    const last = this.asideAfresh.at(-1);
    if (last?.[1] === this.asideLength) last[1] += length;
    else this.asideAfresh.push([this.asideLength, this.asideLength + length]);
    return this.cache(length, range);
  }

  /** Words aside that are 0 only at first, and last from game to game: for what follows from the rules alone. */
  cache(length: number, { low, high }: Range): Aside {
    this.asideLength += length;
    return { base: this.asideLength - length, low, high, aside: true };
  }

  /** Where the words of this lifetime are. */
  wordsOf(lifetime: Lifetime): number[] {
    const words: number[] = [];
    for (const row of this.rows)
      for (let index = 0; row.lifetime === lifetime && index < row.length; index++) words.push(row.base + index);
    return words;
  }

  rowOf(word: Slot | Cell): Row {
    return this.words[word.op === 'slot' ? word.at : word.base]!.row;
  }
}

function mapValues<From, To>(map: Iterable<[string, From]>, convert: (value: From) => To): Map<string, To> {
  return new Map([...map].map(([id, value]) => [id, convert(value)]));
}
