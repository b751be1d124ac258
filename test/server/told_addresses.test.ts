import {createInterface} from 'node:readline';
import {json} from 'node:stream/consumers';

import {addressForOthers} from '../../src/online/address_for_others.ts';
import {hostsFor} from '../../src/server/addresses.ts';
import {serve} from './serve.ts';
import {visitorOf} from './visitor.ts';

const SHARED = ['192.168.1.20', '10.8.0.2', '172.17.0.1'];
const OWN = {host: 'localhost:8080', connection: 'keep-alive'};

jest.mock('../../src/server/addresses.ts', () => ({
  ...jest.requireActual('../../src/server/addresses.ts'),
  sharedHosts: () => SHARED,
}));

async function told(url: string, headers: object) {
  const events = await visitorOf(url).open('/api/events', headers);
  for await (const line of createInterface(events).on('error', () => {})) {
    if (line.includes('"hosts"'))
      return JSON.parse(line.slice('data: '.length));
  }
}

test('each who watches is told only the address that they came by', async () => {
  const {url, port} = await serve();
  const ports = {httpPort: Number(new URL(url).port), gamePort: port};
  const cases = [
    [OWN, SHARED],
    [{...OWN, host: '[::1]:8080'}, SHARED],
    [{...OWN, host: '10.8.0.2:8080'}, ['10.8.0.2']],
    [{...OWN, host: '[fd00::20]:8080'}, ['fd00::20']],
    // Another site's name, which its owner has pointed at this computer.
    [{...OWN, host: 'example.org'}, ['example.org']],
    [{...OWN, host: '[['}, []],
    // nginx with no settings, on this computer and on another.
    [{host: '127.0.0.1:8080', connection: 'close'}, []],
    [{host: '192.168.1.20:8080', connection: 'close'}, []],
    [{...OWN, 'x-forwarded-for': '192.0.2.1'}, []],
    [{...OWN, forwarded: 'for=192.0.2.1'}, []],
    [{...OWN, 'x-forwarded-host': 'games.example.org'}, ['games.example.org']],
    [{...OWN, 'x-forwarded-host': 'localhost'}, []],
  ];
  expect(
    await Promise.all(cases.map(([headers]) => told(url, headers))),
  ).toEqual(cases.map(([, hosts]) => ({hosts, ...ports})));
});

test('the game learns the address for a link, and a stranger only their own', async () => {
  const {url} = await serve();
  expect(await addressForOthers(url)).toBe(url.replace('127.0.0.1', SHARED[0]));
  const headers = {...OWN, host: 'example.org'};
  const answer = await visitorOf(url).open('/api/addresses', headers);
  expect(await json(answer)).toMatchObject({hosts: ['example.org']});
});

test.each([
  ['192.168.1.21', []],
  ['::ffff:127.0.0.1', SHARED],
])('one at %s who asks for localhost is told %j', (remoteAddress, hosts) => {
  const request = {headers: OWN, socket: {remoteAddress}};
  expect(hostsFor(request as never, SHARED)).toEqual(hosts);
});
