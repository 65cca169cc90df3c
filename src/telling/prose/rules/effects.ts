// The walk over effects. It turns a list of them into steps, and leaves out only what comes to nothing: a branch that a
// constant switches off, a move of 0, the upkeep of a hidden stat that is told in other words. A short action is told
// where it runs. Each effect is first offered to the language's idioms, and else gets the catalogue's sentence.

import type { Landmark } from '../../../file/model/definition.js';
import type { Effect, EffectOf, Effects, OptionDefinition } from '../../../file/model/effect.js';
import { isBuiltin, reading, type Expression } from '../../../file/model/expression.js';
import { fold, numberIn, truthOf } from '../../../file/model/fold.js';
import { LIMITS } from '../../../file/model/limits.js';
import {
  alike,
  allOf,
  conjunctsOf,
  lossIn,
  sameDice,
  settled,
  statOf,
  variableIn,
} from '../../../file/model/patterns.js';
import { areSticks, landingEffects, maySend, movesPiece, placesPiece } from '../../../file/model/traits.js';
import { allEffects, branchesOf, cardsOffered, effectsWithin, expressionsIn } from '../../../file/model/walk.js';
import { capitalised, inWords } from '../../../words/english.js';
import { filledIn, spelledOut } from './actions.js';
import { assignmentSteps, bagSteps, paymentSteps, pointsSteps } from './changes.js';
import { conditionInWords, provisoInWords } from './conditions.js';
import {
  ofOthers,
  onLanding,
  visitingPiece,
  type RuleContext,
  type Sentence,
  type Step,
  type Visit,
} from './context.js';
import {
  argumentsInWords,
  cardName,
  diceInWords,
  lengthInWords,
  numberInWords,
  operandInWords,
  squareInWords,
  talliedInWords,
  templateInWords,
} from './expressions.js';
import { dealSteps, giftSteps } from './hands.js';
import type { Paragraph } from './leaflet.js';
import { deckLabel, movedPiece, visiting } from './names.js';
import { rollAfter } from './rolls.js';
import { entryOf, governed, isDeed, paragraphsOf } from './steps.js';
import { jumpWords } from '../jump-words.js';

export function stepsOf(written: Effects, opening: RuleContext): Step[] {
  const { definition, namedActions, idioms } = opening;
  const effects = spelledOut(written, definition, namedActions);
  let context = opening;
  return effects.flatMap((effect, index) => {
    const steps =
      effect.kind === 'keep'
        ? keepSteps(effects, index, context)
        : (idioms.effect?.(effect, context) ?? effectSteps(effect, effects[index - 1], context));
    if (movesPiece(effect)) noteLimitsOfMove(effect, context);
    context = { ...after([effect], context), roll: rollAfter([effect], context.roll, definition) };
    // Whoever owns a piece that is visited, it is the mover who moves it.
    const isMovers = context.piece === 'visited' && (movesPiece(effect) || placesPiece(effect));
    return isMovers ? steps.map((step) => ({ ...step, they: false })) : steps;
  });
}

/** What such a move does not do, though a player would expect it. */
function noteLimitsOfMove({ kind }: Effect, { definition, they, piece, smallPrint }: RuleContext): void {
  const { placement, random, rules, on } = definition;
  const things = landingEffects(definition).length + placement.snakes.size + placement.ladders.size;
  if ((they || piece === 'visited') && (things > 0 || random || rules.occupied !== 'share')) smallPrint.add('pushed');
  if (kind === 'goto' && on.lap.length > 0) smallPrint.add('straight');
}

/** Numbers that are kept one after the other are told together, at the first. */
function keepSteps(effects: Effects, index: number, context: RuleContext): Step[] {
  if (effects[index - 1]?.kind === 'keep') return [];
  const { definition, say, smallPrint, they } = context;
  const amounts: Expression[] = [];
  for (let next = effects[index]; next?.kind === 'keep'; next = effects[++index]) amounts.push(fold(next.amount));
  smallPrint.add('kept');
  const { count } = definition.dice;
  const dice = Array.from({ length: count }, (_, die) => reading({ kind: 'die', number: die + 1 }));
  const isEachDie =
    count > 1 && amounts.length === count && dice.every((die) => amounts.some((one) => alike(one, die)));
  const names = isEachDie ? [say.terms.eachDie] : amounts.map((amount) => numberInWords(amount, context));
  return [{ they, deed: say.effects.keep({ list: talliedInWords(names, context) }) }];
}

