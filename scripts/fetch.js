/** @fileoverview Gets the npm packages and the Electron runtime, if missing. */

import {getPackages, getRuntime} from './steps.js';

getPackages();
getRuntime();
