PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -n 2 --dist loadgroup

.PHONY: demo test quick test-all lint system-packages bench constraints

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt -e '.[build,dev]'
	touch $@

demo: .venv/ready
	$(BIN)/npuenv create mindspore-ascend
	$(BIN)/npuenv render-launch --nodes 2 --env mindspore-ascend
	$(BIN)/npuenv launch launch
	$(BIN)/npuenv doctor mindspore-ascend

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

system-packages:
	sh scripts/system-packages.sh

quick: .venv/ready
	$(PYTEST) -m 'not slow and not heavy'

test: lint system-packages
	$(PYTEST) -m 'not heavy' --durations=15

test-all: lint system-packages
	$(PYTEST)

bench: .venv/ready system-packages
	$(BIN)/python -m benchmarks

constraints: .venv/ready
	sed -n '/^#/p' constraints.txt > constraints.new
	$(BIN)/uv pip compile -q pyproject.toml --extra build --extra dev --universal --python-version 3.10 \
		--no-header --no-annotate >> constraints.new
	mv constraints.new constraints.txt
