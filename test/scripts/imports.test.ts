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
