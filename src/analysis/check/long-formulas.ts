// Advises the author's own words for a rule that players would be given as a long formula.

import { quoted, shortened } from '../../base/printable.js';
import type { Definition } from '../../file/model/definition.js';
import type { Effect, NodeId } from '../../file/model/effect.js';
import { mapOperands, type Expression, type TermUse } from '../../file/model/expression.js';
import { fold } from '../../file/model/fold.js';
import { isCondition, isLong, settingsOf, wordedEffects, wordedParts } from '../../file/model/formulas.js';
import { chainOf } from '../../file/model/patterns.js';
import { expressionsOf } from '../../file/model/walk.js';
import type { Remark } from './readings.js';

/** The rules give each side of an `or` in these a line of its own. */
const TOLD_BY_SIDES = /^rules\.(refuse|barrier|safe|must)\b/;

export function findLongFormulas(definition: Definition): Remark[] {
  if (definition.instructions !== undefined) return [];
  const remarks = [...settingsOf(definition), ...wordedEffects(definition).flatMap(expressionsAt)].flatMap(
    ({ node, expression }) => {
      const sides = (part: Expression): Expression[] =>
        TOLD_BY_SIDES.test(node) ? chainOf(fold(part), 'or') : [fold(part)];
      const isHard = (part: Expression): boolean => sides(part).flatMap(wordedParts).some(isLong);
      if (!isHard(expression)) return [];
      if (node.startsWith('terms.')) return forTerm(node.slice('terms.'.length), expression);
      const terms: TermUse[] = [];
      const cured = (part: Expression): Expression => {
        if (part.kind !== 'term') return mapOperands(part, cured);
        if (part.hasText || !isHard(part)) return part;
        terms.push(part);
        return { ...part, hasText: true };
      };
      // Texts for its terms are the cure only if they are enough.
      return isHard(cured(expression)) ? forRule(node, expression) : terms.map((term) => forTerm(term.id, term));
    },
  );
  return [...new Map(remarks.map((remark) => [remark.path, remark])).values()];
}

function expressionsAt(effect: Effect): { node: NodeId; expression: Expression }[] {
  if (effect.kind === 'choose')
    return effect.options.flatMap(({ node, when }) => (when ? { node: `${node}.when`, expression: when } : []));
  const { node } = effect;
  return expressionsOf(effect).map((expression) => ({
    node: 'where' in effect && effect.where === expression ? `${node}.where` : node,
    expression,
  }));
}

function sampleFor(expression: Expression): string {
  return isCondition(expression) ? 'text: a clause such as "the way is clear"' : 'text: a noun such as "the fare"';
}

function forTerm(id: string, expression: Expression): Remark {
  return {
    code: 'long-formula',
    path: `terms.${id}`,
    message: `the rules would give the term ${quoted(id)} as a long formula`,
    cure: `Say it in your own words: write ${shortened(id)} as a map, with is: its expression, and ${sampleFor(expression)}.`,
  };
}

function forRule(path: NodeId, expression: Expression): Remark {
  const action = /^actions\.([^.]+)/.exec(path)?.[1];
  return {
    code: 'long-formula',
    path,
    message: 'the rules would give this as a long formula',
    cure:
      action === undefined
        ? `Say it in your own words: give it a name under terms, with is: this expression, and ${sampleFor(expression)}. Then write that name here.`
        : `Say it in your own words: write the action ${quoted(action)} as a map, with do: its effects, and text: a sentence.`,
  };
}
