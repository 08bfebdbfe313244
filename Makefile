# Each target installs what it needs into .venv, with only Python 3.11+ and make.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
LINKS := ghinho/graph ghinho/nodes ghinho/stores
SHOP := --db sample.db --flow ghinho/sample/storefront.yaml

.PHONY: demo serve test test-llm lint eval bench soak train train-answers notebooks reference

demo: $(VENV)/base
	$(BIN)/ghinho demo

# The sample shop's web chat and console. SERVE takes options, such as --port 8001.
serve: $(VENV)/server
	$(BIN)/ghinho ingest $(SHOP) ghinho/sample/policies
	$(BIN)/ghinho serve $(SHOP) --channels ghinho/sample/channels.yaml $(SERVE)

test: $(VENV)/dev
	$(BIN)/pytest -n 2

test-llm: $(VENV)/dev
	$(BIN)/pip install --quiet gguf
	$(BIN)/pytest -m llm -s tests/llm

lint: $(VENV)/dev | $(LINKS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

eval: $(VENV)/base
	$(BIN)/python -m evals $(if $(DATA),--data "$(DATA)") $(if $(MISSES),--misses) $(if $(RECORD),--record) $(ONLY)

bench: $(VENV)/dev
	$(BIN)/python -m benchmarks $(if $(DATA),--data "$(DATA)") $(if $(POSTGRES),--postgres "$(POSTGRES)") $(ONLY)

# Needs Postgres's programs, and starts a cluster of its own. SOAK takes options, such as --kills 20.
soak: $(VENV)/dev
	$(BIN)/python -m benchmarks.soak $(SOAK)

train: $(VENV)/dev
	$(BIN)/python -m training $(ONLY)

train-answers: $(VENV)/dev
	$(BIN)/python -m training.answers

notebooks: $(VENV)/dev
	$(BIN)/python notebooks/refresh.py

# Rewrites docs/cli.md and the snapshots of the public surface. What a release has shipped may only be added to.
reference: $(VENV)/dev
	$(BIN)/python tests/release/surface.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "ghinho needs Python 3.11 or later")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/base: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/server: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[server]'
	touch $@ $(VENV)/base

$(VENV)/dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/base $(VENV)/server

# The static tools follow these links; builds do not need them.
$(LINKS):
	ln -s ../$(notdir $@) $@
