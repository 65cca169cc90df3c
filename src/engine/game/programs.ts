import { NO_GEOMETRY } from '../../file/model/board.js';
import type { Definition, Geometry } from '../../file/model/definition.js';
import { compile } from '../compile/compile.js';
import { hasChoices, type Program } from '../ir/program.js';

const programs = new WeakMap<Definition, Map<string, Program>>();

/** Games of the same rules share their program, and so the code that a bot has emitted and warmed for it. */
export function programOf(definition: Definition, board: Geometry, players: number): Program {
  const known = programs.get(definition) ?? new Map<string, Program>();
  const key = [players, board.rows, board.columns, board.last].join();
  if (!known.has(key)) programs.set(definition, known.set(key, compile(definition, board, players)));
  return known.get(key)!;
}

/** Whether anybody at a table of so many can be asked to choose. */
export function offersChoices(definition: Definition, players: number = definition.players.usual): boolean {
  return hasChoices(programOf(definition, definition.board ?? NO_GEOMETRY, players));
}
