// Effects in plain words: all of a list, or nothing, as half of a rule would mislead.

import { squareLabel } from '../../../layout/geometry.js';
import type { Assignment, Dice, Effect, EffectOf, Effects } from '../../../model/effect.js';
import type { Expression } from '../../../model/expression.js';
import { fold, numberIn, truthOf } from '../../../model/fold.js';
import { signed } from '../../../words/english.js';
import { stretchesOf } from '../../../model/patterns.js';
import type { Paragraph } from '../leaflet.js';
import { amountOf, conditionOf, labelOf, nameIn, textOf, type Speaker } from './formulas.js';

/** A plain sentence runs on with its neighbours. A rule stands alone, so that nothing seems to fall under its "if". */
export type Step = string | Paragraph;

export interface Teller extends Speaker {
  /** A move is the turn's own, for which the player picks a piece. */
  readonly isTurn?: boolean;
}

/** Actions can multiply a file's effects; nobody would read more. */
const MOST_EFFECTS = 60;

/** Undefined if any of them is beyond the plain words. */
export function stepsOf(effects: Effects, teller: Teller): Step[] | undefined {
  return new Telling().steps(effects, teller);
}

/** The steps after their lead: in one paragraph if they are plain sentences, and else as a list. */
export function ruleOf(lead: string, steps: readonly Step[], { words }: Speaker): Paragraph {
  const first = steps.findIndex((step) => typeof step !== 'string');
  if (first >= 0 && /[:：]$/.test(lead)) return { text: lead, items: rulesOf(steps, words) };
  const plain = (first < 0 ? steps : steps.slice(0, first)) as string[];
  return { text: words.marks.sentences([lead, ...plain]), items: rulesOf(steps.slice(plain.length), words) };
}

/** A paragraph for each rule, and for each run of sentences. */
export function rulesOf(steps: readonly Step[], { marks }: Speaker['words']): Paragraph[] {
  const rules: Paragraph[] = [];
  for (const [index, step] of steps.entries()) {
    if (typeof step !== 'string') rules.push(step);
    else {
      const earlier = typeof steps[index - 1] === 'string' ? rules.pop()!.text : '';
      rules.push({ text: marks.sentences([earlier, step]), items: [] });
    }
  }
  return rules;
}

/** "1–14, 21" */
export function runsOf(
  numbers: readonly number[],
  { words }: Speaker,
  name: (each: number) => string = String,
): string {
  const isRange = (run: number[]): boolean => run.length > 2 && run.every((each) => /^\d+$/.test(name(each)));
  return words.marks.series(
    stretchesOf(numbers).flatMap((run) => (isRange(run) ? `${run[0]}–${run.at(-1)}` : run.map(name))),
  );
}

/** Sticks are written as 4d2-4, and are told as dice that show 0 or 1. */
export function diceOf({ count, faces, weights, modifier }: Dice, speaker: Speaker): string {
  const { marks, rules } = speaker.words;
  const shift = modifier === -count && faces[0] === 1 && count > 1 ? -1 : 0;
  const shown = faces.map((face) => face + shift);
  const notes = [
    weights && rules.setUp.weights({ list: weights.map(String), count: weights.reduce((sum, each) => sum + each) }),
    shift === 0 && modifier !== 0 && rules.setUp.modifier({ amount: signed(modifier) }),
  ].filter((note) => typeof note === 'string');
  const listed = weights ? marks.series(shown.map(String)) : runsOf(shown, speaker);
  return marks.noted(rules.setUp.dice({ count, faces: listed }), marks.series(notes));
}

