import type { Definition } from '../model/definition.js';
import type { Problem } from '../format/diagnostics/diagnostic.js';
import type { NodeId } from '../model/effect.js';

/** A problem that only a look at the whole game shows, with the path in the file to point at. */
export interface Remark extends Problem {
  readonly path: NodeId;
}

/** The first of these paths at which the file writes something, else the game's name. */
export function firstWritten({ file }: Definition, ...paths: string[]): NodeId {
  const step = (data: unknown, key: string): unknown => (data as Record<string, unknown> | undefined)?.[key];
  return paths.find((path) => path.split('.').reduce(step, file) !== undefined) ?? 'name';
}
