/** @fileoverview What esbuild makes of the source: a folder of out/ a target. */

import {readdirSync, readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {basename, join, resolve} from 'node:path';

import {type BuildOptions, type Plugin, transform} from 'esbuild';

const NODE: BuildOptions = {
  platform: 'node',
  target: 'node20',
  // Colyseus does without the last two, which it tries to load.
  external: ['better-sqlite3', 'electron', '@pm2/io', 'msgpackr-extract'],
  alias: {express: './scripts/build/no_express.cjs'},
};

const COMMON_JS: BuildOptions = {
  ...NODE,
  format: 'cjs',
  outExtension: {'.js': '.cjs'},
  define: {'import.meta.dirname': '__dirname'},
};

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE_IN_MODULES =
  "import{createRequire as __createRequire}from'node:module';" +
  'const require=__createRequire(import.meta.url);';

/**
 * esbuild makes a file of each set of modules that the same late parts share,
 * and thirty small files load and compress much worse than one. So every late
 * part is made to import all of `loadedFirst`, which is there by then anyway.
 */
function oneSharedFile(loadedFirst: string): Plugin {
  const shared = JSON.stringify(resolve(loadedFirst));
  return {
    name: 'one-shared-file',
    setup(build) {
      const late = new Set<string>();
      build.onResolve({filter: /^\..*\.ts$/}, ({kind, path, resolveDir}) => {
        if (kind === 'dynamic-import') late.add(resolve(resolveDir, path));
        return undefined;
      });
      build.onLoad({filter: /\.ts$/}, ({path}) => {
        if (!late.has(path)) return undefined;
        const contents = `import ${shared};${readFileSync(path, 'utf8')}`;
        return {contents, loader: 'ts'};
      });
    },
  };
}

/**
 * esbuild splits only ES modules, but Electron takes so much longer to start
 * from those that splitting gains nothing. So each file is converted afterwards.
 */
const TO_COMMON_JS: Plugin = {
  name: 'to-common-js',
  setup(build) {
    build.onEnd(async ({outputFiles = []}) => {
      for (const file of outputFiles) {
        const {code} = await transform(file.text, {
          format: 'cjs',
          minify: true,
          supported: {'dynamic-import': false},
        });
        file.contents = Buffer.from(code);
      }
    });
  },
};

const DESKTOP: BuildOptions = {
  ...COMMON_JS,
  entryPoints: ['src/main/index.ts'],
  format: 'esm',
  // What lies behind an `import()` is read only when it is needed.
  splitting: true,
  plugins: [oneSharedFile('src/node/start_controller.ts'), TO_COMMON_JS],
};

/**
 * openskill needs sixty @stdlib packages only to predict results, which we never
 * ask of it. They do not say that they may be left out when they are unused.
 */
const UNUSED_STDLIB: Plugin = {
  name: 'unused-stdlib',
  setup(build) {
    build.onResolve({filter: /^@stdlib\//}, ({path, importer}) => ({
      path: createRequire(importer).resolve(path),
      sideEffects: false,
    }));
  },
};

const COMMAND: BuildOptions = {
  ...NODE,
  entryPoints: ['src/cli/index.ts'],
  format: 'esm',
  // Ink and Fastify load only for the subcommands that use them.
  splitting: true,
  plugins: [oneSharedFile('src/cli/program.ts'), UNUSED_STDLIB],
  banner: {js: REQUIRE_IN_MODULES},
  define: {
    // Ink reaches for React's developer tools only when DEV is set.
    'process.env.DEV': '"false"',
    // Given this, Yoga loads all of Node's HTTP client to read a data: URL.
    'WebAssembly.instantiateStreaming': 'undefined',
  },
  external: [...NODE.external!, 'react-devtools-core'],
};

const LIBRARY: BuildOptions = {
  entryPoints: {
    index: 'src/games/index.ts',
    snake: 'src/games/snake/index.ts',
    tetris: 'src/games/tetris/index.ts',
  },
  target: 'es2023',
  // Programmers step through it, and minify it with their own code.
  minify: false,
};

function page(folder: string): BuildOptions {
  return {
    entryPoints: [`${folder}/index.tsx`, `${folder}/index.html`],
    loader: {
      '.html': 'copy',
      '.svg': 'file',
      '.png': 'file',
      // Inside the styles, a font is there for the first frame.
      '.woff2': 'dataurl',
    },
    target: 'es2023',
  };
}

const ICONS = 'packaging/share/icons/hicolor';

const PLAY: BuildOptions = {
  entryPoints: [
    'src/web/play/index.ts',
    'src/web/play/index.html',
    'src/web/play/app.webmanifest',
  ],
  // As files, fonts are fetched only for the alphabets in use.
  loader: {'.html': 'copy', '.webmanifest': 'copy', '.woff2': 'file'},
  format: 'esm',
  splitting: true,
  plugins: [oneSharedFile('src/web/play/start_controller.ts')],
  charset: 'utf8',
  // React DOM alone would be a third of all that a phone may have to fetch.
  alias: {react: 'preact/compat', 'react-dom': 'preact/compat'},
  target: ['es2023', 'safari16.4'],
};

/** It is whole, so that the page's own script is not split for its sake. */
export const COACH: BuildOptions = {
  entryPoints: {coach: 'src/web/play/coach_script.ts'},
  entryNames: '[name]-[hash]',
  target: PLAY.target,
};

const PLAY_ICONS: BuildOptions = {
  entryPoints: {
    icon: `${ICONS}/scalable/apps/brickgame.svg`,
    'icon-256': `${ICONS}/256x256/apps/brickgame.png`,
    'icon-512': `${ICONS}/512x512/apps/brickgame.png`,
  },
  loader: {'.svg': 'copy', '.png': 'copy'},
};

/** A page on a disk can load no module, so each of its two scripts is whole. */
const CUP: BuildOptions = {
  ...page('src/web/cup'),
  entryPoints: ['index.html', 'index.tsx', 'watch.html', 'watch.tsx'].map(
    file => `src/web/cup/${file}`,
  ),
  alias: PLAY.alias,
};

const STARTERS: BuildOptions = {
  entryPoints: ['src/cli/starters/*'],
  loader: {'.py': 'copy', '.js': 'copy'},
};

function workers(): BuildOptions['entryPoints'] {
  return readdirSync('src', {recursive: true, encoding: 'utf8'})
    .filter(file => file.endsWith('_worker.ts'))
    .map(file => ({in: join('src', file), out: basename(file, '.ts')}));
}

export const TARGETS: Readonly<Record<string, readonly BuildOptions[]>> = {
  main: [
    {
      entryPoints: {
        icon: `${ICONS}/256x256/apps/brickgame.png`,
      },
      loader: {'.png': 'copy'},
    },
    DESKTOP,
    // A sandboxed page can preload only one whole file.
    {...COMMON_JS, entryPoints: ['src/main/preload.ts']},
  ],
  renderer: [page('src/renderer')],
  web: [page('src/web/scores')],
  play: [PLAY, PLAY_ICONS],
  cup: [CUP],
  starters: [STARTERS],
  cli: [COMMAND],
  workers: [{...COMMON_JS, entryPoints: workers(), plugins: [UNUSED_STDLIB]}],
  setup: [
    {
      ...COMMON_JS,
      entryPoints: ['src/cli/setup/index.ts', 'src/cli/setup/old_node.ts'],
      target: 'node18',
      external: [],
    },
  ],
  lib: [
    {...LIBRARY, format: 'esm', splitting: true},
    {...LIBRARY, format: 'cjs', outExtension: {'.js': '.cjs'}},
  ],
};
