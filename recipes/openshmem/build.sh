#!/bin/bash
set -eu
if [ ! -x "$PREFIX/bin/oshcc" ] && [ ! -x "$NPUENV_ENVIRONMENT/bin/oshcc" ]; then
    echo "This Open MPI package has no oshcc. Create the environment again with: --with 'openmpi>=5'" >&2
    exit 1
fi
mkdir -p "$PREFIX/bin"
OSHMEM_CC=gcc bash "$RECIPE_DIR/check/compile.sh" "$PREFIX/bin/openshmem-check"
cp -R "$NPUENV_HOOK/." "$PREFIX"
