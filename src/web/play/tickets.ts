/** @fileoverview Keeps a tab's place in a room: its ticket, and the address bar. */

import type {Ticket, TicketKeeper} from '../../online/rooms/contract.ts';

const NAME = 'brickgame.ticket';

/** A browser may refuse storage. Then a seat lasts only as long as its page. */
function unlessRefused<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function ticketIn(storage: Storage, code: string): Ticket | undefined {
  const ticket: Ticket | null = JSON.parse(storage.getItem(NAME) ?? 'null');
  return ticket?.code === code ? ticket : undefined;
}

function showInAddress(ticket?: Ticket): void {
  const url = new URL(location.href);
  url.searchParams.delete('room');
  url.searchParams.delete('watch');
  const room = ticket && `room=${ticket.code}`;
  const watch = ticket?.as === 'watcher' && 'watch';
  url.search = [`${url.searchParams}`, room, watch].filter(Boolean).join('&');
  history.replaceState(history.state, '', url);
}

/**
 * The tab's own ticket outlives a reload. The browser's latest is for a link
 * that is opened again in a new tab, as a messenger does.
 */
export function tabTickets(): TicketKeeper {
  let kept: {ticket?: Ticket} | undefined;
  // Each entry of the history has an address of its own.
  addEventListener('popstate', () => kept && showInAddress(kept.ticket));
  return {
    recall: code =>
      unlessRefused(() => {
        const latest = ticketIn(localStorage, code);
        const borrowed = latest && {...latest, isBorrowed: true};
        return ticketIn(sessionStorage, code) ?? borrowed;
      }),
    keep(ticket) {
      kept = {ticket};
      showInAddress(ticket);
      unlessRefused(() => {
        if (!ticket) return sessionStorage.removeItem(NAME);
        sessionStorage.setItem(NAME, JSON.stringify(ticket));
        if (ticket.as === 'player') {
          localStorage.setItem(NAME, JSON.stringify(ticket));
        }
      });
    },
  };
}
