#!/bin/bash
# Usage: run.sh PROGRAM PES
set -eu
exec oshrun -n "$2" "$1"
