PYTHON ?= python3
BIN := .venv/bin
# The test tools are installed uncompiled, so each process would compile PyTorch again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow install

demo: install
	$(BIN)/assure demo

test: .venv/.dev
	scripts/system-packages test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

test-slow: .venv/.dev
	$(BIN)/pytest -m slow

install: .venv/.installed
	scripts/system-packages run

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

# Few of the packages' modules are ever imported, so compiling them all is time lost.
.venv/.dev: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	touch .venv/.installed $@
