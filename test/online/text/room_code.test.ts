import {readInvitation, roomLink} from '../../../src/online/text/room_code.ts';

test.each([
  ['ABCDE', {code: 'ABCDE'}],
  [' ab-cd e ', {code: 'ABCDE'}],
  ['ａｂｃｄｅ', {code: 'ABCDE'}],
  [
    roomLink('https://a.example/b/', 'ABCDE'),
    {code: 'ABCDE', server: 'https://a.example/b'},
  ],
  [
    'host:8080/play?lang=ru&room=abcde#top',
    {code: 'ABCDE', server: 'host:8080'},
  ],
  ['a/play/?room=ABCDE&watch', {code: 'ABCDE', server: 'a', watch: true}],
  ['ABCD', undefined],
  ['АВСДЕ', undefined],
  ['http://host/play/?room=', undefined],
])('%s is read as %j', (typed, invitation) => {
  expect(readInvitation(typed)).toEqual(invitation);
});
