import equal from 'fast-deep-equal/es6/index.js';

import type {Delivery, Placing} from '../../online/scores/port.ts';
import type {Notices} from '../notices.ts';
import type {Ports} from '../ports.ts';
import type {WaitingGame} from '../store/types.ts';
import type {Translate} from '../texts/catalogue.ts';

function describePlace(t: Translate, placing: Placing): string {
  const {place, isProgram, heldBy: best = ''} = placing;
  const key = best ? 'kept' : 'placed';
  return t(`delivery.${key}${isProgram ? 'AsProgram' : ''}`, {place, best});
}

export function describeDelivery(t: Translate, delivery: Delivery): string {
  const {state} = delivery;
  if ('trouble' in delivery) {
    return t(`delivery.${state}`, {why: t(`trouble.${delivery.trouble}`)});
  }
  if (state === 'refused') {
    const key = `refusal.${delivery.code}`;
    return t('delivery.refused', {why: t.has(key) ? t(key) : delivery.message});
  }
  return state === 'sent' && delivery.placing
    ? describePlace(t, delivery.placing)
    : t(`delivery.${state}`);
}

function describeAt(t: Translate, server: string, delivery: Delivery): string {
  return t('delivery.at', {server, line: describeDelivery(t, delivery)});
}

export function isTaken(delivery: Delivery): boolean {
  return 'trouble' in delivery && delivery.trouble === 'taken';
}

/** Whether it calls for a notice: it will not come right by itself. */
function needsAction(delivery: Delivery): boolean {
  const {state} = delivery;
  return state === 'waiting'
    ? delivery.trouble === 'outdated'
    : state === 'refused' || state === 'failed';
}

/** What has become of this run's scores, in words for the player and the log. */
export class DeliveryLog {
  /** By game, then by server. */
  private readonly latest = new Map<string, Map<string, Delivery>>();
  /** Retries and further games would repeat a notice without end. */
  private readonly warned = new Set<string>();

  constructor(
    private readonly t: Translate,
    private readonly notices: Notices,
    private readonly log: Ports['log'],
    private readonly onChange: () => void,
  ) {}

  note(id: string, server: string, delivery: Delivery): void {
    const servers = this.latest.get(id) ?? new Map<string, Delivery>();
    if (equal(servers.get(server), delivery)) return;
    this.latest.set(id, servers.set(server, delivery));
    const {t, log, notices} = this;
    const line = describeAt(t, server, delivery);
    const isWell = delivery.state === 'sending' || delivery.state === 'sent';
    log?.(isWell ? 'info' : 'warn', line);
    if (needsAction(delivery) && !this.warned.has(line)) {
      this.warned.add(line);
      notices.warn(line, () => servers.get(server)?.state !== 'sent');
    }
    if (isTaken(delivery))
      notices.warn(t('name.taken'), () => this.isTaken(id));
    if (delivery.state === 'sent' && delivery.renamedTo) {
      notices.warn(t('name.renamed', {name: delivery.renamedTo}));
    }
    this.onChange();
  }

  has(id: string, server: string): boolean {
    return this.latest.get(id)?.has(server) ?? false;
  }

  /** Whether the score waits because its name is another player's. */
  isTaken(id: string): boolean {
    return [...(this.latest.get(id)?.values() ?? [])].some(isTaken);
  }

  /** A line for each server. A dialog has no room for a needless address. */
  lines(id: string, form: 'short' | 'addressed' = 'short'): string[] {
    const {t} = this;
    const all = [...(this.latest.get(id) ?? [])];
    return all.map(([server, delivery]) =>
      form === 'short' && all.length === 1
        ? describeDelivery(t, delivery)
        : describeAt(t, server, delivery),
    );
  }

  /** How the last game fared, now that no more answers can come. */
  exitLines(id: string, left: readonly WaitingGame[]): string[] {
    for (const [server, delivery] of this.latest.get(id) ?? []) {
      if (delivery.state !== 'sending') continue;
      const isKept = left.some(
        game => game.id === id && game.server === server,
      );
      const state = isKept ? 'waiting' : 'failed';
      this.note(id, server, {state, trouble: 'unreachable'});
    }
    return this.lines(id, 'addressed');
  }

  /** How many scores wait for which server. */
  waitingLines(left: readonly WaitingGame[]): string[] {
    const {t, log} = this;
    const counts = [...new Set(left.map(game => game.server))].map(server => {
      const count = left.filter(game => game.server === server).length;
      return t('delivery.left', {server, count});
    });
    for (const line of counts) log?.('warn', line);
    return counts;
  }
}
