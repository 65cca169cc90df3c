// Reads the lists of snakes, ladders and tiles in a document. A list may hold pairs, map a square to a square, come as
// two parallel lists, or have an object for each item. Such an object is flattened to its values, each with the keys
// that lead to it, so that `action.to` and `actionTo` read alike. Each value is then given a part: an end, a distance,
// a type or a text. The parts together say what the item is.

import { quoted } from '../../../base/printable.js';
import type { Tree } from '../../format/tree/tree.js';
import { isSkipped, NotUnderstood, unknownPart } from '../not-understood.js';
import { pairsInText } from '../pairs/written-pairs.js';
import type { ImportOptions, LeftOut, Pair, Size, JumpKind, Special } from '../reading.js';
import type { Setting } from '../settings.js';
import { numberAt, refusal, wholeNumber, type Line } from '../source.js';
import {
  actionOf,
  endIn,
  isIrrelevant,
  plainKey,
  pairOf,
  sortIn,
  sortOfLabel,
  SQUARE,
  tellsRule,
  TYPE,
  wordsOf,
  type End,
} from '../vocabulary.js';
import { childrenOf, isEmpty, lineOf, numberIn, textOf, type Entry } from './entries.js';

/** A value within a tile or a jump, with the words of all the keys that lead to it. */
interface Leaf {
  readonly key: string;
  readonly path: readonly string[];
  readonly text: string;
  readonly line: Line;
}

const NUMERAL = /^[+-]?[\d.]+$/;
const LEADS = /^(goto|jump|link|portal|teleport|warp)$/;
const DISTANCE = /\b(offset|delta|steps|spaces|distance)$/;
/** These may name a distance or a square. Only a minus somewhere in the file shows that it is a distance. */
const VAGUE = /\b(action|effect|move|movement|change|value|amount)$/;
const COORDINATE = /^(x|y|row|col|column|coords?|coordinates?)$/;
const SWITCH = /^(is )?(enabled|active)$/;
/** What a list of pairs may be called within another. */
const LIST = /^(|pairs?|list|items?|entry|entries|positions|jumps?|portals?|teleports?)$/;

/** Gathers the snakes, ladders and tiles of one document, in all the shapes that programs give them. */
export class Jumps {
  readonly pairs: Pair[] = [];
  readonly specials: Special[] = [];
  readonly leftOut: LeftOut[] = [];
  /** The start and the goal, where a tile's type gives them. */
  readonly marked: Setting[] = [];
  private readonly tiles = new Map<number, Line>();
  private hasMinus = false;
  private vague: Leaf | undefined;

  constructor(private readonly options: ImportOptions) {}

  read(tree: Tree, sort: JumpKind | undefined, number?: number): void {
    if (isEmpty(tree)) return;
    if (tree.kind === 'scalar') return void this.pairs.push(...pairsWritten(textOf(tree), sort, lineOf(tree)));
    const children = childrenOf(tree).filter(({ key }) => !isSkipped(key, this.options));
    this.readEntries(children, lineOf(tree), sort, number);
  }

  /** The entries of a map or a list that begins on the line `first`. */
  readEntries(children: readonly Entry[], first: Line, sort?: JumpKind, number?: number): void {
    const entries = this.readParallel(children, sort);
    if (entries.some(marksItem)) return this.readItem(leavesOf(entries, [], this.options), sort, number, first);

    for (const { key, value, line } of entries) {
      const square = wholeNumber(key);
      if (isEmpty(value) && sort && square !== undefined) throw needsTwoEnds(line);
      if (isEmpty(value)) continue;
      const isNumber = isNumeral(value);
      if (square !== undefined && isNumber) this.pairs.push({ from: square, to: numberIn(value), sort, line });
      else if (isIrrelevant(key) || (isNumber && /^(count|total|number)$/.test(key))) this.leftOut.push({ key, line });
      else if (isNumber && /\p{L}/u.test(key)) throw unknownPart(line, key);
      else if (isNumber && key) this.pairs.push({ from: numberAt(key, line), to: numberIn(value), sort, line });
      else if (square !== undefined && value.kind === 'list') throw unknownPart(line, key);
      else if (
        !sort &&
        !sortIn(wordsOf(key)) &&
        !LIST.test(plainKey(key)) &&
        !(value.kind === 'map' && childrenOf(value).some(marksItem))
      )
        this.readSquares({ key, value, line });
      else if (value.kind === 'list' && (!key || value.items.every(isNumeral)))
        this.pairs.push(listed(value.items, sort, line));
      else this.read(value, sortIn(wordsOf(key)) ?? sort, square);
    }
  }

