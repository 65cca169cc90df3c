// A stranger's game, checked on a worker. Every node that serves its room will read it, lay out its boards and compile
// it on the main thread, so each of those is tried here first, at its largest. Counts decide, as they are the same on
// every machine; the clock is for what they do not foresee.

import { BoardwrightError } from '../base/errors.js';
import { quoted } from '../base/printable.js';
import { compile } from '../engine/compile/compile.js';
import { layoutsOffered, planLayout } from '../engine/game/plan.js';
import { meterOf } from '../engine/vm/work.js';
import { imagesIn, withoutImageTable } from '../file/format/images/file-images.js';
import { defineGame, type Source } from '../file/format/load.js';
import type { Definition } from '../file/model/definition.js';
import { SERVICE_LIMITS, tooLarge } from './service-limits.js';

export interface Upload {
  /** As it was posted. */
  readonly plan: string;
  readonly bases: Readonly<Record<string, string>>;
}

/** A step that is slow so many times is slow by itself, and not because the machine is busy. */
const TRIES = 4;

/** Gives its file as JSON, with all that it extends. */
export function checkUpload({ plan, bases }: Upload): string {
  const resolve = (name: string): Source => {
    if (Object.hasOwn(bases, name)) return { name, content: bases[name]! };
    throw new BoardwrightError(
      `${quoted(name)} is no bundled game\nAn uploaded game can extend only those. Write out its keys.`,
    );
  };
  const { file } = defineGame((JSON.parse(plan) as { game: unknown }).game, { resolve });
  const urls = Object.values(imagesIn(file));
  within('uploadBytes', Buffer.byteLength(JSON.stringify(withoutImageTable(file))));
  within('uploadImageBytes', urls.join('').length);
  within('uploadDrawingBytes', urls.filter((url) => url.startsWith('data:image/svg')).join('').length);
  within('uploadNodes', nodesIn(file));
  const definition = quickly(() => defineGame(file));
  within('uploadSquares', Math.max(definition.board?.last ?? 0, (definition.random?.size?.max ?? 0) ** 2));
  for (const players of new Set([definition.players.min, definition.players.max])) tryOut(definition, players);
  return JSON.stringify(file);
}

function tryOut(definition: Definition, players: number): void {
  const { layouts, sizes } = layoutsOffered(definition, players);
  for (const request of [...layouts.map((layout) => ({ layout })), ...sizes.map((size) => ({ size }))]) {
    const board = quickly(() => planLayout(definition, { ...request, players }).place(players));
    if ('size' in request && request.size !== sizes.at(-1)) continue;
    quickly(() => within('uploadInstructions', meterOf(compile(definition, board, players)).costs.length));
  }
}

function nodesIn(value: unknown): number {
  return typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum: number, each) => sum + nodesIn(each), 1)
    : 1;
}

function within(limit: Parameters<typeof tooLarge>[0], count: number): void {
  if (count > SERVICE_LIMITS[limit]) throw new BoardwrightError(tooLarge(limit));
}

function quickly<Result>(step: () => Result): Result {
  for (let tries = 1; ; tries++) {
    const [start, used] = [performance.now(), process.cpuUsage()];
    const result = step();
    const { user, system } = process.cpuUsage(used);
    // The first counts other programs too, and the second other threads.
    const time = Math.min(performance.now() - start, (user + system) / 1000);
    if (tries === TRIES) within('uploadMilliseconds', time);
    if (time <= SERVICE_LIMITS.uploadMilliseconds) return result;
  }
}
