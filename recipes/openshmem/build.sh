#!/bin/bash
set -eu
mkdir -p "$PREFIX/bin"
OSHMEM_CC=gcc bash "$RECIPE_DIR/check/compile.sh" "$PREFIX/bin/openshmem-check"
cp -R "$NPUENV_HOOK/." "$PREFIX"
