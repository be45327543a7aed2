#!/bin/bash
# Usage: run.sh PROGRAM PES. PE N runs on device N.
set -u
for ((pe = 0; pe < $2; pe++)); do
    SHMEM_PE=$pe SHMEM_N_PES=$2 SHMEM_DEVICE_ID=$pe "$1" &
done
for ((pe = 0; pe < $2; pe++)); do
    wait -n && continue
    # The others would wait two minutes for a PE that has failed. They get a second to report.
    sleep 1
    # shellcheck disable=SC2046  # a list of process ids
    kill $(jobs -pr) 2>/dev/null
    exit 1
done
