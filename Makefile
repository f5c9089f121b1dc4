# Needs Python 3.11+, Node 20+ and make. Every target sets up what it needs.

PYTHON ?= python3
PORT ?= 8000
# Another port than `serve`, whose offline cache would otherwise answer in the preview's place.
PREVIEW_PORT ?= 8001
SITE_URL ?= http://127.0.0.1:$(PORT)/

BIN := .venv/bin
SITE := $(BIN)/python -m scripts.site
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --durations 15 \
	--no-loadscope-reorder
# Downloads wait on the network and mypy uses one core, so these steps can share the time.
TOGETHER := --no-print-directory --jobs 4
KERNEL_SOURCES := $(wildcard potmath/_kernel/*.[ch] potmath/_kernel/*/*.[ch])
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make lock"

# Python's images for containers turn bytecode off, and then every process that a test starts
# compiles all its imports again: seconds each time.
unexport PYTHONDONTWRITEBYTECODE
export PYTHONPYCACHEPREFIX ?= $(CURDIR)/.cache/pycache

.PHONY: serve preview site offline check test bench tables preflop-model player-model lint format lock setup browser

serve: setup ## Build the site and serve it on loopback
	$(SITE) --serve --url "http://127.0.0.1:$(PORT)/"

preview: setup ## Serve the site, and rebuild it whenever a source changes
	$(SITE) --preview --url "http://127.0.0.1:$(PREVIEW_PORT)/"

site: setup ## Build the deployable site into site/, for the address SITE_URL
	$(SITE) --url "$(SITE_URL)"

offline: setup ## Build the copy that needs no server into dist/
	$(SITE) --copy dist/potmath-offline.zip

check: ## Run lint, types and the quick tests, which need no browser or site
	$(MAKE) $(TOGETHER) lint
	$(PYTEST) --ignore tests/browser --ignore tests/build -m "not slow"

test: ## Run lint, types and all tests
	$(MAKE) $(TOGETHER) browser lint
	$(PYTEST)

bench: browser .venv/.bench ## Run the benchmarks beside their peers; ARGS=equity picks sections
	$(BIN)/python -m scripts.bench $(ARGS)

tables: setup ## Recompute the table of preflop matchups
	$(BIN)/python -m scripts.kernel.matchups

preflop-model: setup ## Refit the preflop solver's values of flops; it resumes if stopped
	$(BIN)/python -m scripts.preflop

player-model: setup ## Refit and score how people play; ARGS="low-stakes hands.zip", with --score to fit nothing
	$(BIN)/python -m scripts.players $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome check --error-on-warnings

format: setup
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

lock: setup ## Rewrite the requirements from pyproject.toml; ARGS=--upgrade takes new releases
	$(LOCK) --group dev --output-file requirements.txt $(ARGS)
	$(LOCK) --group bench --output-file scripts/bench/requirements.txt $(ARGS)

browser: .venv/.requirements
	$(BIN)/python -m scripts.site.browsers

setup: .venv/.package .venv/.bytecode node_modules/.installed

.venv/.requirements: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11+ is needed.")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-deps --no-compile --requirement requirements.txt
	touch $@

# Installing the package builds the kernel.
.venv/.package: .venv/.requirements pyproject.toml $(KERNEL_SOURCES) scripts/kernel/compiler.py
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

# These run on Pyodide's Python, which may be newer than the host's.
.venv/.bytecode: scripts/site/requirements.txt | .venv/.requirements
	rm -rf .venv/bytecode-tools
	$(BIN)/python -m pip install --quiet --no-deps --no-compile --ignore-requires-python \
		--only-binary :all: --target .venv/bytecode-tools --requirement $<
	touch $@

.venv/.bench: scripts/bench/requirements.txt | .venv/.requirements
	$(BIN)/python -m pip install --quiet --no-deps --requirement $<
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
