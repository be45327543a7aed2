#!/bin/bash
# Usage: compile.sh PROGRAM
set -eu
oshcc -std=gnu11 -O1 -o "$1" "$(dirname "$0")/check.c"
