import { store, when } from '../ir/code.js';
import type { Code } from '../ir/instruction.js';
import { MAX_LANDINGS, MAX_SKIPS } from '../ir/memory.js';
import { less, plus, type Operand } from '../ir/value.js';
import type { Effect, Effects, NodeId } from '../../file/model/effect.js';
import { partsOf } from '../../file/model/expression.js';
import { fold, numberIn } from '../../file/model/fold.js';
import { LIMITS } from '../../file/model/limits.js';
import { branchesOf, cardsIn, cardsOffered, expressionsOf } from '../../file/model/walk.js';
import { english } from '../../words/catalogue.js';
import { Lowering } from './lowering.js';

const MAX_EFFECTS = 1_000_000;
/** Calls nested deeper than this are not followed: the effects are counted as they run instead. */
const MAX_DEPTH = 200;

/** Counts an effect, a round of a `repeat`, a step walked, or a square, number or card gone through, in a game that could pass the limit. */
export function countWork({ countsWork, memory: { effects } }: Lowering, node: NodeId, work: Operand = 1): Code {
  if (!countsWork) return [];
  const message = (): string => english.endless.effects({ node });
  return [store(effects, plus(effects, work)), ...when(less(MAX_EFFECTS, effects), [{ op: 'fail', message }])];
}

/** Whether a turn could pass the limit on effects. Few games can, and only those pay for counting. */
export function mayRunTooLong(
  { definition, features, geometry, pieces, players }: Lowering,
  longestMove: number,
): boolean {
  const { links, on, rules } = definition;
  // No bound is known on a search for runs.
  if (features.looksAhead) return true;
  const known = new Map<Effects, number>();
  const largest = (costs: number[]): number => costs.reduce((a, b) => Math.max(a, b), 0);
  const walks =
    links.size > 0 || rules.behind !== undefined || rules.barrier !== undefined || rules.blockade !== undefined;
  const waysTried = pieces * (features.keeps ? LIMITS.kept : 1) + (links.size > 0 ? LIMITS.branchesTried : 0);
  const perSearch = walks ? waysTried * longestMove : 0;
  let perMove = perSearch;

  function costOfAll(effects: Effects, depth: number = 0): number {
    if (depth > MAX_DEPTH) return Infinity;
    const add = (total: number, effect: Effect): number => total + costOfOwn(effect) + costWithin(effect, depth + 1);
    if (!known.has(effects)) known.set(effects, effects.reduce(add, 0));
    return known.get(effects)!;
  }

  function costOfOwn(effect: Effect): number {
    const parts = walks ? expressionsOf(effect).flatMap(partsOf) : [];
    return 1 + perSearch * parts.filter(({ kind }) => kind === 'can').length;
  }

  function costWithin(effect: Effect, depth: number): number {
    const worstOf = (lists: readonly Effects[]): number => largest(lists.map((list) => costOfAll(list, depth)));
    switch (effect.kind) {
      case 'move':
      case 'moveKept':
      case 'advance':
      case 'goto':
        return perMove;
      case 'run':
        return worstOf([definition.actions.get(effect.action)!]);
      case 'draw': {
        const { cards, right, wrong } = definition.decks.get(effect.deck)!;
        return worstOf(cards.map((card) => card.do)) + worstOf([right, wrong]);
      }
      case 'play':
        return (
          cardsOffered(effect, definition).length * perSearch +
          worstOf([effect.else, ...cardsOffered(effect, definition).map((card) => card.do)])
        );
      case 'deal':
      case 'discard':
        return effect.decks.reduce((total, { deck, count }) => {
          const most = effect.kind === 'deal' ? LIMITS.dealt : cardsIn(definition.decks.get(deck)!);
          return total + Math.max(0, numberIn(fold(count)) ?? most);
        }, 0);
      case 'number':
        return (effect.where ? LIMITS.candidates * costOfOwn(effect) : 0) + worstOf(branchesOf(effect));
      case 'choose':
      case 'if':
        return worstOf(branchesOf(effect));
      case 'others':
      case 'opponent':
      case 'everyone':
      case 'victim':
        return players * worstOf([effect.do]);
      case 'everyPiece':
      case 'somePiece':
        return players * pieces * (1 + worstOf(branchesOf(effect)));
      case 'repeat': {
        const times = (effect.times && numberIn(fold(effect.times))) ?? LIMITS.repeats;
        return Math.max(1, times) * (costOfOwn(effect) + worstOf([effect.do]));
      }
      case 'everywhere':
      case 'somewhere':
        return (geometry.last + 1) * (1 + worstOf([effect.do]));
      default:
        return 0;
    }
  }

  function raiseCostOfMoves(extra: number): void {
    perMove += extra;
    known.clear();
  }

  const kinds = [...definition.squares.values()];
  const shortestLap = links.size > 0 ? 1 : geometry.last;
  if (rules.overshoot === 'wrap') raiseCostOfMoves(Math.ceil(longestMove / shortestLap) * costOfAll(on.lap));
  if (features.passes || links.size > 0)
    raiseCostOfMoves(longestMove * kinds.reduce((total, kind) => total + costOfAll(kind.pass), 1));
  const step =
    kinds.reduce((total, kind) => total + costOfAll(kind.do), 0) +
    largest([...definition.objects.values()].map((object) => costOfAll(object.do))) +
    Math.max(costOfAll(on.snake ?? []), costOfAll(on.ladder ?? []));
  raiseCostOfMoves(
    (rules.chain ? MAX_LANDINGS : 1) * step + players * pieces * costOfAll(on.capture) + costOfAll(on.land),
  );
  const hooks = costOfAll(on.start) + costOfAll(on.finish) + costOfAll(on.out) + (MAX_SKIPS + 1) * costOfAll(on.round);
  return !(costOfAll(definition.turn) + players * hooks <= MAX_EFFECTS);
}
