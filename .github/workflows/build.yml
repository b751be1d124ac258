name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: {node-version: 24, cache: npm}
      - name: Install a virtual desktop, and allow Chromium's sandbox
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb openbox xdotool p7zip-full \
            zsh fish shellcheck appstream desktop-file-utils
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # A package holds its builder's runtime, so each kind of Mac builds one.
        os: [ubuntu-24.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: {node-version: 24, cache: npm}
      - run: scripts/setup && npm run build
      - name: Test the rules and the controller on this system
        run: npm run jest -- test/games test/controller
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install --yes p7zip-full
          make dist
      - if: runner.os != 'Linux'
        run: npx electron-builder
        env: {CSC_IDENTITY_AUTO_DISCOVERY: 'false'}
      - uses: actions/upload-artifact@v4
        with:
          name: brickgame-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            dist/brick*
            dist/SHA256SUMS
