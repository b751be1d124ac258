import {BlockList, isIPv6} from 'node:net';
import {networkInterfaces} from 'node:os';

const WILDCARDS = ['0.0.0.0', '::'];
/** Adapters of containers, virtual machines and VPNs, which few others share. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]|u?tun|tap|wg|tailscale|zt)/i;
/** What a computer gives itself when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;

const UNSHAREABLE = new BlockList();
UNSHAREABLE.addSubnet('127.0.0.0', 8);
UNSHAREABLE.addAddress('::1', 'ipv6');
// A link-local address needs a zone, which browsers do not take.
UNSHAREABLE.addSubnet('fe80::', 10, 'ipv6');

function isShareable(address: string): boolean {
  return !UNSHAREABLE.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
}

export function isWildcard(address: string): boolean {
  return WILDCARDS.includes(address);
}

/** The higher, the less likely that a neighbour can reach the address. */
function doubt(adapter: string, address: string): number {
  if (VIRTUAL.test(adapter)) return 3;
  if (SELF_ASSIGNED.test(address)) return 2;
  return isIPv6(address) ? 1 : 0;
}

/** Where other computers can reach a listener, the likeliest address first. */
export function sharedHosts(
  bound: string,
  adapters = networkInterfaces,
): string[] {
  if (!isWildcard(bound)) return [bound].filter(isShareable);
  return Object.entries(adapters())
    .flatMap(([adapter, all = []]) =>
      all.map(({address}) => ({address, doubt: doubt(adapter, address)})),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({address}) => address)
    .filter(address => isIPv6(bound) || !isIPv6(address))
    .filter(isShareable);
}
