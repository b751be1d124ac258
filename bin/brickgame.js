#!/usr/bin/env node
// The brickgame command as npm links it, on any system. better-sqlite3 needs
// Node-API 10, which came with Node 22.14, or it segfaults.
const isOld = Number(process.versions.napi) < 10;
import(isOld ? '../out/setup/old_node.cjs' : '../out/cli/index.js').catch(
  error => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    console.error(
      'brickgame: Nothing is built yet; run npm start in its folder',
    );
    process.exitCode = 1;
  },
);
