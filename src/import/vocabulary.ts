import type { ImportOptions, Pair, Sort, Special } from './reading.js';
import { refusal, type Line } from './source.js';

/** What a column or a key calls one end of a snake or ladder. */
export type End = 'from' | 'to' | 'head' | 'tail' | 'top' | 'bottom';

export interface NamedEnd {
  readonly end: End;
  readonly square: number;
}

const ENDS: readonly (readonly [End, RegExp])[] = [
  ['head', /^(head|mouth)s?$/],
  ['tail', /^tails?$/],
  ['top', /^(tops?|upper|high)$/],
  ['bottom', /^(bottoms?|foot|feet|base|lower|low)$/],
  [
    'from',
    /^(from|start(s|ing)?|begin(s|ning)?|source|src|origin|entry|entrance|von|van|fra|desde|inicio|origen|d[ée]part|d[ée]but)$/,
  ],
  [
    'to',
    /^(to|end(s|ing)?|finish|destination|dest|dst|target|exit|nach|ende|ziel|naar|til|hasta|fin|destino|arriv[ée]e)$/,
  ],
];

type Action = 'jump' | 'nothing' | Special['does'];

const ACTIONS: readonly (readonly [Action, RegExp])[] = [
  ['nothing', /^(|normal|plain|regular|basic|default|standard|empty|blank|no|noop|start|finish|end|goal|win(ner)?)$/],
  ['jump', /^(jump|portal|teleport|warp|slide|goto|up|down|move(to)?|(move|go)?(forward|back(ward)?)s?)$/],
  ['skip', /^(skip|(skip|miss|lose)(a|one|next)?turn)$/],
  ['again', /^((roll|throw)again|extra(turn|roll|throw))$/],
  ['restart', /^(go|move|return)?(back)?tostart$/],
];

const IDLE =
  /^((player|pawn|piece|soldier|token|name|title|description|note|comment|remark|label|message|author|version|colou?r|image|icon|sprite|sound|theme|style|font|pixel|simulation|run|iteration)s?|rolls|tosses|desc|text|img|background|window|screen|ui|logging|server|spring|schema|created|updated|date|seed|difficulty|uuid)$/;

/** A key or a column with the number of a tile. */
export const SQUARE = /^((tile|cell|square|field|space)( (id|number|no|num|index))?|id|number|num|index|position|pos)$/;
/** One that says what a tile or a row is. */
export const TYPE = /\b(type|kind|class|action|effect|special|event)$/;

/** The words of a heading or a key, in lower case: `snakeHead`, `snake_head` and `Snake head` are alike. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

export function nameOf(key: string): string {
  return wordsOf(key).join(' ');
}

/** Undefined where the words name both sorts, as a title may. */
export function sortIn(words: readonly string[]): Sort | undefined {
  const snake = words.some((word) => /^((snake|chute|serpent|serpiente)s?|slangen?|schlangen?)$/.test(word));
  const ladder = words.some((word) => /^((ladder|[ée]chelle|escalera)s?|leitern?)$/.test(word));
  return snake === ladder ? undefined : snake ? 'snake' : 'ladder';
}

/** The sort that a cell such as `Snake` or `L` gives its row. */
export function sortOfLabel(text: string): Sort | undefined {
  const words = wordsOf(text);
  return words.join() === 's' ? 'snake' : words.join() === 'l' ? 'ladder' : sortIn(words);
}

export function endIn(words: readonly string[]): End | undefined {
  return ENDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}

export function sortOfWay({ from, to }: Pick<Pair, 'from' | 'to'>): Sort {
  return to < from ? 'snake' : 'ladder';
}

/** Whether a key or a column plainly cannot bear on the board: it tells of looks, players or a simulation. */
export function isIdle(key: string): boolean {
  const words = wordsOf(key);
  if (/^(tile|cell|square) (size|width|height)$/.test(words.join(' '))) return true;
  return (sortIn(words) ? words.slice(-1) : words).some((word) => IDLE.test(word));
}

export function isSkipped(key: string, { skip = [] }: ImportOptions): boolean {
  return skip.some((what) => what.toLowerCase() === key.trim().toLowerCase());
}

/** What a type such as `LadderAction` or `SKIP_TURN` does; undefined if that is not known. */
export function actionOf(type: string): Action | undefined {
  if (sortOfLabel(type)) return 'jump';
  const name = nameOf(type).replace(/\b(is|has|action|tile|square|cell|effect|type)\b| /g, '');
  return ACTIONS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Puts two named ends in the order of travel, whichever the file gave first. */
export function pairOf(first: NamedEnd, second: NamedEnd, sort: Sort | undefined, line: Line): Pair {
  const names = [first.end, second.end].sort().join(' ');
  const startingAt = (end: End, as = sort): Pair =>
    first.end === end
      ? { from: first.square, to: second.square, sort: as, line }
      : { from: second.square, to: first.square, sort: as, line };
  if (names === 'from to') return startingAt('from');
  if (names === 'head tail') {
    // People call either end of a ladder its head.
    const [low, high] = [first.square, second.square].sort((a, b) => a - b) as [number, number];
    return sort === 'ladder' ? { from: low, to: high, sort, line } : startingAt('head');
  }
  if (names === 'bottom top' && sort === 'snake') return startingAt('top');
  if (names === 'bottom top' && (sort === 'ladder' || first.end === 'bottom')) return startingAt('bottom', 'ladder');
  throw refusal(
    line,
    `with a "${first.end}" and a "${second.end}" it is not clear which way this goes`,
    'Call the two ends from and to.',
  );
}
