// What may be written at a place in the text, and what a word there means. Both come from the schema.

import { BUILTINS, FUNCTIONS } from '../file/format/expression/names.js';
import { inline } from '../file/format/rewrite.js';
import { valueAt } from '../base/data.js';
import {
  allows,
  descriptionOf,
  GAME_SHAPE,
  holdsEffects,
  keysOf,
  shapeOfKey,
  type Shape,
} from '../file/format/schema/shape.js';
import { COLOR_NAMES } from '../file/model/color.js';
import { THEME_NAMES } from '../file/model/theme.js';
import type { File } from './changes.js';

export interface Suggestion {
  readonly label: string;
  /** What is written, if not the label. */
  readonly apply?: string;
  readonly detail?: string;
  readonly info?: string | undefined;
  readonly boost?: number;
}

export interface Help {
  readonly from: number;
  readonly to: number;
  readonly title: string;
  readonly text: string;
  readonly examples: readonly string[];
}

/** The text is often broken, so ids are also taken from the last good `file`. */
export interface Knowledge {
  readonly text: string;
  readonly file: File | undefined;
  readonly bundled: readonly string[];
  /** The names of those that the studio has. */
  readonly pictures?: readonly string[];
}

type Path = readonly string[];

interface Position {
  /** The keys around it. Lists take no step. */
  readonly path: Path;
  /** An `item` is in a list, or alone below its key: a key or a value. */
  readonly role: 'key' | 'value' | 'item' | 'comment';
  /** What is written of that key or value. */
  readonly begun: string;
}

