import type {Outage} from './contract.ts';

/** Node's codes for a failed connection. A browser gives none. */
const OUTAGES = new Map<string | undefined, Outage>([
  ['ECONNREFUSED', 'stopped'],
  ['ENETDOWN', 'offline'],
  ['ENETUNREACH', 'offline'],
]);

export function outageOf(code?: string): Outage {
  const {navigator} = globalThis as {navigator?: {onLine?: boolean}};
  if (navigator?.onLine === false) return 'offline';
  return OUTAGES.get(code) ?? 'unreachable';
}

export function isOutage(why: string): why is Outage {
  return why === 'offline' || why === 'stopped' || why === 'unreachable';
}
