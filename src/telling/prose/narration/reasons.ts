// Why a move was refused or a turn lost. Each reason names its rule, in the words of the leaflet.

import { printable } from '../../../base/printable.js';
import type { Effect, Effects, NodeId } from '../../../file/model/effect.js';
import type { GameEvent, Unmet } from '../../../file/model/event.js';
import { isBuiltin, type Expression } from '../../../file/model/expression.js';
import { fold, numberIn } from '../../../file/model/fold.js';
import { allOf, conjunctsOf, settled } from '../../../file/model/patterns.js';
import { bansIn, needsOf } from '../../../file/model/reasons.js';
import { allEffects, allOptions } from '../../../file/model/walk.js';
import { capitalised } from '../../../words/english.js';
import { conditionInWords } from '../rules/conditions.js';
import { ofOthers, onLanding, type RuleContext } from '../rules/context.js';
import { templateInWords } from '../rules/expressions.js';
import { visiting } from '../rules/names.js';
import { contextOf } from '../rules/rules-of.js';
import {
  enterSentences,
  forbiddenParagraphs,
  movesIn,
  overshootSentence,
  roomParagraphs,
} from '../rules/sections/moving.js';
import { withPrice } from './choice.js';
import { nameOf, retold, squareName, type Setting } from './setting.js';

type Refused = GameEvent & { readonly type: 'refused' };

export function ruleContextOf({ definition, words, board }: Setting): RuleContext {
  return contextOf(definition, words, board, definition.placement);
}

/** What `rules.enter` asks for. */
export function enterRule(setting: Setting): string[] {
  const [rule] = enterSentences(ruleContextOf(setting));
  return rule ? [printable(rule)] : [];
}

/** All the rules that can keep a move from being made. */
export function limitsOfMoves(setting: Setting): string[] {
  const context = ruleContextOf(setting);
  const exact = context.definition.rules.overshoot === 'stay' && overshootSentence(context);
  const others = [...roomParagraphs(context), ...forbiddenParagraphs(context)].flatMap((each) => [each, ...each.items]);
  return [...others.map(({ text }) => text), ...enterRule(setting), exact || ''].filter(Boolean).map(printable);
}

export function refusalSentences(event: Refused, setting: Setting): string[] {
  const { definition, words } = setting;
  const { seat, rule, rules = [rule], steps, bans, kept } = event;
  const [player, rolls] = [nameOf(seat, setting), rollsIn(definition.rules.enter)];
  const reasons = rules.flatMap((each) =>
    each === 'declined' || each === 'refuse' ? [] : words.refusals[each]({ player, count: steps, rolls }),
  );
  const forbidden = (['barrier', 'refuse'] as const).flatMap((key) => {
    const held = bansIn(definition.rules[key]).filter((_, place) => bans?.[key]?.includes(place) ?? true);
    const moves = rules.includes(key)
      ? held.flatMap((ban) => movesIn(ban, key === 'barrier', ruleContextOf(setting)))
      : [];
    return moves.map(({ text, ban }) => printable(ban ?? words.rules.moving.forbidden({ text })));
  });
  return [
    kept ? words.story.unused({ player, amounts: [...new Set(kept)], reasons }) : words.story.noMove({ reasons }),
    ...(rules.includes('enter') && !rolls ? enterRule(setting) : []),
    ...forbidden,
  ];
}

const MOST_WAYS_NAMED = 3;

/** The moves that `use: most` forbids, and why. */
export function narrowedSentences({ ways }: GameEvent & { readonly type: 'narrowed' }, setting: Setting): string[] {
  const { story } = setting.words;
  const square = (at: number): string => squareName(at, setting.board, setting.words);
  return (['move', 'amount'] as const).flatMap((loss) => {
    const moves = new Set(
      ways.filter(({ loses }) => loses === loss).map(({ from, to }) => `${square(from)} → ${square(to)}`),
    );
    const list = [...moves].slice(0, MOST_WAYS_NAMED);
    return list.length > 0
      ? story.wouldWaste({ list, more: moves.size > list.length, smaller: loss === 'amount' })
      : [];
  });
}

/** The rolls of `roll == 6` or `roll in [1, 6]`. */
function rollsIn(written: Expression | undefined): number[] | undefined {
  const test = written && fold(written);
  const isEquality = test?.kind === 'compare' && test.operator === '==';
  const [subject, ...list] =
    test?.kind === 'in' ? [test.operand, ...test.list] : isEquality ? [test.left, test.right] : [];
  const rolls = list.map(numberIn);
  return subject && isBuiltin(subject, 'roll') && rolls.every((roll) => roll !== undefined) ? rolls : undefined;
}

