import type { Definition, Geometry, Stat } from '../model/definition.js';
import type { Dice } from '../model/effect.js';
import { MAX_VALUE } from '../model/expression.js';
import type { Features } from '../compile/features.js';
import type { Cell, Range, Slot, Value } from './instruction.js';
import { binary, spanning, valueOf, WORD, type Operand } from './value.js';

/** In `skips`: until released. */
export const FOREVER = -1;
export const MAX_SKIPS = 1000;
/** In `standing`, which is 0 for a player still playing and otherwise the place. */
export const OUT = -1;
/** In `outcome`, which is 0 until the game is over and then the winner's seat, from 1. */
export const DRAW = -1;
/** A chain of landings that would pass this is taken for endless. */
export const MAX_LANDINGS = 1000;
/** How many of an endless chain's last squares are kept, to name them. */
export const TRAIL_LENGTH = 12;

/** A run of words that is indexed while the game runs: one a seat, a card, or 32 squares. */
export interface Row extends Range {
  readonly base: number;
  readonly length: number;
}

export function cell({ base, low, high }: Row, index: Operand): Cell {
  return { op: 'cell', base, index: valueOf(index), low, high };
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

const COUNT: Range = { low: 0, high: MAX_VALUE };
const ZERO: Range = { low: 0, high: 0 };

/**
 * Where everything lives in the flat state, in three regions: what lasts between turns, which alone identifies
 * a position; counters; and what lives within a turn, which each turn writes before it reads.
 */
export class Memory {
  /** The bounds of each word, and its value when a game begins. */
  readonly words: (Range & { readonly start: number })[] = [];
  /** Words below this last between turns. */
  readonly lastingEnd: number;
  /** Words from this on live within a turn. Those before it, from `lastingEnd`, are counters. */
  readonly countersEnd: number;

  /** The mover's seat, from 0. */
  readonly seat: Slot;
  readonly outcome: Slot;
  readonly position: Row;
  readonly standing: Row;
  readonly skips: Row;
  readonly stats: ReadonlyMap<string, Row>;
  readonly bags: ReadonlyMap<string, Row>;
  readonly shared: ReadonlyMap<string, Slot>;
  /** For a deck that runs empty: how many of each card are out, and how many in all. */
  readonly decks: ReadonlyMap<string, { readonly drawn: Row; readonly total: Slot }>;
  /** A bit a square: its object was taken; its snake or ladder was removed. */
  readonly taken: Row | undefined;
  readonly removed: Row | undefined;

  readonly round: Slot;
  readonly turns: Slot;
  readonly effects: Slot;
  readonly landings: Slot;
  readonly trail: Row;

  /** The step at which to go on; 0 between turns. */
  readonly resumeAt: Slot;
  readonly roll: Slot;
  readonly dice: readonly Slot[];
  readonly origin: Slot;
  readonly heading: Slot;
  /** 1 or 0 once an `again` effect has run this turn; -1 before. */
  readonly again: Slot;
  /** What this step of a landing has done to the piece: see `Stir`. */
  readonly stirred: Slot;
  readonly jumpFrom: Slot;
  readonly jumpTo: Slot;
  /** The seat that `others`, `opponent` or an end-of-turn test is at. */
  readonly visited: Slot;

  constructor(definition: Definition, geometry: Geometry, players: number, features: Features) {
    const seats = { low: 0, high: players - 1 };
    const squares = { low: geometry.start, high: geometry.last };
    const bounds = (stat: Stat): Range => ({ low: stat.min, high: stat.max });
    const bitsIf = (needed: boolean): Row | undefined =>
      needed ? this.row((geometry.last >> 5) + 1, WORD) : undefined;
    const round = (): Slot => this.slot({ low: 1, high: definition.win.rounds ?? MAX_VALUE }, 1);

    this.seat = this.slot(seats);
    this.outcome = this.slot({ low: DRAW, high: players });
    this.position = this.row(players, squares, geometry.start);
    this.standing = this.row(players, { low: definition.win.out ? OUT : 0, high: definition.win.goal ? players : 0 });
    this.skips = this.row(players, { low: features.skipsForever ? FOREVER : 0, high: features.skips ? MAX_SKIPS : 0 });
    this.stats = mapValues(definition.stats, (stat) => this.row(players, bounds(stat), stat.start));
    this.bags = mapValues(definition.objects, () => this.row(players, COUNT));
    this.shared = mapValues(definition.shared, (stat) => this.slot(bounds(stat), stat.start));
    this.decks = mapValues(
      new Map([...definition.decks].filter(([, deck]) => deck.reshuffle === 'empty')),
      ({ cards }) => ({
        drawn: this.row(cards.length, spanning([ZERO, ...cards.map((card) => ({ low: 0, high: card.count }))])),
        total: this.slot({ low: 0, high: cards.reduce((total, card) => total + card.count, 0) }),
      }),
    );
    this.taken = bitsIf(features.takesObjects);
    this.removed = bitsIf(features.removesJumps);
    const lastingRound = features.readsRound ? round() : undefined;
    this.lastingEnd = this.words.length;

    this.round = lastingRound ?? round();
    this.turns = this.slot(COUNT);
    this.effects = this.slot(COUNT);
    this.landings = this.slot(COUNT);
    this.trail = this.row(TRAIL_LENGTH, squares);
    this.countersEnd = this.words.length;

    const faces = spanning([ZERO, ...features.dice.map(rangeOfFaces)]);
    const mostDice = features.dice.reduce((most, dice) => Math.max(most, dice.count), 0);
    this.resumeAt = this.slot(COUNT);
    this.roll = this.slot(spanning([ZERO, ...features.dice.map(rangeOfRoll)]));
    this.dice = Array.from({ length: mostDice }, () => this.slot(faces));
    this.origin = this.slot(squares);
    this.heading = this.slot({ low: -1, high: 1 });
    this.again = this.slot({ low: -1, high: 1 });
    this.stirred = this.slot({ low: 0, high: 2 });
    this.jumpFrom = this.slot(squares);
    this.jumpTo = this.slot(squares);
    this.visited = this.slot(seats);
  }

  /** A new word. After the constructor, it is one that lives within a turn. */
  slot({ low, high }: Range, start: number = 0): Slot {
    return { op: 'slot', at: this.words.push({ low, high, start }) - 1, low, high };
  }

  row(length: number, range: Range, start: number = 0): Row {
    const base = this.words.length;
    for (let index = 0; index < length; index++) this.slot(range, start);
    return { base, length, low: range.low, high: range.high };
  }
}

function mapValues<From, To>(map: ReadonlyMap<string, From>, convert: (value: From) => To): Map<string, To> {
  return new Map([...map].map(([id, value]) => [id, convert(value)]));
}
