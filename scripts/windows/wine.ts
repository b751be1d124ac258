/** @fileoverview Windows' own Node, under Wine. */

import {type ChildProcess, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import * as fs from 'node:fs';
import {join, resolve} from 'node:path';

import {run} from '../routes/shell.ts';

const NODE_VERSION = '22.22.2';
const NODE_FOLDER = resolve(`node_modules/.cache/windows-node-${NODE_VERSION}`);

/** Wine shows the whole file system as drive Z. */
export function onWindows(path: string): string {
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
  private readonly env: NodeJS.ProcessEnv;
  private calls = 0;

  constructor(private readonly folder: string) {
    fetchNode();
    const npm = (setting: string): string =>
      run(['npm', 'config', 'get', setting]).trim();
    const {NODE_EXTRA_CA_CERTS, PATH, HOME} = process.env;
    this.env = {
      PATH,
      HOME,
      LANG: 'C.UTF-8',
      WINEPREFIX: join(folder, 'wine'),
      WINEPATH: onWindows(NODE_FOLDER),
      WINEDEBUG: '-all',
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
      ELECTRON_SKIP_BINARY_DOWNLOAD: '1',
      NODE_EXTRA_CA_CERTS: NODE_EXTRA_CA_CERTS && onWindows(NODE_EXTRA_CA_CERTS),
      npm_config_registry: npm('registry'),
      npm_config_prefer_offline: 'true',
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
    };
  }

  get driveC(): string {
    return join(this.env.WINEPREFIX!, 'drive_c');
  }

  async boot(): Promise<void> {
    await this.run('winecfg -v win10', this.folder);
    this.addRandomBytes();
  }

  /** Starts a line of cmd.exe. Under Wine, Node cannot write to a Unix pipe. */
  start(line: string, cwd: string): Started {
    const name = join(this.folder, `call-${++this.calls}`);
    fs.writeFileSync(`${name}.cmd`, `@${line}\r\n`);
    const log = fs.openSync(`${name}.log`, 'w');
    const started = spawn('wine', ['cmd', '/c', onWindows(`${name}.cmd`)], {
      cwd,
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
  async run(line: string, cwd: string, wanted = 0): Promise<string> {
    const {process, output} = this.start(line, cwd);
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
