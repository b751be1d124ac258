import {TestEnvironment} from 'jest-environment-node';

import {type Display, startDisplay} from './display.ts';
import {canMakeDisplay} from './needs.js';

/** Gives each test file its own display, so none can take another's focus. */
export default class DisplayEnvironment extends TestEnvironment {
  private display?: Display;

  override async setup(): Promise<void> {
    await super.setup();
    // The tests that open windows are then left out: see needs.js.
    if (!canMakeDisplay()) return;
    this.display = await startDisplay();
    // Tests see a copy of the environment, but `spawn` defaults to the real one.
    Object.assign(process.env, this.display.env);
    Object.assign(this.global.process.env, this.display.env);
  }

  override async teardown(): Promise<void> {
    this.display?.stop();
    await super.teardown();
  }
}
