/** @fileoverview Lines of JSON in a zip; docs/engineering/formats.md has the layout. */

import {strFromU8, strToU8, unzipSync, Zip, ZipDeflate} from 'fflate';
import * as v from 'valibot';

import {checksum} from '../../games/core/checksum.ts';
import {FORMAT, isZip, MAX_REPLAY_BYTES} from '../../games/core/replay_text.ts';
import {inAscii} from '../../games/core/replay_writer.ts';
import {MAX_FILE_BYTES} from '../commands.ts';
import type texts from '../texts/en/data.json';

const HEADER = {format: 'brickgame-data', version: 1};
const MANIFEST_NAME = 'brickgame.json';
const MANIFEST = v.object({games: v.number(), parts: v.array(v.string())});
/** In bytes. Each part is packed or unpacked alone, so no step takes long. */
const PART = 2 ** 18;
const MOST = {parts: 1024, games: 100_000, entries: 10_000};

/** Names a text under `fault` in data.json. */
type Fault = keyof typeof texts.fault;

export class DataFault extends Error {
  constructor(override readonly message: Fault) {
    super(message);
  }
}

function partName(index: number): string {
  return `data-${index + 1}.jsonl`;
}

function checkSize({games = 0, parts = 0, bytes = 0}): void {
  if (games > MOST.games || parts > MOST.parts || bytes > MAX_FILE_BYTES) {
    throw new DataFault('tooLarge');
  }
}

/** The first value is the settings, and each of the others is a game. */
export async function pack(values: AsyncIterable<unknown>): Promise<Blob> {
  const chunks: Array<Uint8Array<ArrayBuffer>> = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  /** The checksum of each. */
  const parts: string[] = [];
  const addFile = (name: string, text: string): void => {
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(strToU8(text), true);
  };
  const addPart = (text: string): void => {
    addFile(partName(parts.length), text);
    parts.push(checksum(text));
  };
  let unpacked = '';
  let lines = 0;
  for await (const value of values) {
    const line = inAscii(JSON.stringify(value));
    if (line.length > MAX_REPLAY_BYTES) throw new DataFault('tooLarge');
    unpacked += `${line}\n`;
    lines++;
    while (unpacked.length > PART) {
      addPart(unpacked.slice(0, PART));
      unpacked = unpacked.slice(PART);
    }
    checkSize({games: lines - 1, parts: parts.length + 1});
  }
  addPart(unpacked);
  addFile(MANIFEST_NAME, JSON.stringify({...HEADER, games: lines - 1, parts}));
  zip.end();
  const file = new Blob(chunks, {type: 'application/zip'});
  checkSize({bytes: file.size});
  return file;
}

/** The entry of that name, in whatever folder. No other is unpacked. */
function entry(bytes: Uint8Array, wanted: string): string {
  let seen = 0;
  let found = 0;
  const files = unzipSync(bytes, {
    filter({name, size, originalSize}) {
      if (++seen > MOST.entries) throw new DataFault('foreign');
      if (name.split(/[/\\]/).at(-1) !== wanted) return false;
      if (++found > 1) throw new DataFault('several');
      if (Math.max(size, originalSize) > PART) throw new DataFault('tooLarge');
      return true;
    },
  });
  return strFromU8(Object.values(files)[0] ?? new Uint8Array());
}

/** What a file is, if it is no whole zip. */
function kindOf(bytes: Uint8Array): Fault | undefined {
  const start = strFromU8(bytes.subarray(0, 100), true).replaceAll('\0', '');
  if (bytes.length === 0) return 'empty';
  if (start.startsWith('SQLite format')) return 'database';
  if (/^{"(format":"brickgame-data|settings")/.test(start)) return 'part';
  if (!isZip(bytes)) return start.includes(FORMAT) ? 'replay' : 'foreign';
  if (bytes.length > MAX_FILE_BYTES) return 'tooLarge';
  // A zip ends with this mark, 18 bytes, and a comment of up to 64 KiB.
  const end = strFromU8(bytes.subarray(-65_557, -18), true);
  return end.includes('PK\x05\x06') ? undefined : 'truncated';
}

export function manifestOf(bytes: Uint8Array): v.InferOutput<typeof MANIFEST> {
  const kind = kindOf(bytes);
  if (kind) throw new DataFault(kind);
  const json = JSON.parse(entry(bytes, MANIFEST_NAME) || '{}');
  if (json.format !== HEADER.format) throw new DataFault('foreign');
  if (json.version > HEADER.version) throw new DataFault('newer');
  checkSize({games: json.games, parts: json.parts.length});
  return v.parse(MANIFEST, json);
}

/** The values that were packed. Any error but a `DataFault` means damage. */
export function* unpack(bytes: Uint8Array): Generator<unknown> {
  const {games, parts} = manifestOf(bytes);
  /** The start of a line that goes on in the next part. */
  let rest = '';
  let left = games + 1;
  for (const [index, sum] of parts.entries()) {
    const text = entry(bytes, partName(index));
    const lines = text.split('\n');
    left -= lines.length - 1;
    if (checksum(text) !== sum || left < 0) throw new DataFault('damaged');
    lines[0] = rest + lines[0];
    if (lines[0].length > MAX_REPLAY_BYTES) throw new DataFault('tooLarge');
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
  if (left > 0 || rest !== '') throw new DataFault('damaged');
}
