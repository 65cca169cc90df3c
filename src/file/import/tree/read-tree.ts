// Finds the board in a document of unknown shape. It walks down from the root, through wrappers such as `game` and
// `board`, and sorts each key by its name: a setting, a list of snakes, ladders or tiles (which jumps.ts reads), or
// something that cannot bear on the game. Any other key is refused, since to pass over it might change the game.

import { quoted } from '../../../base/printable.js';
import type { ListTree, Tree } from '../../format/tree/tree.js';
import {
  chosenBoard,
  highestIn,
  type ImportOptions,
  type LeftOut,
  type Pair,
  type Reading,
  type JumpKind,
} from '../reading.js';
import { isSkipped, NotUnderstood, unknownPart } from '../not-understood.js';
import { isSetting, meaningOf, resolveSettings, type Setting } from '../settings.js';
import { refusal, wholeNumber } from '../source.js';
import {
  endIn,
  hasRuleWord,
  isIrrelevant,
  isOfPlayers,
  plainKey,
  sortIn,
  sortByDirection,
  wordsOf,
} from '../vocabulary.js';
import type { Document } from './documents.js';
import { childrenOf, isEmpty, lineOf, numberIn, textOf, type Entry } from './entries.js';
import { isKeyOfTiles, Jumps } from './jumps.js';

const WRAPPER = /^((game |board )?(board|config|configuration|settings|layout|grid|size|dimensions?)|game|data|app)$/;
const MIXED =
  /^(jumps?|jumpers|moves|portals?|teleports?|transitions|connections|connectors|links|pairs|(snakes?|chutes) ?(and |n )?ladders?|ladders (and )?(snakes|chutes)|(special |action )?(tile|cell|square|field|space)s?( actions)?)$/;

