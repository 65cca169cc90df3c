// What `host` says may be wrong when nobody comes to a room at home.

import type { ConsoleWords } from '../../words/room/console/catalogue.js';

export const isLoopback = (base: string): boolean => /^(127\.|\[::1\]$|localhost$)/.test(new URL(base).hostname);

/** `own` are this machine's private addresses. */
export function adviceAtHome(base: string, own: readonly string[], { hosting }: ConsoleWords): string {
  const addresses = own.filter((each) => each !== new URL(base).hostname);
  if (isLoopback(base))
    return `${hosting.onlyHere} ${addresses.length > 0 ? hosting.useAddress({ addresses }) : hosting.noAddress}`;
  return addresses.length > 0 ? `${hosting.nobodyComes} ${hosting.otherAddresses({ addresses })}` : hosting.nobodyComes;
}