  /** Reads a list such as `skipTurn: [5, 12]`, which is no ladder from 5 to 12. */
  private readSquares({ key, value, line }: Entry): void {
    const does = actionOf(key);
    if (!does || does === 'jump' || does === 'nothing' || value.kind !== 'list') throw unknownPart(line, key);
    for (const item of value.items) this.specials.push({ square: numberIn(item), does, line });
  }

  /** Reads lists such as `snakeHeads` and `snakeTails`, and returns the other entries. */
  readParallel(entries: readonly Entry[], sort: JumpKind | undefined): Entry[] {
    const lists = entries.flatMap((entry) => {
      const words = wordsOf(entry.key);
      const [end, named] = [endIn(words), sortIn(words) ?? sort];
      const squares = end && named && !isIrrelevant(entry.key) && squaresIn(entry);
      return squares ? [{ entry, end, named, squares }] : [];
    });
    for (const [first, second, third] of ['snake', 'ladder'].map((one) => lists.filter(({ named }) => named === one))) {
      if (!first) continue;
      if (!second || third || first.squares.length !== second.squares.length) {
        const cause = `${quoted(first.entry.key)} needs one list of the same length for the other ends`;
        throw refusal(first.entry.line, cause, 'Give each snake or ladder one "from" and one "to".');
      }
      first.squares.forEach((square, at) => {
        const other = { end: second.end, square: second.squares[at]! };
        this.pairs.push(pairOf({ end: first.end, square }, other, first.named, first.entry.line));
      });
    }
    return entries.filter((entry) => !lists.some((list) => list.entry === entry));
  }

  /** The size, if the file lists every tile. To be asked once all is read. */
  track(): Size | undefined {
    if (this.vague && !this.hasMinus) {
      const cause = `${quoted(this.vague.key)} could be a distance, or the square to go to`;
      throw refusal(this.vague.line, cause, 'Call it "offset" or "to".');
    }
    const highest = [...this.tiles.keys()].reduce((most, tile) => Math.max(most, tile), 0);
    const isWhole = this.tiles.size === highest + Number(this.tiles.has(0)) && highest > this.pairs.length + 1;
    const last = highest + (this.options.zeroBased ? 1 : 0);
    return isWhole ? { last, columns: undefined, line: this.tiles.get(highest)! } : undefined;
  }