/** Reads JSON, YAML, XML or properties. A key is a setting, holds jumps, is plainly irrelevant, or is refused. */
export function readTree({ format, tree }: Document, options: ImportOptions): Reading {
  const jumps = new Jumps(options);
  const settings: Setting[] = [];
  const counts: Setting[] = [];
  const leftOut: LeftOut[] = [];
  const notes: string[] = [];
  const unnamed: Entry[] = [];
  let title: string | undefined;
  let boards: number | undefined;
  let matrix: Reading | undefined;

  const visit = (node: Tree, entries = childrenOf(node)): void => {
    if (isMatrix(node)) {
      if (matrix) throw refusal(lineOf(node), 'this is a second matrix', 'Leave one of them out with --skip KEY.');
      matrix = readMatrix(node);
      return;
    }
    const children = entries.filter(
      ({ key, value }) =>
        !isSkipped(key, options) && !isSkipped(partOf(key), options) && (!isEmpty(value) || isSwitch(value)),
    );
    const whole = children.filter(({ key, value }) => !namesJumps(key) && holdsBoard(value));
    const choice = whole.length > 1 ? chosenBoard(whole, options, lineOf(node)) : undefined;
    if (choice) boards = whole.length;
    notes.push(...(choice?.notes ?? []));
    const isBare = node.kind !== 'map' || children.every(({ key }) => wholeNumber(key) !== undefined);
    if (isBare && whole.length === 0)
      return node.kind === 'map' ? jumps.readEntries(children, lineOf(node)) : jumps.read(node, undefined);
    const chosen = children.filter((child) => !choice || child === choice.board || !whole.includes(child));
    for (const entry of jumps.readParallel(chosen, undefined)) {
      if (whole.includes(entry) || isMatrix(entry.value)) visit(entry.value);
      else if (entry.value.kind === 'scalar') takeValue({ ...entry, text: textOf(entry.value) });
      else takeGroup(entry);
    }
  };

  const takeValue = (entry: Entry & Setting): void => {
    const { key, text, line } = entry;
    if (/^((game|board) )?(name|title)$/.test(plainKey(key))) title ??= text;
    else if (isSetting(key, text)) settings.push(entry);
    else if (/^(dice|die) min( value)?$/.test(plainKey(key)) && text === '1') return;
    else if (isIrrelevant(key) || isOfPlayers(key, text) || /^((game|board) )?id$/.test(plainKey(key)))
      leftOut.push(entry);
    else if (sortOf(key) && wholeNumber(text) !== undefined) counts.push(entry);
    else if (namesJumps(key) && (/\d/.test(text) || wordsOf(key).length === 1) && !isSwitch(entry.value))
      jumps.read(entry.value, sortOf(key));
    else throw unknownPart(line, key, partOf(key));
  };

  /** Among the players, or the settings of a simulation, there may still be a start, dice or a rule. */
  const passOver = (group: Entry, { key, value, line }: Entry = group): void => {
    if (isSkipped(key, options) || isEmpty(value) || (value !== group.value && isIrrelevant(key))) return;
    if (value.kind !== 'scalar') return childrenOf(value).forEach((child) => passOver(group, child));
    const isPlace =
      isOfPlayers(group.key) && (meaningOf(key) === 'start' || /^(current |initial )?pos(ition)?$/.test(plainKey(key)));
    const isDice = /^(dice|count|faces|counting)$/.test(meaningOf(key) ?? '');
    if (isPlace && /^[01]$/.test(textOf(value))) settings.push({ key: 'start', text: textOf(value), line });
    else if (isDice && isSetting(key, textOf(value))) settings.push({ key, text: textOf(value), line });
    else if (isPlace || (isOfPlayers(group.key) && hasRuleWord(key) && !isOfPlayers(key, textOf(value))))
      throw new NotUnderstood(line, `${quoted(key)} in ${quoted(group.key)} may bear on the game`, group.key);
  };

  const takeGroup = (entry: Entry): void => {
    const { key, value, line } = entry;
    const children = childrenOf(value);
    const texts = children.flatMap((child) => (child.value.kind === 'scalar' ? textOf(child.value) : []));
    if (meaningOf(key) === 'dice' && value.kind === 'map') {
      for (const child of children) visit(value, [{ ...child, key: `${key} ${child.key}` }]);
    } else if (meaningOf(key) === 'size' && value.kind === 'list' && texts.length === 2 && children.length === 2) {
      settings.push({ key, line, text: texts.join('x') });
    } else if (isIrrelevant(key) || isOfPlayers(key)) {
      leftOut.push(entry);
      if (isOfPlayers(key) || /simulation/i.test(key)) passOver(entry);
    } else if (namesJumps(key)) jumps.read(value, sortOf(key));
    else if (WRAPPER.test(plainKey(key))) visit(value);
    else if (children.some((child) => endsOf(child.value) > 0)) unnamed.push(entry);
    else throw unknownPart(line, key, partOf(key));
  };

  visit(tree);
  const { pairs, specials } = jumps;
  // One list of things with two ends is the board, whatever it is called. Beside snakes and ladders it is something else.
  for (const { key, value, line } of unnamed) {
    if (pairs.length > 0 || matrix || unnamed.length > 1)
      throw new NotUnderstood(
        line,
        `${quoted(key)} may bear on the game; if these are snakes and ladders, call it "jumps"`,
        key,
      );
    jumps.read(value, undefined);
  }
  if (matrix && pairs.length > 0)
    throw refusal(pairs[0]!.line, 'this stands beside a matrix of the board', 'Leave one of them out with --skip KEY.');
  for (const count of counts) checkCount(count, matrix?.pairs ?? pairs);
  const tiles = jumps.track();
  const marked = jumps.marked.filter(
    ({ key }) => key !== 'start' || !settings.some((other) => meaningOf(other.key) === key),
  );
  const stated = resolveSettings(
    [...settings, ...marked],
    Math.max(highestIn(pairs), (matrix?.size ?? tiles)?.last ?? 0),
    options,
  );
  if (tiles && stated.size && tiles.last !== stated.size.last) {
    const cause = `the tiles run to ${tiles.last}, but the size on line ${stated.size.line.number} is ${stated.size.last}`;
    throw refusal(tiles.line, cause, 'If the first square is 0, give --zero-based. Otherwise mend one of them.');
  }
  const rest = { title, notes, leftOut: [...leftOut, ...jumps.leftOut], ...(boards && { boards }) };
  if (matrix && stated.size && stated.size.last !== matrix.size!.last) {
    const cause = `the size is ${stated.size.last}, but the matrix has ${matrix.size!.last} cells`;
    throw refusal(stated.size.line, cause, 'Mend one of them.');
  }
  if (matrix)
    return { ...matrix, specials, ...stated, size: matrix.size, start: stated.start ?? matrix.start, ...rest };
  return { format, pairs, specials, ...stated, size: stated.size ?? tiles, ...rest };
}

