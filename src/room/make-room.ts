import { BoardwrightError } from '../base/errors.js';
import { printable } from '../base/printable.js';
import type { RoomPlan } from './message-schema.js';

/** Asks a service for a room, and gives its code. The service answers `{ code }`, or `{ error }` with the cause. */
export async function makeRoom(base: string, plan: RoomPlan): Promise<string> {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(plan) };
  // Under the page's own policy, of no referrer, some browsers would not say whose page is asking.
  const { code, error } = await fetch(`${base}/rooms`, {
    ...post,
    referrerPolicy: 'same-origin',
    signal: AbortSignal.timeout(30_000),
  })
    .then((response) => response.json() as Promise<{ code?: string; error?: string }>)
    .catch(() => ({ code: undefined, error: undefined }));
  if (typeof code === 'string') return code;
  const cause = typeof error === 'string' ? error.split('\n').map(printable).join('\n') : undefined;
  throw new BoardwrightError(cause ?? `no Boardwright service answers at ${printable(base)}. Check the address.`);
}
