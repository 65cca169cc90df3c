import type { EffectOf, Effects, OptionDefinition } from '../../../model/effect.js';
import type { Expression } from '../../../model/expression.js';
import { effectsWithin, expressionsIn } from '../../../model/walk.js';
import { capitalised, stopped } from '../../../words/english.js';
import type { Paragraph } from '../leaflet.js';
import { limitIn } from '../memory/wording.js';
import { chainOf, literal, simplify, truthOf } from '../simplify.js';
import type { Voice } from '../voice.js';
import { claimOf, conditionInWords } from './conditions.js';
import { stepsOf } from './effects.js';
import { templateInWords } from './numbers.js';
import { clausesInWords, entryOf, isClause, listedSteps, type Sentence, type Step } from './steps.js';

const NOTHING: Step[] = [{ person: 'you', deed: 'do nothing' }];
const NUMERALS = ['a', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export function conditionalSteps(effect: EffectOf<'if'>, voice: Voice): Step[] {
  const condition = simplify(effect.condition);
  const settled = truthOf(condition);
  if (settled !== undefined) return stepsOf(settled ? effect.then : effect.else, voice);

  const [then, otherwise] = [stepsOf(effect.then, voice), stepsOf(effect.else, voice)];
  const { limit, rest } = guardOf(condition, voice);
  if (then.length === 0 && limit === undefined) {
    const opposite = conditionInWords({ kind: 'not', operand: condition }, voice);
    return otherwise.length === 0 ? [] : [{ ...governed(`if ${opposite}`, otherwise), branch: 'first' }];
  }
  const lead = [limit, rest && `if ${conditionInWords(rest, voice)}`].filter(Boolean).join(', ');
  const first: Sentence = { ...governed(lead, then.length > 0 ? then : NOTHING), branch: 'first' };
  if (otherwise.length === 0) return [first];
  const [next, ...later] = otherwise;
  // A chain of alternatives reads on, one after the other, without a list for each.
  if (!isClause(next!) && later.every((step) => !isClause(step) && step.branch === 'otherwise')) {
    const alternatives = [{ ...next!, text: `otherwise, ${next!.text}` }, ...later];
    return [first, ...alternatives.map((step): Step => ({ ...(step as Sentence), branch: 'otherwise' }))];
  }
  return [first, { ...governed('otherwise', otherwise), branch: 'otherwise' }];
}

export function choiceSteps({ ask, options }: EffectOf<'choose'>, voice: Voice): Step[] {
  const items = options
    .filter(({ when }) => !when || truthOf(simplify(when)) !== false)
    .map((option) => optionEntry(option, voice));
  if (items.length < 2) return items.length === 0 ? [] : [{ text: 'do this, if you can:', items }];
  // A question with a value in it only reminds players of what they can see; any other may be the point, as in a quiz.
  const isFixed = ask !== undefined && expressionsIn(ask).every((part) => simplify(part).kind === 'literal');
  return [{ text: isFixed ? `"${templateInWords(ask, voice)}" Choose one:` : 'choose one:', items }];
}

export function visitSteps(effect: EffectOf<'others' | 'opponent'>, outer: Voice): Step[] {
  const voice: Voice = { ...outer, person: 'they' };
  const where = simplify(effect.where ?? literal(true));
  const steps = stepsOf(effect.do, voice);
  if (truthOf(where) === false || steps.length === 0) return [];

  const claim = truthOf(where) ? undefined : claimOf(where, voice);
  const relative = claim?.subject === 'they' ? 'who' : `for whom ${claim?.subject}`.trim();
  const players = claim ? `other players ${relative} ${claim.predicate}` : 'other players';
  if (effect.kind === 'opponent') return [governed(`pick one of the ${players}`, steps, ':')];
  if (!steps.every(isClause) || steps.some(({ person }) => person !== 'they')) {
    return [governed(`for each of the ${players}`, steps, ':')];
  }
  const deeds = clausesInWords(steps).replace(/^they /, '');
  return [{ text: `${claim ? 'any' : 'all'} ${players}${(claim?.depth ?? 0) > 1 ? ',' : ''} ${deeds}.`, items: [] }];
}

/** "if …, do this." where that cannot be misread, and otherwise a list. */
function governed(lead: string, steps: readonly Step[], mark = ','): Paragraph {
  const [only] = steps;
  if (steps.every(isClause)) return { text: stopped(`${lead}${mark} ${clausesInWords(steps)}`), items: [] };
  if (steps.length === 1 && only && !isClause(only) && !only.branch) {
    return { text: `${lead}${mark} ${only.text}`, items: only.items };
  }
  return { text: `${lead}:`, items: listedSteps(steps) };
}

function optionEntry({ label, when, do: effects }: OptionDefinition, voice: Voice): Paragraph {
  const { limit, rest } = guardOf(simplify(when ?? literal(true)), voice);
  const terms = [rest && `if ${conditionInWords(rest, voice)}`, limit].filter(Boolean).join('; ');
  const name = capitalised(templateInWords(label, voice)).replace(/\.$/, '');
  const lead = terms === '' ? name : `${name} (${terms})`;

  const steps = stepsOf(effects, voice);
  if (voice.jump && steps.length > 0 && !mayMove(effects)) steps.push({ person: 'you', deed: 'stay where you are' });
  const [first] = steps;
  // "Miss a turn: miss a turn" says nothing twice.
  if (first && isClause(first) && gistOf(first.deed) === gistOf(name)) {
    const later = steps.slice(1).map((step, index) => (index > 0 ? step : afterwards(step)));
    return entryOf(`${lead}.`, later);
  }
  return entryOf(`${lead}:`, first ? steps : NOTHING);
}

function gistOf(text: string): string {
  return text.toLowerCase().replace(/\b\d+\b/g, (digits) => NUMERALS[Number(digits) - 1] ?? digits);
}

function afterwards(step: Step): Step {
  return isClause(step)
    ? { ...step, deed: `then ${step.deed}` }
    : { ...step, text: `then${step.branch ? ',' : ''} ${step.text}` };
}

function mayMove(effects: Effects): boolean {
  return effectsWithin(effects).some(
    (effect) =>
      ['move', 'goto', 'run', 'draw'].includes(effect.kind) ||
      ('assignments' in effect && effect.assignments.some(({ target }) => target.kind === 'position')),
  );
}

/** A condition, split into how often it lets something happen in a game and what else it asks. */
function guardOf(condition: Expression, voice: Voice): { limit: string | undefined; rest: Expression | undefined } {
  const parts = chainOf(condition, 'and').filter((part) => truthOf(part) !== true);
  const limits = parts.flatMap((part) => limitIn(part, voice) ?? []);
  const [first, ...more] = parts.filter((part) => limitIn(part, voice) === undefined);
  return {
    limit: limits.length > 0 ? limits.join(' and ') : undefined,
    rest: first && more.reduce((left, right) => ({ kind: 'and', left, right }), first),
  };
}