const QUOTED = /"(?:[^"\\]|\\.)*"?|'[^']*'?/y;
const PLAIN = { block: /(?:(?!:\s|:$|\s#).)+/y, flow: /(?:(?!:\s|:$|\s#)[^,[\]{}])+/y };

/** Where this text ends. A parser would give up on the half-written lines that matter here. */
function scan(text: string, onKey?: (path: Path) => void): Position {
  const block: { indent: number; key: string }[] = [];
  const flow: { isMap: boolean; key?: string | undefined }[] = [];
  const path = (): string[] => [...block, ...flow].flatMap(({ key }) => key ?? []);
  let [role, begun]: [Position['role'], string] = ['key', ''];
  let proseBeyond = Infinity;
  const lines = text.split('\n');
  for (const [number, line] of lines.entries()) {
    // Only the last line is where the author is, so any other that is blank means nothing.
    if (line.trim() === '' && number < lines.length - 1) continue;
    const indent = /^ */.exec(line)![0].length;
    if (indent > proseBeyond) {
      [role, begun] = ['value', line];
      continue;
    }
    proseBeyond = Infinity;
    // A bracket that was left open does not swallow the rest of the file.
    if (/^\w/.test(line) && block.length > 0) flow.length = 0;
    let at = /^ *(- +)*/.exec(line)![0].length;
    [role, begun] = [
      flow.length === 0 ? 'item' : flow.at(-1)!.key !== undefined ? 'value' : flow.at(-1)!.isMap ? 'key' : 'item',
      '',
    ];
    if (flow.length === 0 && line[at] !== '#') while ((block.at(-1)?.indent ?? -1) >= at) block.pop();
    while (at < line.length) {
      const character = line[at]!;
      const inner = flow.at(-1);
      if (character === '#') {
        role = 'comment';
        break;
      }
      if (' \t[]{},:'.includes(character)) {
        if ('[{'.includes(character)) flow.push({ isMap: character === '{' });
        else if (']}'.includes(character)) flow.pop();
        else if (character === ',' && inner) inner.key = undefined;
        if (!' \t:'.includes(character))
          [role, begun] = [']}'.includes(character) ? 'comment' : flow.at(-1)?.isMap ? 'key' : 'item', ''];
        at++;
        continue;
      }
      const pattern = `"'`.includes(character) ? QUOTED : inner ? PLAIN.flow : PLAIN.block;
      pattern.lastIndex = at;
      begun = pattern.exec(line)?.[0] ?? character;
      if (line[at + begun.length] === ':' && role !== 'value') {
        const key = begun.trim().replace(/^["']|["']$/g, '');
        if (inner) inner.key = key;
        else block.push({ indent: at, key });
        onKey?.(path());
        at += begun.length;
        [role, begun] = ['value', ''];
      } else {
        if (!inner && /^[|>][-+\d]*\s*$/.test(begun)) proseBeyond = block.at(-1)?.indent ?? Infinity;
        at += begun.length;
      }
    }
  }
  return { path: path(), role, begun };
}

function shapeAt(path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>(shapeOfKey, GAME_SHAPE);
}

const DECLARED = {
  stats: 'a stat of each player',
  shared: 'a value that the table shares',
  constants: 'a constant',
  squareStats: 'a value of each square',
  terms: 'a term',
  squares: 'a kind of square',
  objects: 'an object',
  decks: 'a deck',
  actions: 'an action',
} as const;
type Group = keyof typeof DECLARED;

const WRITTEN: readonly Group[] = ['stats', 'shared', 'squareStats'];
/** The ids that stand after or under each key. */
const NAMED_BY: Readonly<Record<string, readonly Group[]>> = {
  set: WRITTEN,
  add: WRITTEN,
  pay: ['stats'],
  gain: ['objects'],
  spend: ['objects'],
  atLeast: ['objects'],
  draw: ['decks'],
  deal: ['decks'],
  play: ['decks'],
  discard: ['decks'],
  run: ['actions'],
};

const BUILT_IN: Readonly<Record<string, string>> = {
  position: "The piece's square.",
  step: 'How far along its route the piece is.',
  togo: 'The fewest steps from the piece to the end.',
  roll: "The total of this turn's last roll.",
  die1: 'The face of the first die.',
  die2: 'The face of the second die.',
  seat: "The player's number, from 1.",
  team: "The number of the player's team, from 1.",
  place: '1 for the first to finish, and so on; 0 before finishing.',
  skipping: 'Whether the player has turns to miss.',
  origin: "The mover's square when the turn began.",
  heading: '-1 if the last move ended backwards, and otherwise 1.',
  from: 'Where the snake, the ladder or the move begins.',
  to: 'Where the snake or ladder ends.',
  fromStep: 'The step on which the move began.',
  round: 'The number of this round, from 1.',
  players: 'How many play.',
  last: 'The last square.',
  rows: "The board's rows.",
  columns: "The board's columns.",
  pieces: 'How many pieces the player has; pieces(condition) counts those that meet it.',
  home: "How many of the player's pieces are home.",
  friends: "The other pieces of the player's side on this square, or with friends(N) on square N.",
  rivals: "The rivals' pieces on this square, or with rivals(N) on square N.",
  square: 'The number of this square.',
  here: 'Inside squares(…): what square was outside it.',
  picked: 'The square that somewhere last picked.',
  number: 'In the where, label and do of the effect number: the candidate.',
  owner: 'The seat that owns this square, or 0.',
  mover: 'While other players are visited, mover.NAME means the one who acts.',
  min: 'min(a, b, …) is the least.',
  max: 'max(a, b, …) is the greatest.',
  abs: 'abs(a) is a without its sign.',
  if: 'if(condition, a, b) is a if the condition holds, and otherwise b.',
  is: 'is(kind): whether this square is of that kind.',
  next: 'next(kind): the first such square ahead.',
  previous: 'previous(kind): the nearest such square behind.',
  most: 'most(N): the greatest N among all who are still playing.',
  least: 'least(N): the least N among all who are still playing.',
  count: 'count(condition): how many of those still playing meet it.',
  squares: 'squares(condition): how many squares meet it.',
  canAll: 'canAll(a, b, …): whether moves of all these amounts could be made, one after another.',
  hand: 'hand(deck): how many of its cards the player holds; hand(deck.card) counts one card.',
  can: 'can(N): whether a move of N would have a way.',
};

function idsOf({ text, file }: Knowledge, groups: readonly Group[]): Suggestion[] {
  const paths: Path[] = [];
  scan(text, (path) => paths.push(path));
  return groups.flatMap((group) => {
    const own = paths.filter((path) => path.length === 2 && path[0] === group).map((path) => path[1]!);
    const hasScore = group === 'stats' && paths.some((path) => path[0] === 'objects' || path[2] === 'points');
    const ids = [...own, ...Object.keys(valueAt(file, [group]) ?? {}), ...(hasScore ? ['score'] : [])];
    return [...new Set(ids)].map((label) => ({ label, detail: DECLARED[group], boost: 2 }));
  });
}

/** Those of one deck, or of all that can be held. */
function cardsOf({ file }: Knowledge, deck?: string): Suggestion[] {
  const decks = Object.keys(valueAt(file, ['decks']) ?? {}).filter((id) => valueAt(file, ['decks', id, 'hand']));
  const ids = (deck ? [deck] : decks).flatMap((id) => Object.keys(valueAt(file, ['decks', id, 'cards']) ?? {}));
  return [...new Set(ids)].map((label) => ({ label, detail: 'a card', boost: 2 }));
}

/** What may follow this much of an expression. */
function namesAfter(before: string, path: Path, knowledge: Knowledge): Suggestion[] {
  if (/\bbag\.$/.test(before)) return idsOf(knowledge, ['objects']);
  if (/\b(is|next|previous)\(\s*$/.test(before)) return idsOf(knowledge, ['squares']);
  const [isInHand, deck] = /\bhand\(\s*(?:([\p{L}\p{N}_]+)\.)?$/u.exec(before) ?? [];
  if (isInHand) return deck ? cardsOf(knowledge, deck) : idsOf(knowledge, ['decks']);
  const isFunction = (name: string): boolean =>
    FUNCTIONS.some((each) => each === name) && !BUILTINS.some((each) => each === name);
  const parametersOf = (section: string, id: string): unknown[] =>
    [valueAt(knowledge.file, [section, id, 'with']) ?? []].flat();
  const [section = '', owner = ''] = path;
  return [
    ...idsOf(knowledge, [...WRITTEN, 'constants']),
    ...idsOf(knowledge, ['terms'])
      .filter(({ label }) => section !== 'terms' || label !== owner)
      .map((term) => (parametersOf('terms', term.label).length > 0 ? { ...term, apply: `${term.label}(` } : term)),
    ...parametersOf(section, owner).map((id) => ({
      label: String(id),
      detail: 'an argument',
      boost: 2,
    })),
    ...idsOf(knowledge, ['objects']).map(({ label }) => ({ label: `bag.${label}`, detail: 'how many are held' })),
    ...Object.entries(BUILT_IN).map(([label, info]) => ({
      label,
      info,
      apply: isFunction(label) ? `${label}(` : label,
    })),
    ...['and', 'or', 'not', 'in', 'true', 'false'].map((label) => ({ label, boost: -1 })),
  ];
}

function isExpression({ path, begun }: Position): boolean {
  const { title } = shapeAt(path) ?? {};
  return (
    ['Number', 'Condition', 'Expression'].includes(title ?? '') || (title === 'Text' && /(?<!\{)\{[^{}]*$/.test(begun))
  );
}

/** The ids that this path's keys or values are. */
function idsAt(path: Path, knowledge: Knowledge): Suggestion[] {
  const key = path.at(-1) ?? '';
  if (path.join() === 'random,squares') return idsOf(knowledge, ['squares']);
  const isOnHand = ['play', 'give'].includes(path.at(-2) ?? '');
  if (isOnHand && key === 'from') return idsOf(knowledge, ['decks']);
  if (isOnHand && key === 'only') return cardsOf(knowledge);
  if (path[0] === 'details' && path.length === 2) return idsOf(knowledge, ['squareStats']);
  if (!Object.hasOwn(NAMED_BY, key) || !keysOf(shapeAt(path.slice(0, -1))).includes(key)) return [];
  return [...idsOf(knowledge, NAMED_BY[key]!), ...(NAMED_BY[key] === WRITTEN ? [{ label: 'position' }] : [])];
}

export function suggestionsAt(offset: number, knowledge: Knowledge): { from: number; options: Suggestion[] } {
  const { text } = knowledge;
  const position = scan(text.slice(0, offset));
  const { path, role, begun } = position;
  const shape = shapeAt(path);
  const word = (
    path.join() === 'extends' ? /[\w-]*$/ : takesPicture(path) ? /[\p{L}\p{N}_./-]*$/u : /[\p{L}\p{N}_]*$/u
  ).exec(begun.slice(-200))![0];
  const from = offset - word.length;
  const before = begun.slice(0, begun.length - word.length);
  if (!shape || role === 'comment' || text[offset - 1] === ':') return { from, options: [] };
  const options: Suggestion[] = [];
  const isWhole = before.replace(/^["']/, '') === '';
  const mayBeKey = role !== 'value' && isWhole && (allows(shape, 'object') || keysOf(shape).length > 0);
  const ids = isWhole ? idsAt(path, knowledge) : [];

  if (mayBeKey) {
    const present = new Set<string>();
    if (!holdsEffects(shape))
      scan(text, (other) => other.slice(0, -1).join() === path.join() && present.add(other.at(-1)!));
    const colon = /^[\p{L}\p{N}_]*:/u.test(text.slice(offset, offset + 100)) ? '' : ': ';
    const keys = keysOf(shape).filter(
      (key) =>
        !present.has(key) || colon === '' || path.some((_, depth) => holdsEffects(shapeAt(path.slice(0, depth)))),
    );
    const detail = holdsEffects(shape) ? { detail: 'effect' } : {};
    options.push(
      ...keys.map((label) => ({
        label,
        apply: label + colon,
        info: descriptionOf(shapeOfKey(shape, label)),
        ...detail,
      })),
      ...ids.map((id) => ({ ...id, apply: id.label + colon })),
    );
  } else options.push(...ids.filter(() => allows(shape.items ?? shape, 'string')));
  if (role === 'key') return { from, options };

  if (isWhole) options.push(...wordsFor(path, shape, knowledge).map((label) => ({ label, boost: 3 })));
  if (isExpression(position) && !mayBeKey) {
    options.push(
      ...namesAfter(before, path, knowledge).filter(({ label }) => options.every((each) => each.label !== label)),
    );
    if (shape.title === 'Text') options.push({ label: 'player', info: "The player's name.", boost: 3 });
  }
  return { from, options };
}

const takesPicture = (path: Path): boolean =>
  (path.at(-1) === 'image' && keysOf(shapeAt(path.slice(0, -1))).includes('icon')) ||
  ['tokens', 'theme,background'].includes(path.join());

/** The fixed words that a value may be. */
function wordsFor(path: Path, shape: Shape, { bundled, pictures = [] }: Knowledge): readonly string[] {
  const key = path.at(-1);
  if (path.join() === 'extends') return bundled;
  if (takesPicture(path)) return key === 'background' ? [...pictures, ...COLOR_NAMES] : pictures;
  if (path.join() === 'theme') return THEME_NAMES;
  if (path[0] === 'theme' && ['table', 'squares', 'seats'].includes(key!)) return COLOR_NAMES;
  if (holdsEffects(shape)) return ['roll', 'again', 'release'];
  if (shape.enum) return shape.enum.map(String);
  if (shape.type === 'boolean') return ['true', 'false'];
  const examples = (shape.examples ?? []).filter((each) => typeof each === 'string');
  if (key === 'color' || shape.title === 'Dice') return examples.filter((each) => !each.startsWith('#'));
  return key === 'move' ? ['kept'] : key === 'skip' ? ['forever'] : [];
}

export function helpAt(offset: number, knowledge: Knowledge): Help | undefined {
  const { text } = knowledge;
  const from = offset - /[\p{L}\p{N}_]*$/u.exec(text.slice(Math.max(0, offset - 100), offset))![0].length;
  const to = offset + /^[\p{L}\p{N}_]*/u.exec(text.slice(offset, offset + 100))![0].length;
  const word = text.slice(from, to);
  const position = scan(text.slice(0, to));
  if (word === '' || position.role === 'comment') return undefined;
  const help = (title: string, said: string | undefined, examples: readonly string[] = []): Help | undefined =>
    said === undefined ? undefined : { from, to, title, text: said, examples };

  const shape = shapeAt(position.path);
  const isKey = position.role !== 'value' && /^["']?:/.test(text.slice(to, to + 2));
  if (!isKey && (isExpression(position) || shape?.title === 'Id')) {
    const own = idsOf(knowledge, Object.keys(DECLARED) as Group[]).find(({ label }) => label === word);
    if (own) return help(word, `In this game, ${own.detail}.`);
    if (Object.hasOwn(BUILT_IN, word)) return help(word, BUILT_IN[word]);
  }
  const path =
    isKey || (holdsEffects(shape) && keysOf(shape).includes(word)) ? [...position.path, word] : position.path;
  const meant = path.length > 0 ? shapeAt(path) : undefined;
  if (!isKey && meant?.title === 'Text') return undefined;
  const key = path.at(-1)!;
  const examples = (meant?.examples ?? []).slice(0, 3).map((example) => `${key}: ${inline(example, false)}`);
  return help(key, descriptionOf(meant), examples);
}
