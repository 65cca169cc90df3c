// The idioms of English. Those for conditions, effects and hidden stats have files of their own.

import { isBuiltin, partsOf, type Expression } from '../../../../file/model/expression.js';
import { numberIn, truthOf } from '../../../../file/model/fold.js';
import { conjunctsOf, squareStatIn, statOf, variableIn } from '../../../../file/model/patterns.js';
import { hasHome } from '../../../../file/model/traits.js';
import { capitalised, extremeOf, isPlural, listOf, stopped, who, whose } from '../../../../words/english.js';
import { nounOf } from '../../narration/setting.js';
import { conditionOf, isTooLongForIdioms } from '../conditions.js';
import { eachPiece, ofOthers, type Deed, type Idioms, type RuleContext, type Sentence } from '../context.js';
import { isNamedSquare, lengthInWords, numberInWords, operandInWords, squareInWords } from '../expressions.js';
import type { Paragraph } from '../leaflet.js';
import { visiting } from '../names.js';
import { beforeList } from '../steps.js';
import {
  about,
  allInWords,
  joinedClaims,
  piecesRelative,
  playersRelative,
  squaresInWords,
  THE_MOVE,
  type EnglishClaim,
} from './claims.js';
import { englishCondition } from './conditions.js';
import {
  afterLabel,
  englishBag,
  englishChange,
  englishEffect,
  englishPoints,
  englishSum,
  englishVisit,
} from './effects.js';
import { countInWords, occurrenceInWords } from './hidden-stats.js';

export const englishIdioms: Idioms = {
  number: englishNumber,
  square: nearbySquare,
  condition: englishCondition,
  joined: joinedClaims,
  effect: englishEffect,
  change: englishChange,
  points: englishPoints,
  sum: englishSum,
  bag: englishBag,
  visit: englishVisit,
  afterLabel,
  move: englishMove,
  where: englishWhere,
  occurrence: occurrenceInWords,
  deeds: oneSentence,
  paragraphs: runningText,
};

function englishNumber(expression: Expression, context: RuleContext): string | undefined {
  if (isTooLongForIdioms(expression, context)) return undefined;
  switch (expression.kind) {
    case 'variable':
      return countInWords(expression, context);
    case 'most':
    case 'least': {
      const stat = statOf(variableIn(expression.operand), context.definition);
      const order = expression.kind === 'most' ? 'highest' : 'lowest';
      return stat && !stat.hidden ? `${extremeOf(order, nounOf(stat))} that any player has` : undefined;
    }
    case 'count':
      if (truthOf(expression.operand)) return undefined;
      return `the number of players ${playersRelative(conditionOf(expression.operand, ofOthers(context)))}`;
    case 'pieces': {
      const { condition, amount } = expression;
      const pieces = `${whose(context.they)} pieces${piecesRelative(conjunctsOf(condition), context)}`;
      return amount
        ? `the sum, over ${pieces}, of ${operandInWords(amount, eachPiece(context))}`
        : `the number of ${pieces}`;
    }
    case 'squares': {
      const [{ condition, amount }, each] = [expression, visiting('counted', context)];
      const squares = (several: boolean): string => squaresInWords(conjunctsOf(condition), each, several);
      if (!amount) return `the number of ${squares(true)}`;
      const stat = amount.kind === 'variable' && !amount.ofMover ? squareStatIn(amount, context.definition) : undefined;
      if (!stat) return `the sum, for each ${squares(false)}, of ${numberInWords(amount, each)}`;
      const noun = `${stat.hidden ? 'secret ' : ''}${nounOf(stat)}`;
      return `the ${isPlural(noun) ? `number of ${noun} on` : `total ${noun} of`} all ${squares(true)}`;
    }
    default:
      return undefined;
  }
}

/** "the square that is 2 squares before the last square" */
function nearbySquare(expression: Expression, context: RuleContext): string | undefined {
  if (expression.kind !== 'arithmetic' || (expression.operator !== '+' && expression.operator !== '-'))
    return undefined;
  const { routes, links } = context.definition;
  // Where the road does not follow the numbers, the next number is not the next square.
  if (routes.length + links.size > 0 || !isNamedSquare(expression.left)) return undefined;
  const [base, isAhead] = [squareInWords(expression.left, context), expression.operator === '+'];
  if (numberIn(expression.right) === 1)
    return `the square ${isAhead ? 'after' : 'before'} ${base === context.tested ? 'that' : base}`;
  return `the square that is ${lengthInWords(expression.right, 'distance', context)} ${isAhead ? 'past' : 'before'} ${base}`;
}

