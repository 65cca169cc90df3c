import type { Definition, Geometry, Placement, Stat } from '../../model/definition.js';
import type { Variable } from '../../model/expression.js';
import type { Memory } from './memory/memory.js';

export type Person = 'you' | 'they';

/** All that the wording of a rule depends on. */
export interface Voice {
  readonly definition: Definition;
  /** Undefined while the size of the board is open. */
  readonly geometry: Geometry | undefined;
  /** Where things lie, as far as that is settled. */
  readonly placement: Placement;
  readonly memory: Memory;
  /** The actions that are told on their own, rather than wherever they are run. */
  readonly namedActions: ReadonlySet<string>;
  /** Whom plain names mean. The mover is always "you". */
  readonly person: Person;
  readonly jump?: 'snake' | 'ladder';
}

export function personOf(ofMover: boolean, voice: Voice): Person {
  return ofMover ? 'you' : voice.person;
}

export function possessive(person: Person): string {
  return person === 'you' ? 'your' : 'their';
}

export function objective(person: Person): string {
  return person === 'you' ? 'you' : 'them';
}

export function statOf(variable: Variable | undefined, definition: Definition): Stat | undefined {
  if (variable?.kind === 'stat') return definition.stats.get(variable.id);
  return variable?.kind === 'shared' ? definition.shared.get(variable.id) : undefined;
}