export function effectParagraphs(lead: string, effects: Effects, context: RuleContext): Paragraph[] {
  return paragraphsOf(lead, stepsOf(effects, context), context);
}

export function landingSteps({ points, do: effects }: Landmark, context: RuleContext): Step[] {
  return [...pointsSteps(points, context), ...stepsOf(effects, onLanding(context))];
}

/** Once a piece may have moved, it is the one that is spoken of, and "this square" would be unclear. */
function after(effects: Effects, context: RuleContext): RuleContext {
  if (context.they || (!context.landed && (context.hand === 'moved' || !context.picks))) return context;
  const moves = (list: Effects): boolean =>
    spelledOut(list, context.definition, context.namedActions).some(
      (effect) =>
        movesPiece(effect) ||
        (effect.kind === 'run' && effectsWithin(context.definition.actions.get(effect.action)!).some(movesPiece)) ||
        (!['others', 'opponent', 'everyone', 'victim', 'everyPiece', 'somePiece'].includes(effect.kind) &&
          branchesOf(effect).some(moves)),
    );
  return moves(effects) ? { ...context, hand: 'moved', landed: false } : context;
}

function effectSteps(
  effect: Exclude<Effect, EffectOf<'keep'>>,
  previous: Effect | undefined,
  context: RuleContext,
): Step[] {
  const { definition, they } = context;
  const say = context.say.effects;
  const deed = (text: string): Step[] => [{ they, deed: text }];
  // The turn's own move is worked out for whichever piece makes it.
  const inHand: RuleContext = context.picks ? { ...context, hand: 'moved' } : context;
  switch (effect.kind) {
    case 'roll': {
      const { dice } = effect;
      const isUsual = sameDice(dice, definition.dice) && areSticks(dice) === areSticks(definition.dice);
      const count = areSticks(dice) ? 0 : dice.modifier;
      const text = say.roll({ dice: isUsual ? undefined : diceInWords(dice, context), several: dice.count > 1, count });
      return [{ they, deed: text, opens: true }];
    }
    case 'move': {
      const steps = fold(effect.steps);
      if (numberIn(steps) === 0) return [];
      const [onward, back] = [onwardIn(steps), lossIn(steps)];
      const length = onward ?? back ?? steps;
      const isJustRolled = previous?.kind === 'roll' && isBuiltin(length, 'roll');
      const distance = isJustRolled ? context.say.distance.thatMany : lengthInWords(length, 'distance', inHand);
      const moved = movedPiece(context);
      const text = onward ? say.moveOn({ moved, distance }) : say.move({ moved, distance, back: back !== undefined });
      return deed(forSomePieces(text, effect.where, context));
    }
    case 'goto':
    case 'advance': {
      const target = fold(effect.square);
      if (effect.kind === 'goto' && context.jump && !they && isBuiltin(target, 'to'))
        return deed(jumpWords(context.definition, context.words)[context.jump].follow);
      const back = isBuiltin(target, 'origin') || target.kind === 'previous' || numberIn(target) === 0;
      const journey = { moved: movedPiece(context), square: squareInWords(target, inHand), back };
      return deed(effect.kind === 'goto' ? say.goTo(journey) : say.advance(journey));
    }
    case 'moveKept':
      return deed(
        forSomePieces(say.moveKept({ moved: movedPiece(context) }), effect.where, { ...context, roll: 'used' }),
      );
    case 'pay':
      return paymentSteps(effect, context);
    case 'set':
    case 'add':
      return assignmentSteps(effect, context);
    case 'gain':
    case 'spend':
      return bagSteps(effect, context);
    case 'skip': {
      if (effect.turns === 'forever') return deed(say.stuck[they ? 'they' : 'you']);
      const turns = fold(effect.turns);
      return (numberIn(turns) ?? 1) > 0 ? deed(say.skip({ they, turns: lengthInWords(turns, 'turns', context) })) : [];
    }
    case 'release':
      return deed(say.release[they ? 'they' : 'you']);
    case 'again':
      if (effect.granted && allEffects(definition).some((other) => other.kind === 'again' && !other.granted))
        context.smallPrint.add('again');
      return deed(effect.granted ? say.again : say.notAgain);
    case 'draw': {
      const draw = definition.decks.get(effect.deck)!.perRound ? say.drawForRound : say.draw;
      return deed(draw({ label: deckLabel(effect.deck, context) }));
    }
    case 'remove':
      return deed(jumpWords(context.definition, context.words)[effect.jump].remove);
    case 'run': {
      const text = definition.actionTexts.get(effect.action);
      if (!text)
        return deed(say.run({ name: inWords(effect.action), list: argumentsInWords(effect.arguments, context) }));
      const sentence = context.words.story.said({ text: templateInWords(filledIn(text, effect), context) });
      return [{ text: capitalised(sentence), items: [], isAuthors: true }];
    }
    case 'say':
      return [{ they: false, deed: say.say({ text: templateInWords(effect.text, context) }) }];
    case 'if':
      return conditionalSteps(effect, context);
    case 'choose':
      return choiceSteps(effect, context);
    case 'repeat':
      return repeatSteps(effect, context);
    case 'deal':
    case 'discard':
      return dealSteps(effect, context);
    case 'give':
      return giftSteps(effect, context);
    case 'play':
      return playSteps(effect, context);
    case 'number':
      return numberSteps(effect, context);
    case 'everyone':
    case 'others':
    case 'opponent':
      return visitSteps(effect, ofOthers(context));
    case 'everywhere':
    case 'somewhere':
      return visitSteps(effect, visiting(effect.kind === 'everywhere' ? 'each' : 'offered', context));
    case 'everyPiece':
    case 'somePiece':
      return pieceSteps(effect, context);
    case 'victim': {
      const steps = stepsOf(effect.do, { ...ofOthers(context), piece: 'captured' });
      return steps.length > 0 ? [governed(context.say.leads.victim, steps, context)] : [];
    }
  }
}

