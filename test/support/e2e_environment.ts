import type {
  EnvironmentContext,
  JestEnvironmentConfig,
} from '@jest/environment';
import {TestEnvironment} from 'jest-environment-node';

import {type Display, startDisplay} from './display.ts';
import {WINDOW_TESTS} from './needs.js';

const NO_DISPLAY = {DISPLAY: '', WAYLAND_DISPLAY: ''};

/**
 * Gives each test file that opens windows its own display, so none can take
 * another's focus. The others get none, not even the desktop's.
 */
export default class DisplayEnvironment extends TestEnvironment {
  private readonly opensWindows: boolean;
  private display?: Display;

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    this.opensWindows = WINDOW_TESTS.some(path =>
      context.testPath.includes(path),
    );
  }

  override async setup(): Promise<void> {
    await super.setup();
    if (this.opensWindows) this.display = await startDisplay();
    const env = this.display?.env ?? NO_DISPLAY;
    // Tests see a copy of the environment, but `spawn` defaults to the real one.
    Object.assign(process.env, env);
    Object.assign(this.global.process.env, env);
  }

  override async teardown(): Promise<void> {
    this.display?.stop();
    await super.teardown();
  }
}
