// Who asks, and whether they may.

import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import { unlessItFails } from '../base/errors.js';

const PRIVATE = new BlockList();
for (const range of '127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 100.64.0.0/10 ::1/128 fc00::/7 fe80::/10'.split(
  ' ',
)) {
  const [network = '', bits] = range.split('/');
  PRIVATE.addSubnet(network, Number(bits), isIPv6(network) ? 'ipv6' : 'ipv4');
}

/** Whether the internet cannot reach this address. That is so of the loopback address too. */
export function isPrivate(address: string): boolean {
  return isIP(address) > 0 && PRIVATE.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
}

/** Whom the limits count this request against. A proxy adds its word last; what comes before is the visitor's own. */
export function addressOf({ socket, headers }: IncomingMessage, isBehindProxy: boolean): string {
  const peer = socket.remoteAddress ?? '';
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)!
    .trim();
  // Some proxies add the port.
  const named = forwarded.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  const address = (isBehindProxy && isPrivate(peer) && isIP(named) ? named : peer).replace(/^::ffff:(?=.*\.)/i, '');
  return isIPv6(address) && !isPrivate(address) ? networkOf(address) : address;
}

/** One household has a whole /64. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address
    .replace(/[\d.]+\.\d+$/, '0:0')
    .split('::')
    .map((part) => (part ? part.split(':') : []));
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

/**
 * Gives the test that says why a request is refused, if it is. A stranger's site can point a name of its own here, so
 * `Host` must be a number or a name that we know. And a page of another site may not ask.
 */
export function gate(address: string, url: URL | undefined): (request: IncomingMessage) => string | undefined {
  const own = hostname().toLowerCase();
  const names = ['localhost', own, `${own.split('.')[0]}.local`, address.toLowerCase(), url?.hostname];
  return ({ headers: { host = '', origin } }) => {
    const name = /^[\w.:[\]-]+$/.test(host) ? unlessItFails(() => new URL(`http://${host}`).hostname) : undefined;
    if (!name || !(names.includes(name) || isIP(name.replace(/^\[|\]$/g, ''))))
      return 'This server does not go by that name. Whoever runs it can give its public address with --url.';
    const isDirect =
      origin === `http://${host.toLowerCase()}` && !(url?.protocol === 'https:' && name === url.hostname);
    if (origin === undefined || origin === url?.origin || isDirect) return undefined;
    return "Only this server's own pages may ask. Behind a proxy, it must be given its public address with --url.";
  };
}
