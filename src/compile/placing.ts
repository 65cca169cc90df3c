import { store, tell, when } from '../ir/code.js';
import type { GameEvent } from '../model/event.js';
import type { Code, Instruction, Reader, Value } from '../ir/instruction.js';
import type { Lowering } from './lowering.js';
import { cell } from '../ir/memory.js';
import { seatNumber } from './seats.js';
import { binary, clamp, differ } from '../ir/value.js';

/** What one step of a landing has done to the mover's piece. Either ends the step; only a move chains. */
export const Stir = { none: 0, written: 1, moved: 2 } as const;

export interface Journey {
  readonly seat: number;
  readonly from: number;
  readonly to: number;
}

/** Every change of a piece's square goes through here. */
export function placePiece(
  lowering: Lowering,
  seat: Value,
  square: Value,
  event: (journey: Journey, read: Reader) => GameEvent,
): Code {
  const position = cell(lowering.memory.position, seat);
  return [
    tell((read) => event({ seat: seatNumber(read, seat), from: read.number(position), to: read.number(square) }, read)),
    store(position, square),
  ];
}

export function jumped(by: 'goto' | 'set' | 'snake' | 'ladder'): (journey: Journey) => GameEvent {
  return (journey) => ({ type: 'moved', ...journey, by, steps: journey.to - journey.from, bounced: false });
}

export function writePosition(lowering: Lowering, seat: Value, value: Value): Code {
  const { memory } = lowering;
  const code: Instruction[] = [];
  const square = lowering.keep(code, clamp(value, memory.position));
  const stir = seat === memory.seat ? [store(memory.stirred, binary('max', memory.stirred, Stir.written))] : [];
  return [
    ...code,
    ...when(differ(square, cell(memory.position, seat)), [
      ...placePiece(lowering, seat, square, jumped('set')),
      ...stir,
    ]),
  ];
}
