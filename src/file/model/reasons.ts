// The parts of a file that a table points at when it explains itself. An event gives only a node or a place in one of
// these lists, so the engine and the narration both take them from here.

import type { Definition } from './definition.js';
import type { Assignment, Effect, Effects } from './effect.js';
import type { Verdict } from './event.js';
import { isBuiltin, operandsOf, partsOf, type Expression } from './expression.js';
import { fold, truthOf } from './fold.js';
import { alike, chainOf, conjunctsOf, isPosition, readingOf, squareStatIn, statOf, variableIn } from './patterns.js';
import { writtenOut } from './terms.js';
import { isColour, movesPiece, placesPiece, readsSecretCards } from './traits.js';
import { assignmentsIn, effectsWithin } from './walk.js';

/** Whether its value would tell of one that is hidden. */
export function readsHidden(expression: Expression, definition: Definition): boolean {
  if (readsSecretCards(expression, definition)) return true;
  // A term that is on show is no secret, whatever it is made of.
  if (expression.kind === 'term' && definition.terms.get(expression.id)!.show === 'players') return false;
  const onSquare = squareStatIn(expression, definition);
  const isHidden = onSquare
    ? onSquare.hidden && !isColour(onSquare, definition)
    : statOf(variableIn(expression), definition)?.hidden;
  return isHidden || operandsOf(expression).some((operand) => readsHidden(operand, definition));
}

/** These effects, those inside them, and those of the actions that they run. */
export function effectsReached(effects: Effects, { actions }: Definition): Effect[] {
  const found = effectsWithin(effects);
  const run = new Set<string>();
  for (const effect of found) {
    if (effect.kind !== 'run' || run.has(effect.action)) continue;
    run.add(effect.action);
    for (const inner of effectsWithin(actions.get(effect.action)!)) found.push(inner);
  }
  return found;
}

/** The rules in `barrier` or `refuse`: each side of an `or` is one. */
export function bansIn(rule: Expression | undefined): Expression[] {
  return rule ? chainOf(fold(rule), 'or') : [];
}

export function makesMove(effects: Effects, definition: Definition): boolean {
  return effectsReached(effects, definition).some(movesPiece);
}

/** All that must hold for an `if` or a `while` to let the piece move; empty where it guards no move. */
export function needsOf(effect: Effect, definition: Definition): Expression[] {
  const moves = (effects: Effects): boolean => makesMove(effects, definition);
  if (effect.kind === 'repeat') return effect.while && moves(effect.do) ? conjunctsOf(fold(effect.while)) : [];
  if (effect.kind !== 'if' || moves(effect.then) === moves(effect.else)) return [];
  // A branch that offers something else to do is no lost turn.
  const instead = effectsReached(moves(effect.then) ? effect.else : effect.then, definition);
  if (instead.some((each) => placesPiece(each) || ['draw', 'choose', 'play', 'number'].includes(each.kind))) return [];
  const condition = fold(effect.condition);
  if (moves(effect.then)) return conjunctsOf(condition);
  return chainOf(condition, 'or').map((operand) =>
    operand.kind === 'not' ? operand.operand : { kind: 'not', operand },
  );
}

/**
 * What a picked number is, as far as the file shows it. A `bid` is written where the next one must beat it, and an
 * `offer` is followed by another player's choice.
 */
export function senseOfNumber(effect: Effect | undefined, definition: Definition): 'bid' | 'offer' | undefined {
  if (effect?.kind !== 'number') return undefined;
  const reached = effectsReached(effect.do, definition);
  const bounds = [effect.from, ...(effect.where ? [effect.where] : [])].flatMap(partsOf);
  const isBeaten = (change: Assignment): boolean =>
    isBuiltin(change.value, 'number') && bounds.some((part) => alike(part, readingOf({ ...change, ofMover: false })));
  if (assignmentsIn(reached).some(isBeaten)) return 'bid';
  const asksAnother = (each: Effect): boolean =>
    (each.kind === 'others' || each.kind === 'opponent') &&
    effectsReached(each.do, definition).some(({ kind }) => kind === 'choose');
  return reached.some(asksAnother) ? 'offer' : undefined;
}

const MOST_FIGURES = 4;

/** Whether `highest` or `lowest` brought this ending about. */
export function isByMerit({ win }: Definition, verdict: Verdict): boolean {
  return win.best !== undefined && verdict !== 'survivor' && verdict !== 'nobody';
}

/** The numbers that decide a game which ends so. A plain race has none, as the board shows it. */
export function figuresOf(definition: Definition, verdict: Verdict): Expression[] {
  const { best, goal, out } = definition.win;
  const isPublic = (figure: Expression): boolean => !readsHidden(figure, definition);
  if (isByMerit(definition, verdict)) {
    const measures = [best!.value, ...best!.tieBreaks];
    const secret = measures.findIndex((measure) => !isPublic(measure));
    return secret < 0 ? measures : measures.slice(0, secret);
  }
  const compared = (test: Expression | undefined): Expression[] => {
    if (!test || truthOf(fold(test)) !== undefined) return [];
    if (test.kind === 'and' || test.kind === 'or') return [test.left, test.right].flatMap(compared);
    if (test.kind === 'not') return compared(test.operand);
    if (test.kind === 'term') return compared(writtenOut(test));
    return test.kind === 'compare' ? [test.left, test.right] : test.kind === 'in' ? [test.operand] : [];
  };
  const isOnShow = (figure: Expression): boolean =>
    fold(figure).kind === 'literal' ||
    isPosition(figure) ||
    ['die', 'step', 'builtin'].includes(variableIn(figure)?.kind ?? '') ||
    partsOf(figure).some((part) => isBuiltin(part, 'roll'));
  const tests = verdict === 'survivor' ? [out] : verdict === 'nobody' ? [goal, out] : [goal];
  const figures = tests.flatMap(compared).filter((figure) => isPublic(figure) && !isOnShow(figure));
  return [...new Map(figures.map((figure) => [JSON.stringify(figure), figure])).values()].slice(0, MOST_FIGURES);
}