/** The sentence for a move, with what its `where` asks of the piece. */
function forSomePieces(text: string, where: Expression | undefined, context: RuleContext): string {
  const when = provisoInWords(settled(where, context.definition), { ...context, hand: 'moved' });
  return when ? context.say.effects.onlyPieces({ text, when }) : text;
}

/** The N of `N * heading`. */
function onwardIn(steps: Expression): Expression | undefined {
  if (steps.kind !== 'arithmetic' || steps.operator !== '*') return undefined;
  const { left, right } = steps;
  const length = isBuiltin(right, 'heading') ? left : isBuiltin(left, 'heading') ? right : undefined;
  return length && !lossIn(length) ? length : undefined;
}

function orIdle(steps: Step[], { say }: RuleContext): Step[] {
  return steps.length > 0 ? steps : [{ they: false, deed: say.effects.doNothing }];
}

function conditionalSteps(effect: EffectOf<'if'>, context: RuleContext): Step[] {
  const { leads } = context.say;
  const test = settled(effect.condition, context.definition);
  const truth = truthOf(test);
  if (truth !== undefined) return stepsOf(truth ? effect.then : effect.else, context);

  const [then, otherwise] = [stepsOf(effect.then, context), stepsOf(effect.else, context)];
  const opening = (lead: string, steps: Step[]): Sentence => ({ ...governed(lead, steps, context), branch: 'first' });
  if (then.length === 0 && !conjunctsOf(test).some((part) => limitIn(part, context))) {
    if (otherwise.length === 0) return [];
    return [opening(leads.if({ when: conditionInWords({ kind: 'not', operand: test }, context) }), otherwise)];
  }
  const first = opening(leads.if(guardOf(test, context)), orIdle(then, context));
  const [next, ...later] = otherwise;
  if (!next) return [first];
  // A chain of alternatives reads on, one after the other, without a list for each.
  if (!isDeed(next) && !next.isAuthors && later.every((step) => !isDeed(step) && step.branch === 'otherwise')) {
    const text = context.words.marks.sentences([leads.otherwise, next.text]);
    return [first, { ...next, text, branch: 'otherwise' }, ...later];
  }
  return [first, { ...governed(leads.otherwise, otherwise, context), branch: 'otherwise' }];
}

