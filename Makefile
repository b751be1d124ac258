# Every target gets what it needs first. `make help` lists them.

PREFIX ?= $(HOME)/.local
# npm would take these two as its own settings, so they go by other names.
unexport PREFIX DESTDIR
export INSTALL_PREFIX := $(PREFIX)
export INSTALL_DESTDIR := $(DESTDIR)

ifeq ($(shell [ "$$(id -u)" = 0 ] && [ ! -O . ] && echo sudo),sudo)
SHELL := scripts/root_shell
endif

NPM := npm run --silent
# Where `all` has just built, the end-to-end tests need not build again.
JEST := BRICKGAME_BUILT=1 $(NPM) jest -- --coverage
ICONS := packaging/share/icons/hicolor

.PHONY: all setup run test lint gcov_report bench install uninstall dist routes
.PHONY: test_cluster
.PHONY: web browsers windows validate dvi diagrams pictures icons fonts clean help
.NOTPARALLEL:

all: setup ## Build the app, the command and the library into out/
	@scripts/run scripts/build.ts

setup: ## Only fetch npm packages, the Electron runtime and system libraries
	@scripts/setup

run: all ## Open the desktop app; ARGS=term plays in the terminal
	@bin/brickgame $(ARGS)

test: all ## Run every test, and hold the library to its coverage
	@scripts/setup test
	@$(JEST)

test_cluster: all ## Test several servers with Redis, behind examples/nginx.conf
	@scripts/setup cluster
	@BRICKGAME_CLUSTER=1 $(NPM) jest

lint: setup ## Check style, layers and types
	@$(NPM) lint
	@$(NPM) typecheck

validate: setup ## Check the shell scripts, the desktop's files and the workflow
	@scripts/setup validate
	@scripts/validate

gcov_report: all ## Run the tests, count every layer, and write coverage/index.html
	@scripts/setup test
	@$(JEST) --collectCoverageFrom 'src/{games,online,controller,node,server}/**/*.ts'
	@echo 'The coverage report is coverage/index.html'

bench: all ## Measure speed against the targets; ONLY=NAME runs one benchmark
	@scripts/setup display chromium python
	@scripts/dist app >&2
	@scripts/run bench/index.ts $(ONLY)

install: all ## Install under PREFIX (default ~/.local); honours DESTDIR
	@scripts/dist app
	@scripts/install

uninstall: ## Remove what install put there, and keep the player's data
	@scripts/install --remove

web: all ## Write the browser version to dist/web, a folder for any web host
	@scripts/dist folder

dist: all ## Build the archive, .deb, web, npm and source tarballs into dist/
	@scripts/setup dist
	@scripts/dist archive deb web npm source sums

routes: all ## Use BrickGame by each way of installing; ONLY=NAME tries one
	@scripts/setup display dist python
	@scripts/run scripts/routes.ts $(ONLY)

windows: setup ## Build and use BrickGame on Windows' own Node, under Wine
	@scripts/setup windows
	@scripts/run scripts/windows.ts

browsers: all ## Play a game, and check the replays, in Firefox and WebKit
	@scripts/setup display browsers
	@scripts/run scripts/browsers.ts

dvi: setup ## Build the manual, dist/manual.html
	@scripts/run scripts/manual.ts

diagrams: setup ## Redraw docs/images/*_states.svg from the games' tables
	@scripts/run scripts/diagrams.ts

pictures: all ## Retake the manual's pictures; ONLY=NAME retakes one
	@scripts/setup test pictures
	@scripts/run scripts/pictures.ts $(ONLY)

icons: ## Redraw the icon's PNG sizes from its SVG (needs rsvg-convert)
	@for size in 16 24 32 48 64 128 256 512; do \
	  mkdir -p $(ICONS)/$${size}x$$size/apps && \
	  rsvg-convert --width $$size $(ICONS)/scalable/apps/brickgame.svg \
	    --output $(ICONS)/$${size}x$$size/apps/brickgame.png || exit; \
	done

fonts: setup ## Derive the glass's fonts anew (needs fonttools, brotli, skia-pathops)
	@python3 scripts/fonts.py

clean: ## Remove everything built; node_modules stays
	rm -rf out dist coverage

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z_]+:.*## / {printf "  %-12s %s\n", $$1, $$2}' Makefile
