# `make site` and `make test` set up whatever they need first.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: site serve test lint benchmark setup

site: $(READY)
	$(BIN)/pca-explainer build

serve: $(READY)
	$(BIN)/pca-explainer serve

test: $(READY)
	sh scripts/system-packages.sh test
	$(BIN)/pytest -n auto --dist loadfile

lint: $(READY) node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint docs pca_explainer

benchmark: $(READY)
	$(BIN)/python -m benchmarks

setup: $(READY)

$(READY): pyproject.toml constraints.txt
	PYTHON=$(PYTHON) sh scripts/system-packages.sh build
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev,voice]"
	touch $@

node_modules/.ready: package.json
	sh scripts/system-packages.sh lint
	npm install --no-package-lock --no-audit --no-fund
	touch $@
