import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';

const RELATIVE_IMPORT = /(?:from |import\()'(\.[^']*\.tsx?)'/g;

function importsOf(file) {
  const found = readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT);
  return [...found].map(([, path]) => join(dirname(file), path));
}

test('no file of the source imports itself by way of others, even for types', () => {
  const circles = [];
  const cleared = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push(path.slice(path.indexOf(file)));
    if (path.includes(file) || cleared.has(file)) return;
    for (const other of importsOf(file)) visit(other, [...path, file]);
    cleared.add(file);
  }
  const files = readdirSync('src', {recursive: true}).filter(name =>
    /\.tsx?$/.test(name),
  );
  for (const name of files) visit(join('src', name), []);
  expect([circles, cleared.size]).toEqual([[], files.length]);
});

function reachedFrom(entry) {
  const reached = new Set([entry]);
  for (const file of reached)
    importsOf(file).forEach(each => reached.add(each));
  return [...reached];
}

test('no page, controller or server can start a bot', () => {
  const botsIn = entry =>
    reachedFrom(join('src', entry)).filter(file =>
      /node.bots|live_bot|bot_session|texts.bots/.test(file),
    );
  const entries = [
    'web/play/index.ts',
    'web/scores/index.tsx',
    'renderer/index.tsx',
    'main/ipc.ts',
    'node/start_controller.ts',
    'cli/serve.ts',
  ];
  expect(entries.flatMap(botsIn)).toEqual([]);
  expect(botsIn('main/index.ts')).not.toEqual([]);
});
