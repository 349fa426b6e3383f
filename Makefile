PYTHON ?= python3
VENV ?= .venv
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := $(VENV)/bin

.PHONY: run test lint format spec bench lock baseline check-image check-manifests

run: $(VENV)/.runtime  ## Set up and serve
	@echo "Open http://$(HOST):$(PORT)"
	$(BIN)/arbitre serve --host $(HOST) --port $(PORT)

test: $(VENV)/.dev  ## Set up and run the tests
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=service $(BIN)/lint-imports --no-logo

format: $(VENV)/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

spec: $(VENV)/.dev  ## Rebuild openapi.yaml from service/spec/
	PYTHONPATH=service $(BIN)/python service/spec/build.py

bench: $(VENV)/.dev  ## Needs wrk. BENCH="live files" runs others from benchmarks/, BENCH=all each one
	PYTHONPATH=service $(BIN)/python -m benchmarks $(BENCH)

baseline: $(VENV)/.dev  ## At a release: record, in a new folder, the API that later changes must keep
	PYTHONPATH=service $(BIN)/python -m tests.compatibility.record

check-image:  ## Needs root and buildah. BASE=debootstrap where no image registry can be reached
	scripts/check-image

check-manifests:  ## Needs micromamba, or etcd, kube-apiserver and kubectl
	scripts/check-manifests

lock:  ## Needs uv
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--no-config pyproject.toml --group dev -c requirements.txt -o requirements-dev.txt

$(VENV)/.runtime: pyproject.toml requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --no-deps -r requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.runtime requirements-dev.txt
	$(BIN)/pip install --quiet --no-compile -r requirements-dev.txt
	touch $@
