/** @fileoverview Replays and data files, through the system's own dialogs. */

import {extname, join} from 'node:path';

import {app, type BrowserWindow, dialog, type FileFilter} from 'electron';

import type {Controller} from '../controller/controller.ts';
import {writeData} from '../node/data_files.ts';
import {readAnyFile, writeReplay} from '../node/replay_files.ts';
import {REPLAY_EXTENSIONS} from '../online/text/replay_names.ts';

export class ReplayFiles {
  constructor(
    private readonly window: BrowserWindow,
    private readonly controller: Controller,
  ) {}

  async open(path: string): Promise<void> {
    await readAnyFile(path).then(
      bytes => this.controller.send({type: 'openReplay', bytes}),
      (error: Error) => this.controller.notify(error.message),
    );
  }

  async pick(): Promise<void> {
    const anyFile = {
      name: this.controller.t('desktop.anyFile'),
      extensions: ['*'],
    };
    const {canceled, filePaths} = await dialog.showOpenDialog(this.window, {
      title: this.controller.t('desktop.openFile'),
      filters: [this.filter([...REPLAY_EXTENSIONS, '.zip']), anyFile],
      properties: ['openFile'],
    });
    if (!canceled) await this.open(filePaths[0]);
  }

  /** Resolves to where the file went, unless the player declined. */
  async save(name: string, data: string | Blob): Promise<string | undefined> {
    const {canceled, filePath} = await dialog.showSaveDialog(this.window, {
      title: this.controller.t('desktop.saveFile'),
      defaultPath: join(app.getPath('documents'), name),
      filters: [this.filter([extname(name)])],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    if (data instanceof Blob) return writeData(filePath, data);
    await writeReplay(filePath, data);
    return filePath;
  }

  private filter(extensions: readonly string[]): FileFilter {
    return {
      name: this.controller.t('desktop.ownFile'),
      extensions: extensions.map(extension => extension.slice('.'.length)),
    };
  }
}
