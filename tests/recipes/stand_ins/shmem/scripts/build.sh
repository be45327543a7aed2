#!/bin/bash
# Takes the options, and leaves the files, that CANN SHMEM's build guide describes.
set -eu
cd "$(dirname "$0")/.."
: "${ASCEND_HOME_PATH:?source set_env.sh of CANN first}"
given=$* soc='' rdma='' backend='' abi=1 extension=''
while [ $# -gt 0 ]; do
    case $1 in
    -soc_type) soc=$2 && shift ;;
    -rdma_backend) backend=$2 && shift ;;
    -enable_rdma) rdma=1 ;;
    -use_cxx11_abi0 | -use_cxx11_abi1) abi=${1#*abi} ;;
    -python_extension) extension=1 ;;
    *) echo "Error: Unknown option $1." && exit 1 ;;
    esac
    shift
done
if [ "$backend" != "${rdma:+${soc:+XSCALE}}" ]; then
    echo "Error: -rdma_backend goes with -enable_rdma on Ascend950, and nowhere else." && exit 1
fi
if [ -n "$soc$extension" ] && [ ! -d 3rdparty/json ]; then
    echo "Error: the real script would clone nlohmann/json here." && exit 1
fi
[ ! -e build/CMakeCache.txt ] || { echo "CMake Error: build/ was made in another folder." && exit 1; }

lib=install/shmem/lib
mkdir -p $lib
cp -R include install/shmem/
echo "$given" >install/shmem/include/options.txt
echo "export SHMEM_HOME_PATH=$PWD/install" >install/set_env.sh
shared=(bisheng -shared -fPIC -Iinclude -D_GLIBCXX_USE_CXX11_ABI="$abi")
"${shared[@]}" -xc++ /dev/null -o $lib/libshmem_utils.so
"${shared[@]}" src/shmem.cpp -L$lib -Wl,--no-as-needed -lshmem_utils -ldl -o $lib/libshmem.so
"${shared[@]}" src/store.cpp -ldl -o $lib/aclshmem_bootstrap_config_store.so
if command -v mpicxx >/dev/null; then
    cp $lib/libshmem_utils.so $lib/aclshmem_bootstrap_mpi.so
fi
[ -z "$extension" ] || python3 scripts/make_wheel.py
