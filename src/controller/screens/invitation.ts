import {hostOf, isLocalHost} from '../../online/api.ts';
import type {App} from '../app.ts';
import {type Group, type Item, row, text} from '../panel/items.ts';
import {copyText, shareText} from '../sharing.ts';

interface Invitation {
  /** The link as this player reached the room. */
  readonly own: string;
  /** The link to pass on. */
  link: string;
  /** It is known that no other computer can open it. */
  isLocal: boolean;
}

/** The server is asked for its address once a room. */
const latest = new WeakMap<App, Invitation>();

function invitationTo(app: App, own: string): Invitation {
  const known = latest.get(app);
  if (known?.own === own) return known;
  const invitation = {own, link: own, isLocal: false};
  latest.set(app, invitation);
  if (app.addressForOthers && isLocalHost(hostOf(new URL(own)))) {
    const server = own.slice(0, own.lastIndexOf('/play/'));
    app.whenDone(app.addressForOthers(server), address => {
      invitation.link = own.replace(server, address ?? server);
      invitation.isLocal = address === undefined;
    });
  }
  return invitation;
}

function rowsForOtherDevices(app: App, link: string): Item[] {
  const {t, frontEnd, screens, whenLoaded} = app;
  const showCode = (): void =>
    whenLoaded(import('./qr_code.ts'), ({QrCodePage}) =>
      screens.open(new QrCodePage(app, link)),
    );
  return [
    ...(frontEnd.share ? [row(t, 'share', () => shareText(app, link))] : []),
    row(t, 'qrCode', showCode),
  ];
}

/** The ways to pass a room's link on. */
export function invitationGroup(app: App, ownLink: string): Group {
  const {t, environment} = app;
  const {link, isLocal} = invitationTo(app, ownLink);
  const why = environment.isHosting ? 'noNetwork' : 'localServer';
  return {
    items: [
      row(t, 'copyLink', () => copyText(app, link)),
      ...(isLocal ? [] : rowsForOtherDevices(app, link)),
      text({id: 'link', label: link, selectable: true}),
      ...(isLocal ? [text({id: 'local', label: t(`invitation.${why}`)})] : []),
    ],
  };
}
