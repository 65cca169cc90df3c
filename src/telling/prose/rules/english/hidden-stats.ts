// A hidden stat that only counts what a player has done is told by that: "you have rolled three 6s in a row".

import type { Assignment } from '../../../../file/model/effect.js';
import type { Expression } from '../../../../file/model/expression.js';
import { numberIn } from '../../../../file/model/fold.js';
import { isMovers, readingOf, statOf, variableIn, type ExpressionOf } from '../../../../file/model/patterns.js';
import { eitherOf, numeral, timesOf, who, withArticle } from '../../../../words/english.js';
import { isTheirs, type Condition, type RuleContext } from '../context.js';
import { frequencyOf, type Frequency, type Occurrence, type Recollection, type Streak } from '../hidden-stats.js';

export function occurrenceInWords({ kind, name = '' }: Occurrence): string {
  const [one, question] = [withArticle(name), `a question${name && ` from the ${name} deck`}`];
  return {
    turn: 'taken a turn',
    square: `landed on ${one} square`,
    pass: `passed or landed on ${one} square`,
    object: `landed on ${one}`,
    pickUp: `picked up ${one}`,
    card: `drawn the card "${name}"`,
    option: `chosen "${name}"`,
    roll: `rolled ${one}`,
    right: `answered ${question} rightly`,
    wrong: `answered ${question} wrongly`,
    snake: name,
    ladder: name,
    land: 'ended a move',
    lap: 'completed a lap',
    finish: 'finished',
    capture: 'made a capture',
    out: 'gone out',
  }[kind];
}

function deedOf({ occurrences }: Recollection): string {
  return eitherOf([...new Set(occurrences.map(occurrenceInWords))]);
}

/** What the stat that this reads keeps count of, and whose deeds those are. */
function countIn(
  value: Expression,
  context: RuleContext,
): { purpose: Recollection | Streak; doer: string } | undefined {
  const variable = variableIn(value);
  const stat = statOf(variable, context.definition);
  const purpose = stat && context.purposes.get(stat.id);
  if (!purpose || !('write' in purpose)) return undefined;
  return { purpose, doer: variable?.kind === 'shared' ? 'the players' : who(isTheirs(isMovers(value), context)) };
}

export function countInWords(value: Expression, context: RuleContext): string | undefined {
  const { purpose, doer } = countIn(value, context) ?? {};
  if (purpose?.kind === 'streak')
    return `the number of ${purpose.roll}s ${doer} have rolled in a row${purpose.before ? ' before this roll' : ''}`;
  return purpose && `the number of times ${doer} have ${deedOf(purpose)}${purpose.before ? ' before' : ''}`;
}

export function recalled(
  { left, operator, right }: ExpressionOf<'compare'>,
  context: RuleContext,
): Condition | undefined {
  const [count, bound] = [countIn(left, context), numberIn(right)];
  const frequency = count && bound !== undefined && frequencyOf(count.purpose, operator, bound);
  if (!frequency) return undefined;
  const { purpose, doer } = count;
  return {
    subject: doer,
    predicate: purpose.kind === 'streak' ? streakInWords(purpose, frequency) : frequencyInWords(purpose, frequency),
  };
}

/** Counting a streak goes without saying. */
export function noting(kind: 'set' | 'add', change: Assignment, context: RuleContext): string[] | undefined {
  const { purpose, doer } = countIn(readingOf(change), context) ?? {};
  if (purpose?.kind === 'streak') return purpose.upkeep.has(change.target) ? [] : ['start counting again'];
  const isReset = kind === 'set' && numberIn(change.value) === purpose?.stat.start;
  return purpose && [isReset ? `carry on as if ${doer} had never ${deedOf(purpose)}` : 'make a note of it'];
}

/** "have completed a lap at least twice" */
function frequencyInWords(purpose: Recollection, { operator, times }: Frequency): string {
  const [deed, when] = [deedOf(purpose), purpose.before ? ' before' : ''];
  if (times === 1 && operator === '<') return purpose.before ? `have not ${deed} before` : `have not yet ${deed}`;
  if (times === 1 && operator === '>=') return `have ${deed}${when}`;
  if (operator === '<') return `have ${deed} fewer than ${times} times${when}`;
  return `have ${operator === '!=' ? 'not ' : ''}${deed} ${operator === '>=' ? 'at least' : 'exactly'} ${timesOf(times)}${when}`;
}

function streakInWords({ roll, before, restarts }: Streak, { operator, times }: Frequency): string {
  const not = operator === '<' || operator === '!=' ? 'not ' : '';
  const exactly = (operator === '==' || operator === '!=') && (times === 1 || !restarts) ? 'exactly ' : '';
  const run = times > 1 ? `${numeral(times)} ${roll}s in a row` : `one ${roll} in a row`;
  return before ? `had ${not}rolled ${exactly}${run} before this roll` : `have ${not}rolled ${exactly}${run}`;
}
