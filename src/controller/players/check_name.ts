import type {CardTrouble} from '../../online/scores/port.ts';
import type {App} from '../app.ts';
import {nicknameOf, SERVER} from '../settings/profile.ts';
import {followRename, secretSetting} from './secrets.ts';

/** Says if the name is taken or changed. It makes no secret, so a slip claims nothing. */
export async function checkName(app: App): Promise<CardTrouble | undefined> {
  const {t, settings, notices, scoreServer, defer} = app;
  const server = settings.get(SERVER);
  const nickname = nicknameOf(settings);
  if (!server || !nickname) return undefined;
  const own = (): string => settings.get(secretSetting(server, nickname));
  const secret = own();
  const query = {nickname, secret: secret || undefined};
  const player = await scoreServer.findPlayer(server, query);
  const isTrue = (): boolean =>
    nicknameOf(settings) === nickname && own() === secret;
  // The view is built again once the answer has been acted on.
  defer();
  if (player === 'taken') notices.warn(t('name.taken'), isTrue);
  if (typeof player === 'string') return player;
  if (player.nickname === nickname) return undefined;
  followRename(settings, server, nickname, player.nickname);
  notices.warn(t('name.renamed', {name: player.nickname}));
  return undefined;
}
