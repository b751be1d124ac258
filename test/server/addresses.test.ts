import {renderUnicodeCompact} from 'uqr';

import {sharedHosts} from '../../src/server/addresses.ts';
import {greeting} from '../../src/server/greeting.ts';

const having = (...addresses: string[]) =>
  addresses.map(address => ({address}) as never);
const laptop = () => ({
  lo: having('127.0.0.1', '::1'),
  docker0: having('172.17.0.1'),
  eth0: having('169.254.3.4'),
  wlan0: having('fe80::1', 'fd00::20', '192.168.1.20'),
});
const PORTS = {httpPort: 8080, gamePort: 8888};

test.each([
  ['127.0.0.1', []],
  ['127.0.1.1', []],
  ['::1', []],
  ['192.168.1.20', ['192.168.1.20']],
  ['0.0.0.0', ['192.168.1.20', '169.254.3.4', '172.17.0.1']],
  ['::', ['192.168.1.20', 'fd00::20', '169.254.3.4', '172.17.0.1']],
])('others reach a listener on %s at %j', (bound, hosts) => {
  expect(sharedHosts(bound, laptop)).toEqual(hosts);
});

test('the greeting has a QR code of the game, where a phone can reach it', () => {
  const code = renderUnicodeCompact(`http://10.0.0.2:${PORTS.httpPort}/play/`, {
    border: 2,
  });
  expect(greeting('::', {hosts: ['10.0.0.2'], ...PORTS}, '')).toContain(code);
  expect(greeting('::', {hosts: [], ...PORTS}, '')).not.toContain('█');
});

test('the greeting names each network, and never the wildcard', () => {
  const hosts = ['192.168.1.20', 'fd00::20'];
  const text = greeting('::', {hosts, ...PORTS}, 'server.db');
  expect(text).toContain('Web page and API:  http://192.168.1.20:8080\n');
  expect(text).toContain('snake-arena -H 192.168.1.20 -P 8888 -u NAME\n');
  expect(text).toContain('use http://[fd00::20]:8080 instead');
});

test('a computer on no network is told so, and not to change --host', () => {
  const text = greeting('0.0.0.0', {hosts: [], ...PORTS}, 'server.db');
  expect(text).toContain('on no network');
  expect(text).not.toContain('0.0.0.0');
});
