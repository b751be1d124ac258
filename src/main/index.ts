/** @fileoverview Loads the main process from compiled code kept between runs. */

import module from 'node:module';

import {builtPath} from '../system/paths.ts';

// The cache serves only files that are loaded after it is on.
module.enableCompileCache();
const app = builtPath('main', 'app.cjs');
module.createRequire(app)(app);
// Node would write it as it exits, which Electron's way of exiting skips.
module.flushCompileCache();
