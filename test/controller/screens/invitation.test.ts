import {addressForOthers} from '../../../src/online/address_for_others.ts';
import {SYSTEM_CLOCK} from '../../../src/online/clock.ts';
import {onlineClient} from '../../../src/online/rooms/online_client.ts';
import {qrCodeLines} from '../../../src/terminal/lines/qr_code.ts';
import {serve} from '../../server/serve.ts';
import {eventually} from '../../support/eventually.ts';
import {App} from '../support.ts';

const LAN = 'http://192.168.1.20:8080';

/** In a room of a server on this computer, once its address is known. */
async function inRoom(frontEnd, lookUp = async () => LAN) {
  const {url: server} = await serve();
  const ports = {online: onlineClient(SYSTEM_CLOCK), addressForOthers: lookUp};
  const app = await App.open({server, nickname: 'Ann', ports, frontEnd});
  await app.choose('Online', 'Make a room');
  await eventually(() => expect(app.panel.title).toMatch(/^Room/));
  await app.settle();
  return Object.assign(app, {path: `/play/?room=${app.panel.title.slice(-5)}`});
}

test('every way passes on the link that another computer can open', async () => {
  const copy = jest.fn(async () => 'copied');
  const share = jest.fn(async () => {});
  const app = await inRoom({copy, share});
  const link = LAN + app.path;
  await app.choose('Share', 'Copy link');
  expect([copy.mock.calls, share.mock.calls]).toEqual([[[link]], [[link]]]);
  expect(app.view.notice).toBe('Copied.');

  app.controller.send({type: 'choose', id: 'qrCode'});
  app.controller.send({type: 'choose', id: 'qrCode'});
  await eventually(() => expect(app.labels).toEqual([link]));
  const {qrCode} = app.panel;
  const drawn = (height, ascii) =>
    qrCodeLines(qrCode, {width: 78, height}, {colours: 0, ascii}).map(
      ([{text}]) => text,
    );
  expect(
    drawn(19, false)
      .slice(1, 4)
      .map(line => line.slice(0, 12)),
  ).toEqual(['████████████', '████ ▄▄▄▄▄ █', '████ █   █ █']);
  expect([drawn(18, false), drawn(19, true)]).toEqual([
    [qrCode.excuse],
    [qrCode.excuse],
  ]);
  app.tap('Escape');
  expect(app.panel.title).toMatch(/^Room/);
});

test('a link that nobody else can open says so', async () => {
  const app = await inRoom({share: async () => {}}, addressForOthers);
  await eventually(() =>
    expect(app.labels.join()).toContain('only on this computer'),
  );
  expect(app.labels.join()).not.toMatch(/Share|QR code/);
});

test('no more is claimed of the clipboard than is known', async () => {
  const copy = jest
    .fn()
    .mockResolvedValueOnce('asked')
    .mockRejectedValue(new Error());
  const app = await inRoom({copy});
  expect(app.labels).not.toContain('Share');
  await app.choose('Copy link');
  expect(app.view.notice).toContain('was asked to copy');
  await app.choose('Copy link');
  expect(app.view.notice).toContain('could not be copied');
});