  private readItem(leaves: readonly Leaf[], sort: JumpKind | undefined, number: number | undefined, line: Line): void {
    const own = leaves
      .filter(isOwnNumber)
      .reduce<Leaf | undefined>((best, leaf) => (!best || best.key === 'id' ? leaf : best), undefined);
    const from = own ? numberAt(own.text, own.line) : number;
    const tile = `tile ${from}`;
    const fault = (cause: string): Error => new NotUnderstood(line, `${tile} ${cause}`, tile);
    if (from !== undefined && isSkipped(tile, this.options)) return void this.tiles.set(from, line);
    const { ends, next, distance, types, texts } = this.sorted(leaves.filter((leaf) => !isOwnNumber(leaf)));
    if (from !== undefined && (ends.length < 2 || ends.some(({ square }) => square === from)))
      this.tiles.set(from, line);
    if (next && from === undefined) throw unknownPart(next.line, next.key);
    if (next && ![from! + 1, 0, -1].includes(Number(next.text)))
      throw fault(`is followed by ${next.text}; if that is a snake or a ladder, call the key "to"`);
    if (types.some(({ text }) => isSkipped(text, this.options))) return;

    const label = [...types.map(({ text }) => sortOfLabel(text)), ...ends.map((end) => end.sort)].find(Boolean);
    const actions = types.map(({ text, line }) => actionOf(text) ?? raise(unknownPart(line, text)));
    const [does, alsoDoes] = new Set(actions.filter((action) => action !== 'jump' && action !== 'nothing'));
    // A text may say in words what the tile's keys say too.
    const told = texts.find(({ text }) => tellsRule(ends.length > 0 ? text.replace(/\d+ (steps|spaces)/gi, '') : text));
    if (told && !does && !distance && !types.some(({ text }) => markOf(text)))
      throw new NotUnderstood(told.line, `${quoted(told.text)} seems to give a rule`, told.key);
    for (const { text } of from === undefined ? [] : types) {
      const key = markOf(text);
      if (key) this.marked.push({ key, text: `${from}`, line });
    }

    const [first, second] = ends;
    const add = (pair: Pair): void => {
      // Beside both ends, a further number must be the length; any other may be points.
      if (distance && Math.abs(Number(distance.text)) !== Math.abs(pair.to - pair.from))
        throw unknownPart(distance.line, distance.key);
      this.pairs.push(pair);
    };
    if (does && from !== undefined) {
      if (alsoDoes || second || distance || (first && first.square >= 2))
        throw fault('does more than one thing, or says how much');
      this.specials.push({ square: from, does, line });
    } else if (does || ends.length > 2) throw needsTwoEnds(line);
    else if (first && second) add(pairOf(first, second, sort ?? label, line));
    else if (distance && (first?.end === 'from' || (!first && from !== undefined))) {
      const steps = numberAt(distance.text, distance.line);
      const isBack = (sort ?? label) === 'snake' || types.some(({ text }) => /back|down/i.test(text));
      const start = first?.square ?? from!;
      this.hasMinus ||= steps < 0;
      if (VAGUE.test(distance.path.join(' '))) this.vague ??= distance;
      add({ from: start, to: start + (isBack ? -Math.abs(steps) : steps), sort, label, line });
    } else if (first && from !== undefined && !['from', 'head'].includes(first.end) && (!sort || own?.key !== 'id')) {
      add({ from, to: first.square, sort, label, line });
    } else if (!first && !sort && from !== undefined && actions.includes('jump')) {
      const type = quoted(types[actions.indexOf('jump')]!.text);
      throw fault(`is a ${type} that leads to no square; if it always leads to the same one, give that as "to"`);
    } else if (first || distance || sort || from === undefined) throw needsTwoEnds(line);
  }

  /** Gives each value of a tile or a jump its part, or refuses it. */
  private sorted(leaves: readonly Leaf[]): Parts {
    const parts: Parts = { ends: [], types: [], texts: [] };
    for (const leaf of leaves) {
      const { key, path, text, line } = leaf;
      const name = path.join(' ');
      const isNumber = NUMERAL.test(text);
      const sort = sortIn(path);
      const leads = (sort && sortIn(wordsOf(key))) || LEADS.test(plainKey(key));
      const end = endIn(wordsOf(key)) ?? endIn(path) ?? (leads ? 'to' : undefined);
      if (end && COORDINATE.test(path.at(-1)!)) {
        const cure = 'Give each end as the number of its square.';
        throw refusal(line, 'this end is given by coordinates, which do not say how the path runs', cure);
      } else if (COORDINATE.test(path.at(-1)!)) continue;
      else if (isIrrelevant(key) || (isIrrelevant(name) && !end)) {
        this.leftOut.push(leaf);
        parts.texts.push(leaf);
        // An action may have nothing but its name to say what it does.
        const isAllOfAction =
          /^(action|effect) (name|identifier)$/.test(name) &&
          !leaves.some((other) => other.path[0] === path[0] && !isIrrelevant(other.key));
        if (isAllOfAction) parts.types.push(leaf);
      } else if (SWITCH.test(plainKey(key))) {
        if (text !== 'true') throw refusal(line, 'this is switched off', 'Delete it, or switch it on.');
      } else if (isNumber && /^next\b/.test(name)) parts.next = leaf;
      else if (isNumber && (DISTANCE.test(name) || (VAGUE.test(name) && !end))) {
        if (Number(text) !== 0 && parts.distance) throw unknownPart(line, key);
        if (Number(text) !== 0) parts.distance = leaf;
      } else if (isNumber && end) {
        // Programs write -1 or 0 for a tile that leads nowhere.
        const isNowhere = Number(text) <= 0 && end === 'to' && !leaves.some((other) => namesStart(other));
        if (!isNowhere || (text === '0' && this.options.zeroBased))
          parts.ends.push({ end, square: numberAt(text, line), sort });
      } else if (text === 'true' && actionOf(key)) parts.types.push({ ...leaf, text: key });
      else if (TYPE.test(name) && !isNumber) parts.types.push(leaf);
      else if (end) numberAt(text, line);
      else if (/(^| )id$|^length$/.test(name) && (!isNumber || path.length === 1)) this.leftOut.push(leaf);
      else if (!isNumber && actionOf(text) && /\p{L}/u.test(text)) parts.types.push(leaf);
      else throw unknownPart(line, key);
    }
    return parts;
  }
}