function whole(parts: readonly (Step | readonly Step[] | undefined)[]): Step[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

class Telling {
  #told = 0;

  steps(effects: Effects, teller: Teller): Step[] | undefined {
    const told = effects.filter(({ kind }) => kind !== 'say');
    return whole(
      told.map((effect, index) =>
        ++this.#told > MOST_EFFECTS ? undefined : this.#step(effect, told[index - 1], teller),
      ),
    );
  }

  #under(lead: string | undefined, effects: Effects, teller: Teller): Paragraph | undefined {
    const steps = lead === undefined ? undefined : this.steps(effects, teller);
    return steps && ruleOf(lead!, steps.length > 0 ? steps : [teller.words.rules.effects.nothing], teller);
  }

  #step(effect: Effect, before: Effect | undefined, teller: Teller): Step | Step[] | undefined {
    const { definition, words } = teller;
    const say = words.rules.effects;
    const counted = (count: Expression, sentence: (amount: string) => string): string | undefined => {
      const amount = amountOf(count, teller);
      return amount && sentence(amount);
    };
    switch (effect.kind) {
      case 'roll':
        return JSON.stringify(effect.dice) === JSON.stringify(definition.dice)
          ? say.roll(effect.dice)
          : words.rules.setUp.rollOther({ dice: diceOf(effect.dice, teller) });
      case 'move': {
        const count = numberIn(fold(effect.steps));
        if (count !== undefined)
          return count === 0 ? [] : say[count > 0 ? 'forward' : 'back']({ count: Math.abs(count) });
        if (nameIn(effect.steps) === 'roll' && before?.kind === 'roll')
          return teller.isTurn && definition.pieces.count > 1 ? say.moveAnyPiece : say.moveRoll;
        return counted(effect.steps, (amount) => say.moveBy({ amount }));
      }
      case 'goto':
      case 'advance':
        return journeyOf(effect, teller);
      case 'keep':
        return counted(effect.amount, (amount) => say.keep({ amount }));
      case 'moveKept':
        return say.moveKept;
      case 'set':
      case 'add':
        return whole(effect.assignments.map((assignment) => changeOf(effect.kind, assignment, teller)));
      case 'pay': {
        const { to } = effect;
        const isMover = to?.kind === 'variable' && to.ofMover && nameIn({ ...to, ofMover: false }) === 'seat';
        const pay = !to ? say.subtract : isMover ? say.payMover : nameIn(to) === 'owner' ? say.payOwner : undefined;
        return whole(
          effect.amounts.map(({ id, value }) => {
            const label = labelOf({ kind: 'stat', id }, definition);
            return pay && label && counted(value, (amount) => pay({ label, amount }));
          }),
        );
      }
      case 'gain':
      case 'spend':
        return whole(
          effect.amounts.map(({ object, count }) =>
            counted(count, (amount) => say[effect.kind]({ label: definition.objects.get(object)!.label, amount })),
          ),
        );
      case 'skip': {
        if (effect.turns === 'forever') return say.stuck;
        const count = numberIn(fold(effect.turns));
        return count === undefined ? undefined : count > 0 ? say.skip({ count }) : [];
      }
      case 'again':
        return effect.granted ? say.again : say.notAgain;
      case 'release':
      case 'remove':
        return say[effect.kind];
      case 'draw':
        return say.draw(definition.decks.get(effect.deck)!);
      case 'choose':
        return this.#choice(effect, teller);
      case 'if':
        return this.#branches(effect, teller);
      case 'others':
      case 'opponent':
        return effect.where ? undefined : this.#under(say[effect.kind], effect.do, { ...teller, isTurn: false });
      case 'repeat':
        return this.#repetition(effect, teller);
      case 'run': {
        // An argument is worked out at the call, so only a plain number is sure to be the same where it is read.
        const given = new Map(effect.arguments.map(({ id, value }) => [id, numberIn(fold(value))?.toString()]));
        return this.steps(definition.actions.get(effect.action)!, { ...teller, given });
      }
      case 'say':
      case 'victim':
      case 'everywhere':
      case 'somewhere':
        return undefined;
    }
  }

  #choice({ options }: EffectOf<'choose'>, teller: Teller): Paragraph | undefined {
    const { marks, rules } = teller.words;
    const items = options.map((option) => {
      const when = option.when ? conditionOf(option.when, teller) : '';
      if (when === undefined) return undefined;
      const label = rules.terms.label({ label: textOf(option.label, teller) });
      const lead = marks.entry(marks.noted(label, when && rules.effects.onlyIf({ when })), '');
      return this.#under(lead, option.do, teller);
    });
    return items.every((item) => item !== undefined) ? { text: rules.effects.choose, items } : undefined;
  }

  #branches(effect: EffectOf<'if'>, teller: Teller): Step[] | undefined {
    const say = teller.words.rules.effects;
    const truth = truthOf(fold(effect.condition));
    if (truth !== undefined) return this.steps(truth ? effect.then : effect.else, teller);
    const when = conditionOf(effect.condition, teller);
    return whole([
      this.#under(when && say.if({ when }), effect.then, teller),
      effect.else.length > 0 ? this.#under(say.otherwise, effect.else, teller) : [],
    ]);
  }

  #repetition(effect: EffectOf<'repeat'>, teller: Teller): Step | undefined {
    const say = teller.words.rules.effects;
    if (!effect.while) {
      const count = numberIn(fold(effect.times!));
      return this.#under(count === undefined ? undefined : say.times({ count }), effect.do, teller);
    }
    if (effect.times) return undefined;
    const isKept = effect.while.kind === 'can' && effect.while.steps === 'kept';
    if (isKept && effect.do.length === 1 && effect.do[0]!.kind === 'moveKept')
      return { text: say.useAllKept, items: [] };
    const when = conditionOf(effect.while, teller);
    return this.#under(when && say.while({ when }), effect.do, teller);
  }
}

function journeyOf(effect: EffectOf<'goto' | 'advance'>, { definition, words }: Speaker): string | undefined {
  const say = words.rules.effects;
  const target = fold(effect.square);
  const number = numberIn(target);
  if (number !== undefined) {
    if (number <= 0) return effect.kind === 'goto' ? say.goToStart : undefined;
    return say[effect.kind === 'goto' ? 'goTo' : 'advance']({ square: squareLabel(definition.board!, number) });
  }
  if (effect.kind === 'advance') return undefined;
  if (target.kind === 'previous') return say.goToPrevious(definition.squares.get(target.squareKind)!);
  if (target.kind === 'next' && numberIn(target.nth) === 1)
    return say.goToNext(definition.squares.get(target.squareKind)!);
  return nameIn(target) === 'to' ? say.follow : undefined;
}

function changeOf(kind: 'set' | 'add', { target, ofMover, value }: Assignment, speaker: Speaker): string | undefined {
  const say = speaker.words.rules.effects;
  if (ofMover) return undefined;
  if (kind === 'set' && target.kind === 'squareStat' && target.id === 'owner' && nameIn(value) === 'seat')
    return say.own;
  const [label, amount] = [labelOf(target, speaker.definition), amountOf(value, speaker)];
  if (label === undefined || amount === undefined) return undefined;
  if (kind === 'set') return say.set({ label, amount });
  const isLoss = /^-\d+$/.test(amount) || fold(value).kind === 'negate';
  return isLoss ? say.subtract({ label, amount: amount.slice(1) }) : say.add({ label, amount });
}
