PREFIX ?= /usr/local
# Added to the debug build, as in: make test SWIFT_FLAGS='-Xswiftc -warnings-as-errors'
SWIFT_FLAGS ?=
# Another distribution's fonts give other pixels, which only CI holds against a change.
FOREIGN := $(if $(CI),,--foreign skip)

# Every release build uses the same flags, since changing them rebuilds everything.
# With the Swift runtime linked in, the command needs no toolchain to run.
RELEASE_FLAGS := -c release --product layoutshot $(if $(filter Linux,$(shell uname -s)),--static-swift-stdlib)
COMMAND := .build/release/layoutshot
DEMO_SCENE := Fixtures/music.yaml
SWIFT_SOURCES := Package.swift Plugins Sources Tests

.PHONY: help demo build test lint format install uninstall dist wheel bench fuzz sanitize clean
# SwiftPM holds a lock on .build, and apt holds one too.
.NOTPARALLEL:

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "make %-10s %s\n", $$1, $$2 }'

demo: build ## Install what is missing, build, and draw a scene
	$(COMMAND) render $(DEMO_SCENE) --bezel --quiet -o out/demo.png
	@echo "The picture of $(DEMO_SCENE) is at $(CURDIR)/out/demo.png"

build: ## Build .build/release/layoutshot
	@.make/install-packages build
	swift build $(RELEASE_FLAGS)

test: ## Install what is missing, build, and run the tests and the snapshots
	@.make/install-packages build test
	swift test $(SWIFT_FLAGS)
	.build/debug/layoutshot test Fixtures --record never $(FOREIGN)

lint: ## Check the style of the Swift code
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format: ## Put the Swift code into that style
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

install: build ## Install the command and its completions under PREFIX
	.make/stage $(COMMAND) "$(DESTDIR)$(INSTALL_PREFIX)"

uninstall: ## Remove them
	.make/stage --remove "$(DESTDIR)$(INSTALL_PREFIX)"

dist: build ## Pack the command into an archive under dist/
	.make/dist $(COMMAND) dist

wheel: build ## Pack it with its libraries and fonts into dist/, for pip or pipx
	@.make/install-packages wheel
	.make/wheel $(COMMAND) dist

bench: build ## Run the benchmarks and print a table
	Tests/Benchmarks/run $(COMMAND)
	Tests/Benchmarks/uikit $(COMMAND)

fuzz: ## Run libFuzzer on the parsers
	@.make/install-packages build
	Tests/Fuzzing/run

sanitize: ## Render and check snapshots under the thread and address sanitizers
	@.make/install-packages build
	Tests/Sanitizing/run

clean: ## Remove what the other targets made
	rm -rf .build dist out/demo.png

# Some shells pass PREFIX=~/.local on with its tilde.
INSTALL_PREFIX = $(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(HOME)$(patsubst ~%,%,$(PREFIX)),$(PREFIX))
