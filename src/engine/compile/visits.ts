import type { EffectOf } from '../../file/model/effect.js';
import { readsSecretCards } from '../../file/model/traits.js';
import { store, when } from '../ir/code.js';
import type { Code, Instruction, Value } from '../ir/instruction.js';
import { all, any, binary, differ, not, plus, sum, times } from '../ir/value.js';
import { choiceAmong } from './choices.js';
import { lowerGuard } from './expressions.js';
import { Lowering, type EffectScope } from './lowering.js';
import { handOf } from './pieces.js';
import { noteNoCandidate } from './reasons.js';
import { Stir } from './relocation.js';
import { allSeats, announce, goRound, isPlaying, isTeamMate, otherSeats, seatAfter, seatNumber } from './seats.js';

type Visit = EffectOf<'others' | 'opponent' | 'everyone'>;

function visiting(scope: EffectScope, actor: Value): EffectScope {
  return { ...scope, place: 'visit', actor, isVisited: true };
}

function qualifies(lowering: Lowering, effect: Visit, scope: EffectScope, seat: Value): Value {
  return all(isPlaying(lowering, seat, 'visit'), lowerGuard(lowering, effect.where, visiting(scope, seat)));
}

/** `everyone` has the mover's part lowered by itself, as only the mover has a piece in hand. */
export function lowerOthers(lowering: Lowering, effect: Visit, scope: EffectScope): Code {
  const { memory, players } = lowering;
  const { seat, visited } = memory;
  const body = lowering.effects(effect.do, visiting(scope, visited));
  const test = qualifies(lowering, effect, scope, visited);
  const own =
    effect.kind === 'everyone'
      ? when(
          qualifies(lowering, effect, scope, seat),
          asWritten(lowering, scope, lowering.effects(effect.do, visiting(scope, seat))),
        )
      : [];
  if (!effect.where || (players <= 2 && own.length === 0))
    return [...own, ...goRound(lowering, 'next', when(test, body))];

  // A bit a seat, as `where` is tested for all before anything is done to one.
  const chosen = memory.slot({ low: 0, high: 2 ** players - 1 });
  if (readsSecretCards(effect.where, lowering.definition)) {
    const bits = allSeats(lowering).map((each) => times(qualifies(lowering, effect, scope, each), 2 ** each.low));
    lowering.secretTests.push({ slot: chosen, value: sum(bits) });
  }
  return [
    store(chosen, 0),
    ...goRound(lowering, 'next', when(test, [store(chosen, binary('|', chosen, binary('<<', 1, visited)))])),
    ...own,
    ...goRound(lowering, 'next', when(binary('&', binary('>>', chosen, visited), 1), body)),
  ];
}

/** A move in a visit does not land, so a landing whose piece it moves goes on as after a written `position`. */
export function asWritten(lowering: Lowering, scope: EffectScope, body: Code): Code {
  const { seat, stirred } = lowering.memory;
  if (scope.place !== 'landing') return body;
  const code: Instruction[] = [];
  const { step } = handOf(lowering, seat, scope);
  const before = lowering.keep(code, step);
  return [...code, ...body, ...when(differ(step, before), [store(stirred, binary('max', stirred, Stir.written))])];
}

export function lowerOpponent(lowering: Lowering, effect: Visit, scope: EffectScope): Code {
  const { seat, visited } = lowering.memory;
  const opponents = otherSeats(lowering, seat);
  const open = opponents.map((opponent) =>
    all(not(isTeamMate(lowering, seat, opponent)), qualifies(lowering, effect, scope, opponent)),
  );
  const choice = choiceAmong(lowering, {
    decider: lowering.memory.helper,
    open,
    topic: () => ({ kind: 'choice', about: 'opponent' }),
    answer: (index, read) => ({ id: `p${seatNumber(read, opponents[index]!)}`, label: read.name(opponents[index]!) }),
    then: (picked, asked) => [
      store(visited, seatAfter(lowering, seat, plus(picked, 1))),
      announce(seat, 'picked', (read) => ({
        node: effect.node,
        opponent: seatNumber(read, visited),
        asked: read.number(asked) === 1,
      })),
      ...lowering.effects(effect.do, visiting(scope, visited)),
    ],
  });
  return open.length > 0 ? [...noteNoCandidate(lowering, effect, any(...open), scope), ...choice] : [];
}

/** `on.capture` has put the victim's seat in `memory.visited`. */
export function lowerVictim(lowering: Lowering, effect: EffectOf<'victim'>, scope: EffectScope): Code {
  return lowering.effects(effect.do, { ...visiting(scope, lowering.memory.visited), ofVictim: true });
}
