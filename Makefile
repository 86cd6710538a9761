PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
NPM := npm install --no-package-lock --no-audit --no-fund --silent

.PHONY: demo test test-all test-hosts test-claude-code lint generate bench bench-quality bundle

# A stamp for each set of packages, so that `make demo` does not wait for the development tools.
$(VENV)/.product: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.product
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

%/node_modules: %/package.json
	cd $* && $(NPM) && touch node_modules

demo: $(VENV)/.product
	$(BIN)/attune demo $(if $(FROM),--from $(FROM))

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto

# Also needs Chromium and Node 22.
test-all: test tests/node/node_modules
	tests/node/node_modules/.bin/biome ci --error-on-warnings
	$(BIN)/pytest -q -n auto -m 'browser or node or packaging or model'

test-hosts: $(VENV)/.dev tests/node/claude/node_modules tests/node/hosts/node_modules
	$(BIN)/pytest -v -m hosts

# One client alone, which is small enough for CI.
test-claude-code: $(VENV)/.dev tests/node/claude/node_modules
	$(BIN)/pytest -q -m hosts -k claude

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generate: $(VENV)/.dev
	$(BIN)/python -m tests.generated

bench: $(VENV)/.dev tests/node/bench/node_modules
	$(BIN)/python -m tests.bench.peers $(PEERS)
	$(BIN)/python -m tests.bench.commands
	$(BIN)/python -m tests.bench.screens
	$(BIN)/python -m tests.bench.peers --model --sizes 1000:100000 10000:100000
	$(BIN)/python -m tests.bench.commands --model --sizes 40:1000 1000:100000

bench-quality: $(VENV)/.dev tests/node/bench/node_modules
	for name in delivery catching year edits scan bandit; do $(BIN)/python -m tests.bench.$$name || exit; done
	$(BIN)/python -m tests.bench.catching --checks
	test -z "$(DATA)" || for name in arming linters retrieval writers swaps voices importing; do \
		$(BIN)/python -m tests.bench.$$name $(DATA) || exit; done
	test -z "$(DATA)" || $(BIN)/python -m tests.bench.word_for_word $(DATA)/rule_files.jsonl

bundle: tests/node/node_modules
	rm -rf dist/bundle && mkdir -p dist/bundle
	git archive HEAD attune_mcp pyproject.toml README.md LICENSE | tar -x -C dist/bundle
	cp manifests/mcpb/manifest.json dist/bundle
	tests/node/node_modules/.bin/mcpb pack dist/bundle dist/attune.mcpb