function choiceSteps({ ask, options }: EffectOf<'choose'>, context: RuleContext): Step[] {
  const { leads } = context.say;
  const items = options
    .filter(({ when }) => truthOf(settled(when, context.definition)) !== false)
    .map((option) => optionEntry(option, context));
  if (items.length < 2) return items.length === 0 ? [] : [{ text: leads.onlyOption, items }];
  // A question with a value in it only reminds players of what they can see; any other may be the point, as in a quiz.
  const isFixed = ask !== undefined && expressionsIn(ask).every((part) => fold(part).kind === 'literal');
  return [
    { text: leads.choose({ they: context.they, text: isFixed ? templateInWords(ask, context) : undefined }), items },
  ];
}

function optionEntry(option: OptionDefinition, context: RuleContext): Paragraph {
  const { say, words } = context;
  const label = capitalised(templateInWords(option.label, context)).replace(/\.$/, '');
  const name = say.leads.option({ label, ...guardOf(settled(option.when, context.definition), context) });
  const steps = stepsOf(option.do, context);
  const mayMove = maySend(option.do) || effectsWithin(option.do).some(placesPiece);
  if (context.jump && steps.length > 0 && !mayMove) steps.push({ they: false, deed: say.effects.stay });
  const rest = context.idioms.afterLabel?.(label, steps);
  return rest
    ? entryOf(`${name}.`, rest, context)
    : entryOf(words.marks.entry(name, ''), orIdle(steps, context), context);
}

function playSteps(effect: EffectOf<'play'>, context: RuleContext): Step[] {
  const { definition, say, they } = context;
  const [offered, all] = [cardsOffered(effect, definition), definition.decks.get(effect.deck)!.cards];
  const list = offered.length < all.length ? offered.map((card) => cardName(card, context)) : [];
  const text = say.hands.play({ they, list, may: effect.optional, label: deckLabel(effect.deck, context) });
  const otherwise = stepsOf(effect.else, context);
  if (otherwise.length === 0) return [{ text, items: [] }];
  const lead = context.words.marks.sentences([text, say.hands.playsNone]);
  return [{ ...governed(lead, otherwise, context), branch: 'closed' }];
}

function numberSteps(effect: EffectOf<'number'>, context: RuleContext): Step[] {
  const { definition, say, they } = context;
  const [from, to, by] = [fold(effect.from), fold(effect.to), fold(effect.by)];
  const when = provisoInWords(settled(effect.where, definition), context);
  const text = say.leads.number({
    they,
    when,
    may: effect.optional,
    left: operandInWords(from, context),
    right: operandInWords(to, context),
    amount: (numberIn(by) ?? 2) > 1 ? operandInWords(by, context) : undefined,
  });
  const [then, otherwise] = [stepsOf(effect.do, context), stepsOf(effect.else, context)];
  const items = [
    ...(then.length > 0 ? [entryOf(say.leads.withNumber, then, context)] : []),
    ...(otherwise.length > 0 ? [entryOf(say.leads.withoutNumber, otherwise, context)] : []),
  ];
  return [{ text, items }];
}

