import { doWhile, fromTo, store, tell, when } from '../ir/code.js';
import type { Code, Reader, Tell, Value } from '../ir/instruction.js';
import type { NodeId } from '../../file/model/effect.js';
import type { GameEvent } from '../../file/model/event.js';
import type { Lowering, EffectScope } from './lowering.js';
import { cell } from '../ir/memory.js';
import { binary, constant, differ, equal, less, minus, plus, select, within } from '../ir/value.js';

export function allSeats({ players }: Lowering): Value[] {
  return Array.from({ length: players }, (_, seat) => constant(seat));
}

/** The seat as people count it, from 1. */
export function seatNumber(read: Reader, seat: Value): number {
  return read.number(seat) + 1;
}

type Happening = Extract<GameEvent, { readonly seat: number }>;
type Fields<Type> = Omit<Extract<Happening, { readonly type: Type }>, 'type' | 'seat'>;

/**
 * Tells what happens to the player in this seat, unless `fields` finds nothing to tell.
 * The events of every turn use `tell` itself, which spares them the copy.
 */
export function announce<Type extends Happening['type']>(
  seat: Value,
  type: Type,
  fields: (read: Reader) => Fields<Type> | undefined,
): Tell {
  return tell((read) => {
    const rest = fields(read);
    return rest && ({ type, seat: seatNumber(read, seat), ...rest } as Happening);
  });
}

/** The same for an event that has nothing more to it. */
export function mention(seat: Value, type: 'lapped' | 'released' | 'out', node: NodeId): Tell {
  return tell((read) => ({ type, seat: seatNumber(read, seat), node }));
}

/** Leaves an effect's node for the event that shared code is about to tell: see `Reader.latest`. */
export function noteLatest(sort: keyof Reader['latest'], node: NodeId): Tell {
  return tell((read) => void (read.latest[sort] = node));
}

/** The seat `steps` further round the table, for fewer steps than there are seats. */
export function seatAfter({ players }: Lowering, seat: Value, steps: Value): Value {
  if (players === 2 && steps.low === 1) return minus(1, seat);
  const ahead = plus(seat, steps);
  return within(select(less(ahead, players), ahead, minus(ahead, players)), { low: 0, high: players - 1 });
}

/** Going round from this one. */
export function otherSeats(lowering: Lowering, seat: Value): Value[] {
  return allSeats(lowering)
    .slice(1)
    .map((steps) => seatAfter(lowering, seat, steps));
}

/** From 0. */
export function teamOf({ definition: { teams } }: Lowering, seat: Value): Value {
  return teams ? binary('%', seat, teams) : seat;
}

/** For two different seats. */
export function isTeamMate(lowering: Lowering, seat: Value, other: Value): Value {
  const { teams = Infinity } = lowering.definition;
  return teams < lowering.players ? equal(teamOf(lowering, seat), teamOf(lowering, other)) : constant(0);
}

export function isPlaying(
  { definition: { teams, win }, memory }: Lowering,
  seat: Value,
  place: EffectScope['place'],
): Value {
  // Unless somebody can drop out and leave the rest to go on, a turn is only ever played with everybody in.
  if (place !== 'ending' && win.ends === 'first' && !win.out && !teams) return constant(1);
  return equal(cell(memory.standing, seat), 0);
}

/** Runs `body` with `memory.visited` at each seat in turn, going round from the mover. */
export function goRound(lowering: Lowering, first: 'mover' | 'next', body: Code): Code {
  const { seat, visited } = lowering.memory;
  const seats = first === 'mover' ? lowering.players : lowering.players - 1;
  if (seats === 0) return [];
  const begin = store(visited, first === 'mover' ? seat : seatAfter(lowering, seat, constant(1)));
  if (seats === 1) return [begin, ...body];
  return [begin, doWhile([...body, store(visited, seatAfter(lowering, visited, constant(1)))], differ(visited, seat))];
}

/** Runs `body` with `memory.visited` at each seat that is still playing, in seat order. */
export function inSeatOrder(lowering: Lowering, body: Code): Code {
  const { visited } = lowering.memory;
  if (body.length === 0) return [];
  return fromTo(visited, 0, lowering.players - 1, when(isPlaying(lowering, visited, 'ending'), body));
}

/** Who gives the actor's inputs, and whose cards are meant: in a helping turn, the helper stands in for the mover. */
export function deciderIn({ memory: { seat, helper } }: Lowering, scope: EffectScope, ofMover: boolean = false): Value {
  const { actor, mover, place, isVisited, pieceVisits } = scope;
  if (place === 'ending' || helper === seat) return ofMover ? mover : actor;
  if (ofMover || (actor === seat && !isVisited)) return helper;
  return actor === pieceVisits?.visited.at(-1)!.seat ? select(equal(actor, seat), helper, actor) : actor;
}

/** The scope of a player's tests and hooks between turns, where no piece is in hand. */
export function judging(seat: Value): EffectScope {
  return { place: 'ending', actor: seat, mover: seat };
}
