/** @fileoverview The secrets by which this device holds names on servers. */

import {heldForm, SECRET, SECRET_LENGTH} from '../../online/players.ts';
import type {Login} from '../../online/rooms/online_client.ts';
import {EARNED} from '../settings/mode_options.ts';
import {NICKNAME, nicknameOf} from '../settings/profile.ts';
import {type Setting, Settings} from '../settings/settings.ts';
import type {Store} from '../store/store.ts';

/** Starts the name of each secret's setting. An address and a name follow. */
const SECRETS = `${EARNED}secret.`;

/** Calls take turns, so that two at once do not make two secrets. */
const turns = new WeakMap<Store, Promise<unknown>>();

/** Until it is, a new record offers the player card. */
export const CARD_SEEN: Setting<boolean> = {
  name: `${EARNED}cardSeen`,
  fallback: false,
  accepts: value => value === true,
};

export function secretSetting(server: string, name: string): Setting<string> {
  const address = server.toLowerCase().replace(/\/+$/, '');
  return {
    name: `${SECRETS}${address} ${heldForm(name)}`,
    fallback: '',
    accepts: value => typeof value === 'string' && SECRET.test(value),
  };
}

/** A name's secrets at other addresses, but for the one that `server` has too. */
export function secretsOf(
  settings: Settings,
  name: string,
  server: string,
): Array<[address: string, secret: string]> {
  const at = (address: string): string =>
    settings.get(secretSetting(address, name));
  const keys = settings.namesUnder(SECRETS);
  return [...new Set(keys.map(key => key.slice(SECRETS.length).split(' ')[0]))]
    .filter(address => at(address) && at(address) !== at(server))
    .map(address => [address, at(address)]);
}

/** The old name keeps the secret too, and so goes on leading to the new one. */
export function followRename(
  settings: Settings,
  server: string,
  from: string,
  to: string,
): void {
  const secret = settings.get(secretSetting(server, from));
  if (secret) settings.set(secretSetting(server, to), secret);
  if (nicknameOf(settings) === from) settings.set(NICKNAME, to);
}

async function read(store: Store, setting: Setting<string>): Promise<string> {
  const stored = new Settings(store);
  stored.load((await store.overview()).settings);
  return stored.get(setting);
}

async function make(store: Store, setting: Setting<string>): Promise<string> {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_LENGTH));
  const secret = bytes.map(byte => byte % 8).join('');
  void store.saveSetting(setting.name, JSON.stringify(secret));
  return read(store, setting);
}

/**
 * This device's secret for a name on a server, made and stored if there is none.
 * It is `undefined` while a new one cannot be stored: to claim a name with that
 * would lock the player out. `settings` only spares a read of the store.
 */
export async function secretFor(
  {store, settings}: {readonly store: Store; readonly settings?: Settings},
  server: string,
  nickname: string,
): Promise<string | undefined> {
  const setting = secretSetting(server, nickname);
  const known = settings?.get(setting);
  if (known) return known;
  // Another program or tab may have made one since the settings were loaded.
  const turn = Promise.resolve(turns.get(store)).then(
    async () => (await read(store, setting)) || make(store, setting),
  );
  turns.set(store, turn);
  const secret = await turn;
  if (secret) settings?.set(setting, secret);
  return secret || undefined;
}

/** The player's name, with its secret on that server. */
export async function loginAt(
  app: {readonly store: Store; readonly settings: Settings},
  server: string,
): Promise<Login> {
  const nickname = nicknameOf(app.settings);
  const secret = nickname ? await secretFor(app, server, nickname) : undefined;
  return {server, nickname, secret};
}
