/** @fileoverview A room's code, and its link. */

const CODE = /^[A-Z]{5}$/;
const LINK = /^(.+?)\/play\/?\?(?:.*&)?room=([^&#]*)/i;

/** The code as people type it, in any case, width and spacing; or `undefined`. */
export function roomCodeIn(typed: string): string | undefined {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : undefined;
}

export function roomLink(server: string, code: string): string {
  return `${server.replace(/\/+$/, '')}/play/?room=${code}`;
}

/** What a code or a link names. Only a link has a server. */
export function readInvitation(
  typed: string,
): {code: string; server?: string; watch?: boolean} | undefined {
  const [, server, inLink] = LINK.exec(typed.trim()) ?? [];
  const code = roomCodeIn(inLink ?? typed);
  const watch = /[?&]watch\b/.test(typed) || undefined;
  return code === undefined ? undefined : {code, server, watch};
}
