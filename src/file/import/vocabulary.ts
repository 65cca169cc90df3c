// What the words in other people's files mean. No two programs name their keys alike, so a key or a heading is cut into
// lower-case words, and those are looked up in the patterns here. All the readers share them, so that a word means the
// same in a CSV header as in JSON.

import type { Pair, JumpKind, Special } from './reading.js';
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

/** Words for how a game looks and sounds, what it is called, and the program that runs it. */
const IRRELEVANT =
  /^((name|title|description|note|comment|remark|label|message|author|version|colou?r|image|icon|emoji|sprite|sound|theme|style|font|pixel|animation|simulation|run|iteration|trial|url|file|filename|language|locale|licen[cs]e)s?|identifier|desc|text|img|background|music|audio|window|screen|ui|display|show|log|logging|debug|verbose|output|server|spring|schema|created|updated|date|seed|difficulty|uuid)$/;
const PLAYERS =
  /^((total|num|number|no|n|max|min|default|human|computer) (of )?)*((player|bot|pawn|piece|soldier|token)s?|rolls|tosses)( (count|list|one|two|id|type|per player))?$/;
/** One of these in a key outweighs an irrelevant word before it. */
const RULE =
  /^((turn|roll|move|jump|step|rule|point|bonu|six|win|start|skip|capture|bump|bounce|piece|pawn|token|die|dice|face|side)e?s?|again|extra|exact|lives|penalty|starting|position|overshoot)$/;
/** What only a rule would say. */
const RULE_IN_TEXT =
  /\b((skip|miss|lose|wait|extra|another|free)\w*( \w+){0,2} (turns?|rolls?|throws?|rounds?)|(roll|throw|go|play) (again|an? |\d)|only|unless|exact\w*|bounces?|both ways|two.way|\d+ (dice|steps|spaces|points?|lives|coins)|(?<![#-])\d?d\d\d?(?![\w.-])|\w+.sided|(two|three) dice|starts? (on|at))/i;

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

export function plainKey(key: string): string {
  return wordsOf(key).join(' ');
}

/** Undefined where the words name both sorts, as a title may. */
export function sortIn(words: readonly string[]): JumpKind | undefined {
  const snake = words.some((word) => /^((snake|chute|serpent|serpiente)s?|slangen?|schlangen?)$/.test(word));
  const ladder = words.some((word) => /^((ladder|[ée]chelle|escalera)s?|leitern?)$/.test(word));
  return snake === ladder ? undefined : snake ? 'snake' : 'ladder';
}

/** The sort that a cell such as `Snake` or `L` gives its row. */
export function sortOfLabel(text: string): JumpKind | undefined {
  const words = wordsOf(text);
  return words.join() === 's' ? 'snake' : words.join() === 'l' ? 'ladder' : sortIn(words);
}

export function endIn(words: readonly string[]): End | undefined {
  return ENDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}

export function sortByDirection({ from, to }: Pick<Pair, 'from' | 'to'>): JumpKind {
  return to < from ? 'snake' : 'ladder';
}

/** Whether a key or a column tells of looks, names or the program, as `winMessage` does, and `showSixAgain` may not. */
export function isIrrelevant(key: string): boolean {
  const words = wordsOf(key);
  if (/^(tile|cell|square) (size|width|height)$/.test(words.join(' '))) return true;
  if (IRRELEVANT.test(words.at(-1) ?? '')) return true;
  return !sortIn(words) && words.some((word) => IRRELEVANT.test(word)) && !hasRuleWord(key);
}

/** Whether a setting only says who plays. A number of pieces other than one is a rule. */
export function isOfPlayers(key: string, text = ''): boolean {
  const name = plainKey(key);
  return PLAYERS.test(name) && !(/pawn|piece|soldier|token/.test(name) && Number(text) > 1);
}

export function hasRuleWord(key: string): boolean {
  return wordsOf(key).some((word) => RULE.test(word));
}

/** Whether a title, a remark or the text of a tile seems to give a rule. */
export function tellsRule(text: string): boolean {
  return RULE_IN_TEXT.test(text.replaceAll('_', ' '));
}

/** What a type such as `LadderAction` or `SKIP_TURN` does; undefined if that is not known. */
export function actionOf(type: string): Action | undefined {
  if (sortOfLabel(type)) return 'jump';
  const name = plainKey(type).replace(/\b(is|has|action|tile|square|cell|effect|type)\b| /g, '');
  return ACTIONS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Puts two named ends in the order of travel, whichever the file gave first. */
export function pairOf(first: NamedEnd, second: NamedEnd, sort: JumpKind | undefined, line: Line): Pair {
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
