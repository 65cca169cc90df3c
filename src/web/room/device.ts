// What a device remembers. Its token for a room is its seat. That is kept in the browser's storage, which outlives the
// tab, and with the tab's place in its history, which outlives a reload even where storage is refused.

import { unlessItFails } from '../../base/errors.js';
import { linkTo, newToken, type RoomLink } from '../../room/link.js';

const PREFIX = 'boardwright:room:';
const TOKEN = /^[0-9a-f]{32}$/;

export interface Device {
  readonly token: string;
  /** `screen`: the big one. `watcher`: it has declined to join. */
  readonly role?: 'screen' | 'watcher' | undefined;
}

type Habit = 'name' | 'icon' | 'language';

/** What was chosen last time, in any room. */
export function remembered(habit: Habit): string | undefined {
  return unlessItFails(() => localStorage.getItem(PREFIX + habit)) ?? undefined;
}

/** Gives whether the browser has stored it. */
export function remember(key: string, value: string): boolean {
  return unlessItFails(() => (localStorage.setItem(PREFIX + key, value), true)) ?? false;
}

export function keepDevice(code: string, device: Device): void {
  remember(code, JSON.stringify(device));
  history.replaceState({ [code]: device }, '', location.pathname + location.search);
}

/** This device as the room knows it, and the ticket that its address has brought. Both leave the address at once. */
export function arriveAt(code: string): Device & { readonly ticket?: string } {
  const brought = new URLSearchParams(location.hash.slice(1));
  const [ticket, token] = ['ticket', 'token'].map((key) => TOKEN.exec(brought.get(key) ?? '')?.[0]);
  const kept = [
    (history.state as Record<string, Device> | null)?.[code],
    unlessItFails(() => JSON.parse(localStorage.getItem(PREFIX + code)!) as Device | null),
  ].find((each) => TOKEN.test(each?.token ?? ''));
  const device: Device = { token: kept?.token ?? token ?? newToken(), role: ticket ? 'screen' : kept?.role };
  keepDevice(code, device);
  return { ...device, ...(ticket && { ticket }) };
}

/** Where to go, to be the host of a room that was made with this token. Only without storage does that carry it. */
export function addressAsHost(link: RoomLink, token: string): string {
  return linkTo(link) + (remember(link.code, JSON.stringify({ token })) ? '' : `#token=${token}`);
}

/** A room that this device has been in. */
export interface Visit {
  readonly link: string;
  readonly game: string;
  readonly time: number;
}

const MOST_VISITS = 3;
/** By then a service has let the room go. */
const FORTNIGHT = 14 * 24 * 3600 * 1000;

/** The latest first. */
export function visits(): Visit[] {
  const stored = (): Visit[] => JSON.parse(localStorage.getItem(`${PREFIX}visits`)!) as Visit[];
  const isGood = ({ link, time }: Visit): boolean =>
    link.startsWith(`${location.origin}/`) && Date.now() - time < FORTNIGHT;
  return unlessItFails(() => stored().filter(isGood)) ?? [];
}

/** Without a game, there is no going back. */
export function noteVisit(link: string, game: string | undefined): void {
  const others = visits().filter((each) => each.link !== link);
  remember(
    'visits',
    JSON.stringify(
      [...(game === undefined ? [] : [{ link, game, time: Date.now() }]), ...others].slice(0, MOST_VISITS),
    ),
  );
}
