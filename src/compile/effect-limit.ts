import type { Definition, Geometry } from '../model/definition.js';
import type { Effect, Effects } from '../model/effect.js';
import { LIMITS } from '../model/limits.js';
import { store, when } from '../ir/code.js';
import type { Code } from '../ir/instruction.js';
import { MAX_LANDINGS, type Memory } from '../ir/memory.js';
import { less, plus } from '../ir/value.js';

const MAX_EFFECTS = 1_000_000;
/** Calls nested deeper than this are not followed: the effects are counted as they run instead. */
const MAX_DEPTH = 200;

export function countEffect({ effects }: Memory, effect: Effect): Code {
  const message = (): string =>
    `one turn has run over 1,000,000 effects, and was stopped at ${effect.node}. Make the effects that lead there do less.`;
  return [store(effects, plus(effects, 1)), ...when(less(MAX_EFFECTS, effects), [{ op: 'fail', message }])];
}

/** Whether a turn could pass the limit on effects. Few games can, and only those pay for counting. */
export function mayRunTooLong(definition: Definition, geometry: Geometry, players: number): boolean {
  const { on, rules } = definition;
  const known = new Map<Effects, number>();
  const largest = (costs: number[]): number => costs.reduce((a, b) => Math.max(a, b), 0);
  let perMove = 0;

  function costOfAll(effects: Effects, depth: number = 0): number {
    if (depth > MAX_DEPTH) return Infinity;
    if (!known.has(effects))
      known.set(
        effects,
        effects.reduce((total, effect) => total + 1 + costWithin(effect, depth + 1), 0),
      );
    return known.get(effects)!;
  }

  function costWithin(effect: Effect, depth: number): number {
    const worstOf = (lists: Effects[]): number => largest(lists.map((list) => costOfAll(list, depth)));
    switch (effect.kind) {
      case 'move':
      case 'goto':
        return perMove;
      case 'run':
        return worstOf([definition.actions.get(effect.action)!]);
      case 'draw':
        return worstOf(definition.decks.get(effect.deck)!.cards.map((card) => card.do));
      case 'choose':
        return worstOf(effect.options.map((option) => option.do));
      case 'if':
        return worstOf([effect.then, effect.else]);
      case 'others':
      case 'opponent':
        return players * worstOf([effect.do]);
      default:
        return 0;
    }
  }

  function raiseCostOfMoves(extra: number): void {
    perMove += extra;
    known.clear();
  }

  if (rules.overshoot === 'wrap') raiseCostOfMoves(Math.ceil(LIMITS.steps / geometry.last) * costOfAll(on.lap));
  const step =
    [...definition.squares.values()].reduce((total, kind) => total + costOfAll(kind.do), 0) +
    largest([...definition.objects.values()].map((object) => costOfAll(object.do))) +
    Math.max(costOfAll(on.snake ?? []), costOfAll(on.ladder ?? []));
  raiseCostOfMoves((rules.chain ? MAX_LANDINGS : 1) * step + costOfAll(on.land));
  return costOfAll(definition.turn) + players * costOfAll(on.finish) > MAX_EFFECTS;
}
