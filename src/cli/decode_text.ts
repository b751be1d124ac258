/** Stands in for bytes that are not text in the encoding that was found. */
export const UNDECODABLE = '\uFFFD';

/** What ends a C string or a DOS file, and pads one after a crash. */
const END_MARKS = ['\0', '\x1a'];

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows in a zero on one side of each ASCII character.
  // Stray zeros are few, and padding falls on both sides.
  const zeros = [0, 0];
  bytes.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) <= bytes.length / 8) return 'utf-8';
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  let end = text.length;
  while (END_MARKS.includes(text[end - 1])) end--;
  return text.slice(0, end);
}
