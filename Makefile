PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile
BIOME := npx --yes @biomejs/biome@2.6.11
CATALOGUE := src/takujo/text/locale/ja/LC_MESSAGES/takujo.po

.PHONY: play site test test-all lint format bench release messages screenshots

play: .venv/.takujo
	@$(BIN)/takujo

site: .venv/.takujo
	$(BIN)/python -m site_builder

# The tests start many Pythons. Where none may write bytecode, each would compile Takujo anew.
test: .venv/.dev
	@$(BIN)/python -m compileall -q src
	$(PYTEST) -m 'not slow'

# Here a browser that is missing fails its tests, those of `test` too.
test-all: export TAKUJO_NEEDS_BROWSER := 1
test-all: test
	$(PYTEST) -m slow

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

format: .venv/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(BIOME) format --write

bench: .venv/.dev
	@for benchmark in benchmarks/[a-z]*.py; do $(BIN)/python $$benchmark || exit 1; done
	@$(BIN)/python examples/learn_robo.py

release: .venv/.dev
	$(BIN)/python .ci/try_release.py

screenshots: .venv/.dev
	$(BIN)/python -m docs.screenshots

# Adds new messages to the Japanese catalogue, and drops those that are gone.
messages: .venv/.dev
	$(BIN)/pybabel --quiet extract -F babel.cfg --no-location --project takujo -o .venv/takujo.pot src
	$(BIN)/pybabel --quiet update --ignore-obsolete --no-fuzzy-matching --no-wrap \
		--ignore-pot-creation-date -l ja -i .venv/takujo.pot -o $(CATALOGUE)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# Installing also compiles the catalogue.
.venv/.takujo: pyproject.toml constraints.txt $(CATALOGUE) | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt $(CATALOGUE) | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.takujo