function pieceSteps(effect: EffectOf<'everyPiece' | 'somePiece'>, outer: RuleContext): Step[] {
  const { leads } = outer.say;
  const context = visitingPiece(effect.of, outer);
  const [where, steps] = [settled(effect.where, outer.definition), stepsOf(effect.do, context)];
  const otherwise = effect.kind === 'somePiece' ? stepsOf(effect.else, outer) : [];
  if (truthOf(where) === false || steps.length + otherwise.length === 0) return otherwise;
  const visit = { among: effect.of, when: provisoInWords(where, context) };
  if (effect.kind === 'everyPiece') return [{ ...governed(leads.everyPiece(visit), steps, context), branch: 'closed' }];
  const items = [
    ...(steps.length > 0 ? [entryOf(leads.withPiece, steps, context)] : []),
    ...(otherwise.length > 0 ? [entryOf(leads.withoutPiece, otherwise, outer)] : []),
  ];
  return [{ text: leads.somePiece({ ...visit, may: effect.optional }), items }];
}

function repeatSteps(effect: EffectOf<'repeat'>, outer: RuleContext): Step[] {
  const context = { ...after(effect.do, outer), roll: rollAfter([effect], outer.roll, outer.definition) };
  const { leads, effects } = context.say;
  const [times, test] = [effect.times && fold(effect.times), settled(effect.while, context.definition)];
  const [steps, count] = [stepsOf(effect.do, context), times && numberIn(times)];
  if (steps.length === 0 || truthOf(test) === false || (count ?? 1) <= 0) return [];
  if (!times && test.kind === 'can' && test.steps === 'kept') {
    const isThatMove = (each: Effect): boolean =>
      each.kind === 'moveKept' &&
      alike(settled(each.where, context.definition), settled(test.where, context.definition));
    const text = effects.useAllKept({ moved: movedPiece(context) });
    if (effect.do.every(isThatMove))
      return [{ text: forSomePieces(text, test.where, { ...context, roll: 'used' }), items: [] }];
  }
  const text =
    count === undefined ? times && leads.timesBy({ amount: numberInWords(times, outer) }) : leads.times({ count });
  const when = provisoInWords(test, { ...context, looping: true });
  const lead = when
    ? leads.while({ when, text })
    : leads.repeat({ text: text ?? leads.times({ count: LIMITS.repeats }) });
  return [governed(lead, steps, context)];
}

/** `context` is that of the player or the square visited. Picking a square is told even if nothing follows, for `picked`. */
function visitSteps(effect: Visit, context: RuleContext): Step[] {
  const { definition, say, words } = context;
  const [where, steps] = [settled(effect.where, definition), stepsOf(effect.do, context)];
  if (truthOf(where) === false || (steps.length === 0 && effect.kind !== 'somewhere')) return [];
  const idiom = context.idioms.visit?.(effect, where, steps, context);
  if (idiom) return [idiom];
  const when = provisoInWords(where, context);
  if (effect.kind !== 'somewhere')
    return [governed(say.leads[effect.kind]({ when, team: definition.teams !== undefined }), steps, context)];
  const pick = say.leads.somewhere({ they: context.they, when, may: effect.optional });
  const then =
    say.leads.picked[effect.optional && !context.they ? 'may' : effect.optional ? 'theyMay' : when ? 'some' : 'any'];
  return [
    steps.length === 0 ? { text: pick, items: [] } : governed(words.marks.sentences([pick, then]), steps, context),
  ];
}

/** A condition, split into how often it lets something happen in a game, as `text`, and what else it asks. */
function guardOf(test: Expression, context: RuleContext): Record<'text' | 'when', string | undefined> {
  const parts = conjunctsOf(test);
  const list = parts.flatMap((part) => limitIn(part, context) ?? []);
  const rest = allOf(parts.filter((part) => !limitIn(part, context)));
  return { text: list.length > 0 ? context.say.when.all({ list }) : undefined, when: provisoInWords(rest, context) };
}

/** "once in a game", if this is the test of a hidden stat that is such a limit. */
function limitIn(test: Expression, { definition, purposes, say }: RuleContext): string | undefined {
  const stat = test.kind === 'compare' ? statOf(variableIn(test.left), definition) : undefined;
  const purpose = stat && purposes.get(stat.id);
  return purpose?.kind === 'limit'
    ? say.leads.limit({ count: purpose.times, shared: definition.shared.has(stat!.id) })
    : undefined;
}