interface Parts {
  readonly ends: { end: End; square: number; sort: JumpKind | undefined }[];
  readonly types: Leaf[];
  /** Names and messages. */
  readonly texts: Leaf[];
  next?: Leaf;
  distance?: Leaf;
}

function isNumeral(tree: Tree): boolean {
  return tree.kind === 'scalar' && NUMERAL.test(textOf(tree));
}

export function isKeyOfTiles(key: string): boolean {
  if (wordsOf(key).length > 1) return false;
  return [SQUARE, TYPE, LEADS, DISTANCE, VAGUE].some((pattern) => pattern.test(plainKey(key))) || !!endIn(wordsOf(key));
}

function markOf(type: string): 'start' | 'goal' | undefined {
  return /^start/i.test(type) ? 'start' : /^(finish|end|goal|win)/i.test(type) ? 'goal' : undefined;
}

function isOwnNumber({ path, text }: Leaf): boolean {
  return NUMERAL.test(text) && SQUARE.test(path.join(' '));
}

function namesStart({ path }: Leaf): boolean {
  return (endIn(path) ?? 'to') !== 'to';
}

/** Whether a key shows its map to be one tile or jump, and not a collection of them. */
function marksItem({ key, value }: Entry): boolean {
  const name = plainKey(key);
  if (endIn(wordsOf(key)) || name === 'position' || (TYPE.test(name) && !/s$/.test(name))) return true;
  return value.kind === 'scalar' && (SQUARE.test(name) || COORDINATE.test(name) || /^next\b/.test(name));
}

function leavesOf(entries: readonly Entry[], above: readonly string[], options: ImportOptions, named = ''): Leaf[] {
  return entries.flatMap(({ key, value, line }) => {
    if (isSkipped(key, options) || (isEmpty(value) && !SWITCH.test(plainKey(key)))) return [];
    const path = [...above, ...wordsOf(key)];
    // A position of two numbers is where the tile is drawn.
    if (value.kind === 'list' && /^(position|pos|location)$/.test(path.join(' '))) return [];
    if (value.kind === 'list' && endIn(path) && !COORDINATE.test(path.at(-1)!)) numberIn(value);
    if (value.kind === 'scalar' || isIrrelevant(key)) {
      return [{ key: key || named, path, text: value.kind === 'scalar' ? textOf(value) : '', line }];
    }
    return leavesOf(childrenOf(value), path, options, key || named);
  });
}

/** A list of numbers, or the same as text under a plural name: `heads=16,47`. */
function squaresIn({ key, value }: Entry): number[] | undefined {
  if (value.kind === 'list') return value.items.map(numberIn);
  const isList = value.kind === 'scalar' && /s$/i.test(key) && /^[\d\s,;]+$/.test(textOf(value));
  return isList ? textOf(value).match(/\d+/g)?.map(Number) : undefined;
}

function pairsWritten(text: string, sort: JumpKind | undefined, line: Line): Pair[] {
  const cause = `${quoted(text.slice(0, 40))} is not a pair of squares, nor a list or a map of them`;
  return pairsInText(text, sort, line) ?? raise(refusal(line, cause, 'Write pairs such as [[16, 6], [47, 26]].'));
}

function listed(items: readonly Tree[], sort: JumpKind | undefined, line: Line): Pair {
  if (items.length === 2) return { from: numberIn(items[0]!), to: numberIn(items[1]!), sort, line };
  const cure = 'Write each snake or ladder as [from, to], or as {"from": 16, "to": 6}.';
  throw refusal(line, 'this is not a pair of squares', cure);
}

function needsTwoEnds(line: Line): Error {
  return refusal(line, 'a snake or ladder needs exactly two ends', 'Give it one "from" and one "to".');
}

function raise(error: Error): never {
  throw error;
}
