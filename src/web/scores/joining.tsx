/** @fileoverview How to join in, with addresses that work on other computers. */

import type {ReactElement} from 'react';
import {encode} from 'uqr';

import {
  authority,
  hostOf,
  isLocalHost,
  type ServerAddresses,
} from '../../online/api.ts';
import {QrPicture} from '../../renderer/qr_code.tsx';
import {PAGE_URL} from './browser.ts';
import {useLive} from './live.ts';
import {t} from './texts.ts';

const OPEN_TO_OTHERS = 'brickgame serve --host 0.0.0.0';
const PAGE_HOST = hostOf(location);
/** Any other address has brought the page here, maybe through a proxy. */
const IS_ON_SERVER = isLocalHost(PAGE_HOST);

/** The white margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

function QrCode({address}: {address: string}): ReactElement {
  const {data} = encode(address, {border: QUIET_ZONE});
  return (
    <>
      <QrPicture modules={data} label={t('web.scan', {address})} />
      <code>{address}</code>
    </>
  );
}

function Step({text, command}: {text: string; command: string}): ReactElement {
  return (
    <p className="note step">
      {text} <code>{command}</code>
    </p>
  );
}

/** None if only this computer can connect. */
function sharedUrls({hosts, httpPort}: ServerAddresses): string[] {
  if (!IS_ON_SERVER) return [PAGE_URL];
  return hosts.map(host => `http://${authority(host, httpPort)}`);
}

export function HowToPlay(): ReactElement {
  const url = useLive(
    ({addresses}) => addresses && sharedUrls(addresses).at(0),
  );
  return (
    <div className="invitation">
      {url && <QrCode address={`${url}/play/`} />}
      <a href="play/">{t('web.playHere')}</a>
    </div>
  );
}

export function HowToJoin(): ReactElement | null {
  const addresses = useLive(live => live.addresses);
  if (!addresses) return null;
  const [url, ...others] = sharedUrls(addresses);
  return (
    <>
      <Step
        text={t(url ? 'web.join' : 'web.joinLocal')}
        command={`brickgame --server ${url ?? PAGE_URL} -u NAME`}
      />
      {!url && <Step text={t('web.localOnly')} command={OPEN_TO_OTHERS} />}
      {others.length > 0 && (
        <p className="note">
          {t('web.otherAddresses', {addresses: others.join(', ')})}
        </p>
      )}
    </>
  );
}

export function HowToAppear(): ReactElement | null {
  const addresses = useLive(live => live.addresses);
  if (!addresses) return null;
  const {hosts, gamePort} = addresses;
  if (!IS_ON_SERVER && hosts.length === 0) {
    return <Step text={t('web.appearLocal')} command={OPEN_TO_OTHERS} />;
  }
  const host = IS_ON_SERVER ? (hosts[0] ?? PAGE_HOST) : PAGE_HOST;
  return (
    <Step
      text={t('web.appear')}
      command={`brickgame snake-arena -H ${host} -P ${gamePort} -u NAME`}
    />
  );
}