/** The author's sentence for the action in which this node lies, if it has one. */
function authorsRule(node: NodeId, setting: Setting): string | undefined {
  const [section, action = ''] = node.split('.');
  const text = section === 'actions' ? setting.definition.actionTexts.get(action) : undefined;
  const { story } = setting.words;
  return (
    text &&
    story.rule({ text: printable(story.said({ text: capitalised(templateInWords(text, ruleContextOf(setting))) })) })
  );
}

/** Why the effect at this node ran: the action's text, or the condition of the innermost `if` round it. */
export function ruleBehind(node: NodeId, setting: Setting): string[] {
  const { definition, words } = setting;
  const own = authorsRule(node, setting);
  if (own) return [own];
  const holds = (effects: Effects): boolean => effects.some((effect) => effect.node === node);
  const fork = allEffects(definition).find(
    (effect) => effect.kind === 'if' && (holds(effect.then) || holds(effect.else)),
  );
  if (fork?.kind !== 'if') return [];
  const test = settled(holds(fork.then) ? fork.condition : { kind: 'not', operand: fork.condition }, definition);
  const context = { ...ruleContextOf(setting), hand: 'moved' } as const;
  return test.kind === 'literal' ? [] : [words.story.since({ when: printable(conditionInWords(test, context)) })];
}

const partOf = (needs: readonly Expression[], { part }: Unmet): Expression | undefined =>
  part === undefined ? allOf(needs) : needs[part];

/** `isIdle`: nothing else has come of the turn, or the landing. Otherwise only a move that was not made is missed. */
export function unmetSentences(
  { seat, conditions }: GameEvent & { readonly type: 'unmet' },
  isIdle: boolean,
  setting: Setting,
): string[] {
  const { definition, words } = setting;
  const { story } = words;
  const context = ruleContextOf(setting);
  const inWords = (test: Expression, within: RuleContext): string =>
    printable(conditionInWords(settled(test, definition), within));
  const effectOf = ({ node }: Unmet): Effect | undefined =>
    allEffects(definition).find((effect) => effect.node === node);

  // A term's text is nearer to the cause than that of a whole action.
  const authors = ({ node }: Unmet, test: Expression): string | undefined =>
    settled(test, definition).kind === 'term' ? undefined : authorsRule(node, setting);

  const guards = conditions.flatMap((unmet) => {
    const effect = effectOf(unmet);
    const need = effect && partOf(needsOf(effect, definition), unmet);
    return need ? { need, own: authors(unmet, need) } : [];
  });
  const own = new Set(guards.map((guard) => guard.own));
  if (own.size > 0 && !own.has(undefined)) return [story.noMove({ reasons: [] }), ...(own as Set<string>)];
  const needs = guards.map(({ need }) => need);
  if (needs.length > 0) {
    const anyOfThem = needs.reduce((left, right) => ({ kind: 'or', left, right }));
    return [story.onlyIf({ when: inWords(anyOfThem, context) })];
  }
  return (isIdle ? conditions : []).flatMap((unmet) => {
    const effect = effectOf(unmet);
    const test =
      effect?.kind === 'if'
        ? conjunctsOf(fold(effect.condition))[unmet.part!]
        : effect && 'where' in effect && effect.where;
    const rule = test && authors(unmet, test);
    if (rule) return [story.nothing, rule];
    if (effect?.kind === 'if') return story.unless({ when: inWords(test as Expression, onLanding(context)) });
    if (effect?.kind === 'somewhere')
      return story.noSquare({ when: inWords(effect.where!, visiting('counted', context)) });
    if (effect?.kind === 'opponent') return story.noPlayer({ when: inWords(effect.where!, ofOthers(context)) });
    const option = allOptions(definition).find(({ node }) => node === unmet.node);
    if (!option) return [];
    const [player, label] = [nameOf(seat, setting), printable(retold(unmet.label!, setting))];
    if (unmet.price) return story.tooDear({ player, label: withPrice(label, unmet.price, setting) });
    const when = inWords(
      partOf(conjunctsOf(fold(option.when!)), unmet)!,
      option.node.startsWith('turn') ? context : onLanding(context),
    );
    return story.closed({ player, label, when });
  });
}
