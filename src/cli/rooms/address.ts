// Where `host` listens when it is not told.

import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { isPrivate } from '../../server/addresses.js';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Containers, virtual machines and tunnels, by the names that Linux, macOS and Windows give them. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|flannel|tun|tap|utun|wg|ppp|ipsec|zt|ham|awdl|llw)|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx|bluetooth/i;
const WIRELESS = /^(wl|wi-?fi|wireless)/i;
const WIRED = /^(en|eth|em\d|lan)/i;
/** A home router's range first. Then come the ranges of no router: a tunnel's, and that of a card without a network. */
const RANGES = [/^192\.168\./, /^10\./, /^172\./, /^100\./, /^169\./];
const FIRST_WITHOUT_ROUTER = 3;

/** This machine's private addresses, the one that phones are likeliest to reach first. Never the loopback address. */
export function privateAddresses(interfaces: Interfaces = networkInterfaces()): string[] {
  const found = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ address, family, internal }) => family === 'IPv4' && !internal && isPrivate(address))
      .map(({ address }) => ({ address, doubt: doubtOf(name, address) })),
  );
  return [...new Set(found.sort((one, other) => one.doubt - other.doubt).map(({ address }) => address))];
}

function doubtOf(name: string, address: string): number {
  const range = RANGES.findIndex((each) => each.test(address));
  // Windows calls VirtualBox's adapter "Ethernet 2", so only its address gives it away.
  const isVirtual = VIRTUAL.test(name) || address === '192.168.56.1' || range >= FIRST_WITHOUT_ROUTER;
  const kind = isVirtual ? 3 : WIRELESS.test(name) ? 0 : WIRED.test(name) ? 1 : 2;
  return kind * RANGES.length + range;
}
