# `make dist` builds the Linux archive from this file, and the .deb from that
# (scripts/dist). The other targets download their tools from GitHub; the
# workflow in .github builds them.
appId: games.brickgame.BrickGame
productName: BrickGame
copyright: Copyright © The BrickGame developers
artifactName: brickgame-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: packaging
icon: packaging/share/icons/hicolor/512x512/apps/brickgame.png
publish: null

# The runtime that the tests ran on is the one that ships.
electronDist: node_modules/electron/dist
# Chromium's own few texts. The game's languages are in its bundles.
electronLanguages: [en-US]
afterExtract: packaging/after_extract.js

files:
  - out/{cli,cup,main,play,renderer,starters,web,workers}/**
  - '!node_modules/node-addon-api'
  - '!node_modules/better-sqlite3/{binding.gyp,deps,src}'
  - '!node_modules/better-sqlite3/lib/{darwin,linux,linuxmusl,win32}-*.js'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
asar:
  smartUnpack: false
asarUnpack: ['**/*.node']
# better-sqlite3 comes with Node-API binaries, which Electron loads as they are.
npmRebuild: false
extraResources: [LICENSE]

electronFuses:
  # The terminal game and the server run on the app's own Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: brickreplay
    name: BrickGame replay
    mimeType: application/x-brickgame-replay
    role: Viewer

linux:
  # An AppImage's launcher knows no subcommand, and can turn the sandbox off unasked.
  target: [tar.gz]
  # The name "brickgame" is the launcher's.
  executableName: brickgame-app
  category: Game
  extraFiles:
    - {from: bin/brickgame, to: brickgame}

mac:
  target: [dmg]
  category: public.app-category.arcade-games
  electronLanguages: [en]
  extraResources:
    - {from: bin/brickgame, to: brickgame}
    # These lie beside Electron.app, and so would miss the .dmg.
    - {from: node_modules/electron/dist/LICENSE, to: LICENSE.electron.txt}
    - from: node_modules/electron/dist/LICENSES.chromium.html
      to: LICENSES.chromium.html

win:
  target: [nsis]
