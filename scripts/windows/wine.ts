/** @fileoverview Windows' own Node, under Wine. */

import {
  type ChildProcess,
  execFileSync,
  spawn,
  spawnSync,
} from 'node:child_process';
import {once} from 'node:events';
import * as fs from 'node:fs';
import {join, resolve} from 'node:path';

import {run} from '../routes/shell.ts';

const NODE_VERSION = '22.22.2';
const NODE_FOLDER = resolve(`node_modules/.cache/windows-node-${NODE_VERSION}`);
const MANIFESTS = ['package.json', 'package-lock.json'];
const USER = 'player';
/** On drive C. */
export const DATA_FOLDER = `users/${USER}/AppData/Roaming/BrickGame`;

/** Wine shows the whole file system as drive Z. */
function onWindows(path: string): string {
  return `Z:${resolve(path).replaceAll('/', '\\')}`;
}

function fetchNode(): void {
  if (fs.existsSync(join(NODE_FOLDER, 'node.exe'))) return;
  const conda = ['--platform', 'win-64', '--channel', 'conda-forge'];
  const search = ['search', ...conda, `nodejs=${NODE_VERSION}`, '--json'];
  const [{url}] = JSON.parse(run(['micromamba', ...search])).result.pkgs;
  run(['micromamba', 'create', '--yes', ...conda, '-p', NODE_FOLDER, url]);
}

export interface Started {
  readonly process: ChildProcess;
  /** All that it has written so far, to either stream. */
  output(): string;
}

/** A new Windows, which has Node on its PATH and nothing else of ours. */
export class Wine {
  readonly driveC: string;
  /** The folder that every line runs in. */
  readonly checkout: string;
  /** Where `npm install --global` puts commands. */
  readonly npmPrefix: string;
  private readonly env: NodeJS.ProcessEnv;
  private calls = 0;

  constructor(private readonly folder: string) {
    fetchNode();
    this.driveC = join(folder, 'wine', 'drive_c');
    this.checkout = join(this.driveC, 'my games');
    this.npmPrefix = join(this.driveC, 'npm');
    const npm = (setting: string): string =>
      run(['npm', 'config', 'get', setting]).trim();
    this.env = {
      PATH: process.env.PATH,
      HOME: folder,
      USER,
      LANG: 'C.UTF-8',
      WINEPREFIX: join(folder, 'wine'),
      WINEPATH: [NODE_FOLDER, this.npmPrefix].map(onWindows).join(';'),
      WINEDEBUG: '-all',
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
      ELECTRON_SKIP_BINARY_DOWNLOAD: '1',
      npm_config_prefix: onWindows(this.npmPrefix),
      npm_config_registry: npm('registry'),
      npm_config_cache: onWindows(npm('cache')),
      npm_config_offline: 'true',
      npm_config_audit: 'false',
    };
  }

  boot(): void {
    const options = {env: this.env, stdio: 'ignore'} as const;
    execFileSync('wine', ['winecfg', '-v', 'win10'], options);
    fs.mkdirSync(this.checkout);
    this.addRandomBytes();
  }

  /**
   * Windows' npm works offline, from a cache that this fills by the same call
   * of the same npm. So it needs none of this machine's network settings.
   */
  cachePackages(...call: string[]): void {
    const cwd = fs.mkdtempSync(join(this.folder, 'packages-'));
    if (call[0] !== 'ci') fs.writeFileSync(join(cwd, 'package.json'), '{}');
    else for (const file of MANIFESTS) fs.cpSync(file, join(cwd, file));
    const npm = join(NODE_FOLDER, 'node_modules/npm/bin/npm-cli.js');
    const flags = ['--os=win32', '--cpu=x64', '--ignore-scripts', '--no-audit'];
    run(['node', npm, ...call, ...flags, '--prefer-offline'], {cwd});
  }

  /** Starts a line of cmd.exe. Under Wine, Node cannot write to a Unix pipe. */
  start(line: string): Started {
    const name = join(this.folder, `call-${++this.calls}`);
    fs.writeFileSync(`${name}.cmd`, `@${line}\r\n`);
    const log = fs.openSync(`${name}.log`, 'w');
    const started = spawn('wine', ['cmd', '/c', onWindows(`${name}.cmd`)], {
      cwd: this.checkout,
      env: this.env,
      stdio: ['ignore', log, log],
    });
    fs.closeSync(log);
    return {
      process: started,
      output: () => fs.readFileSync(`${name}.log`, 'utf8'),
    };
  }

  /** Gives the line's output, or throws that if the exit code is another. */
  async run(line: string, wanted = 0): Promise<string> {
    const {process, output} = this.start(line);
    const [code] = await once(process, 'exit');
    if (code === wanted) return output();
    throw new Error(`"${line}" exited with ${code}:\n${output()}`);
  }

  /** Ends this Windows' programs at once, as a power cut would. */
  shutDown(): void {
    for (const flag of ['--kill', '--wait']) {
      spawnSync('wineserver', [flag], {env: this.env});
    }
  }

  /**
   * esbuild, like any Go program, needs a DLL that Windows 10 has and Wine 8
   * lacks. This one passes its single function on to an older twin.
   */
  private addRandomBytes(): void {
    const dll = join(this.driveC, 'windows/system32/bcryptprimitives.dll');
    if (fs.existsSync(dll)) return;
    const exports = join(this.folder, 'bcryptprimitives.def');
    fs.writeFileSync(
      exports,
      'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n',
    );
    run(['ld', '-m', 'i386pep', '--shared', '--entry=0', exports, '-o', dll]);
  }
}
