#!/bin/bash
# Usage: compile.sh PROGRAM, with SHMEM_HOME_PATH, ASCEND_HOME_PATH and NPUENV_CHIP set.
set -eu
here=$(dirname "$0") shmem=$SHMEM_HOME_PATH/shmem cann=$ASCEND_HOME_PATH
objects=$(mktemp -d)
trap 'rm -rf "$objects"' EXIT

flags=(-std=c++17 -O2 -fPIC -I"$shmem/include" -I"$shmem/src/device" -I"$shmem/src" -I"$cann/include")
for folder in "$cann"/{compiler,"$(uname -m)-linux"}/tikcpp{,/tikcfw,/tikcfw/impl,/tikcfw/interface}; do
    [ ! -d "$folder" ] || flags+=(-I"$folder")
done
core=dav-c220-vec npu=dav-2201
[ "$NPUENV_CHIP" != 950 ] || core=dav-c310-vec npu=dav-3510

# Compilers up to CANN 8.5 take kernels as CCE; later ones, as Ascend C.
kernel=("${flags[@]}" -c "$here/kernel.cpp" -o "$objects/kernel.o")
bisheng -xcce --cce-aicore-arch=$core -mllvm -cce-aicore-addr-transform "${kernel[@]}" ||
    bisheng -xasc --npu-arch=$npu "${kernel[@]}"
bisheng -xc++ "${flags[@]}" -c "$here/host.cpp" -o "$objects/host.o"
# The driver's libraries are absent from a machine that only builds.
bisheng --cce-fatobj-link -o "$1" "$objects/host.o" "$objects/kernel.o" -L"$shmem/lib" -L"$cann/lib64" \
    -Wl,--allow-shlib-undefined -lshmem -lascendcl -lruntime -lstdc++ -lm -ldl -lpthread