/** How `--skip` names a key of the game, and not those of the same name that tiles need. */
function partOf(key: string): string {
  return isKeyOfTiles(key) ? `game.${key}` : key;
}

function isSwitch(tree: Tree): boolean {
  return tree.kind === 'scalar' && /^(true|false)$/i.test(textOf(tree));
}

function sortOf(key: string): JumpKind | undefined {
  return sortIn(wordsOf(key));
}

function namesJumps(key: string): boolean {
  return MIXED.test(plainKey(key)) || !!sortOf(key);
}

/** Whether a list of jumps or tiles is somewhere within. A `snake` with only one end belongs to a tile. */
function holdsBoard(tree: Tree): boolean {
  const children = childrenOf(tree).filter(
    ({ key, value }) => !isIrrelevant(key) && !isOfPlayers(key) && !isEmpty(value),
  );
  return children.some(({ key, value }) => {
    if (!namesJumps(key)) return holdsBoard(value);
    if (value.kind === 'scalar') return /\d\D+\d/.test(textOf(value));
    return /s$/i.test(key) || value.kind === 'list' || endsOf(value) === 2;
  });
}

function endsOf(tree: Tree): number {
  return childrenOf(tree).filter(({ key }) => endIn(wordsOf(key))).length;
}

function checkCount({ key, text, line }: Setting, pairs: Reading['pairs']): void {
  const found = pairs.filter((pair) => (pair.sort ?? sortByDirection(pair)) === sortOf(key)).length;
  if (found === Number(text)) return;
  const cause = `${quoted(key)} is ${text}, but the file places ${found}`;
  throw refusal(line, cause, `Add what is missing, or leave the number out with --skip ${quoted(key)}.`);
}

const PLAIN = -1;

/** Only a matrix has -1 in its rows, which tells one of two rows from a list of two pairs. */
function isMatrix(tree: Tree): tree is ListTree {
  const isPlain = (cell: Tree): boolean => cell.kind === 'scalar' && Number(textOf(cell)) === PLAIN;
  return tree.kind === 'list' && tree.items.some((row) => row.kind === 'list' && row.items.some(isPlain));
}

/** LeetCode's board: serpentine from the bottom left, each cell the square that it leads to. */
function readMatrix(matrix: ListTree): Reading {
  const rows = matrix.items;
  const side = rows.length;
  const pairs = rows.flatMap((row, fromTop) => {
    if (row.kind !== 'list' || row.items.length !== side) {
      const cause = `row ${fromTop + 1} does not have ${side} cells, as a square matrix of ${side} rows needs`;
      throw refusal(lineOf(row), cause, 'Give every row as many cells as there are rows, with -1 for a plain square.');
    }
    const level = side - 1 - fromTop;
    return row.items.flatMap((cell, column): Pair[] => {
      const from = level * side + (level % 2 === 0 ? column + 1 : side - column);
      const to = numberIn(cell);
      return to === PLAIN ? [] : [{ from, to, sort: undefined, line: lineOf(cell) }];
    });
  });
  const size = { last: side * side, columns: side, line: lineOf(matrix) };
  return { format: "LeetCode's matrix", pairs, size, start: 1, isByPosition: true, unchained: true, notes: [] };
}