type Part = EnglishClaim & { readonly test: Expression };

function partsIn(test: Expression, context: RuleContext): Part[] {
  return conjunctsOf(test).map((part) => ({ ...conditionOf(part, context), test: part }));
}

/** "a rosette square that holds a rival's piece", and what the condition asks besides. */
function squareMeeting(parts: readonly Part[], context: RuleContext): { square: string | undefined; rest: Part[] } {
  const named = parts.find(
    ({ subject, place, test }) =>
      subject === context.tested && place?.where[0] === '' && (!place.not || test.kind === 'compare'),
  );
  const { predicate, rest } = about(
    context.tested!,
    parts.filter((part) => part !== named),
  );
  if (!named) return { square: predicate && `a square that ${predicate}`, rest };
  const { where, not } = named.place!;
  const isHome = named.test.kind === 'compare' && isBuiltin(named.test.left, 'togo') && hasHome(context.definition);
  const name = `${not ? 'any square but ' : ''}${isHome ? 'your home square' : where[1]}`;
  return { square: predicate ? `${name} ${named.test.kind === 'is' ? 'that' : 'when it'} ${predicate}` : name, rest };
}

/** "that ends on a rosette square that holds a rival's piece" */
function englishMove(test: Expression, passes: boolean, context: RuleContext): ReturnType<Idioms['move']> {
  const move = about(THE_MOVE, partsIn(test, context));
  const { square = passes ? 'a square' : undefined, rest } = squareMeeting(move.rest, context);
  const deeds = [move.predicate, square && `${passes ? 'passes over' : 'ends on'} ${square}`]
    .filter(Boolean)
    .join(', and ');
  // Such a count sees the piece where it is tested, and not where it was.
  const countsPieces = rest
    .flatMap((part) => partsOf(part.test))
    .some((part) => ['pieces', 'friends'].includes(part.kind) || isBuiltin(part, 'home'));
  const isList = rest.some(({ depth }) => depth);
  const link = countsPieces ? (passes || isList ? 'if, with the piece there,' : 'after which') : deeds ? 'if' : 'when';
  const text = [deeds && `that ${deeds}`, rest.length > 0 && `${link} ${allInWords(rest)}`].filter(Boolean).join(', ');
  const isOfSquare = square && !move.predicate && rest.length === 0;
  return {
    text: text || context.say.moving.move({ passes }),
    ban: isOfSquare ? `No move may ${passes ? 'pass over' : 'end on'} ${square}.` : undefined,
  };
}

function englishWhere(test: Expression, context: RuleContext): string | undefined {
  const { square, rest } = squareMeeting(partsIn(test, context), context);
  return square && `on ${square}${rest.length > 0 ? ` if ${allInWords(rest)}` : ''}`;
}

/** "roll the die and move on."; where other players act too, each deed says whose it is. */
function oneSentence(groups: readonly (readonly Deed[])[]): string {
  const clauses = (deeds: readonly Deed[]): string[] =>
    deeds.map(({ they, deed }, index) => (they === (deeds[index - 1]?.they ?? false) ? deed : `${who(they)} ${deed}`));
  return stopped(groups.map((deeds) => listOf(clauses(deeds))).join('; then '));
}

/** It is broken only after a list. A lead that ends in a comma or a colon runs into the first sentence. */
function runningText(lead: string, sentences: readonly Sentence[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let text = sentences[0]?.branch || sentences[0]?.isAuthors ? beforeList(lead) : lead;
  for (const [index, sentence] of sentences.entries()) {
    const words = linkBetween(sentences[index - 1], sentence) + sentence.text;
    text = `${text} ${/[,:]$/.test(text) ? words : capitalised(words)}`.trim();
    if (sentence.items.length === 0) continue;
    paragraphs.push({ text, items: sentence.items });
    text = '';
  }
  return text === '' ? paragraphs : [...paragraphs, { text, items: [] }];
}

/** What follows a conditional must not be taken for a part of it. */
function linkBetween(previous: Sentence | undefined, next: Sentence): string {
  if (!previous || next.branch === 'otherwise') return '';
  if (previous.branch) return next.isAuthors ? 'after that: ' : 'after that, ';
  return next.branch || next.isAuthors ? '' : next.text.startsWith('for ') ? 'then, ' : 'then ';
}
