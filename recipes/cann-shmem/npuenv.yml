# The facts are from docs/quickstart.md and docs/compilation_build_guide_en.md in the source.
version: 1
description: CANN SHMEM for Ascend NPUs, from its source
source:
  git: https://gitcode.com/cann/shmem.git
  tag: v1.7.0
  holds: scripts/build.sh
  outputs: [build, dist, install, package]
  third_party: 3rdparty
chips: [910b, A3, "950"]
cann: 8.3.RC1
glibc: "2.28"
options:
  rdma:
    choices: ["off", "on", xscale]
    help: RDMA between nodes; on a 950, name the network card's kind
  cxx11_abi:
    choices: ["on", "off"]
    help: the C++11 ABI; it must match your programs'
  mpi:
    choices: ["off", "on"]
    help: the MPI bootstrap plugin
  python:
    choices: ["off", "on"]
    help: the Python extension, for PyTorch
refuse:
  - when: {chip: "950", rdma: "on"}
    because: on a 950, RDMA needs the network card's kind
    fix: "Give: -O rdma=xscale"
  - when: {chip: [910b, A3], rdma: xscale}
    because: only a 950 has a choice of RDMA back end
    fix: "Give: -O rdma=on"
needs:
  - program: bisheng
    fix: It comes with the CANN toolkit, not with nnae or nnrt. Create the environment again with --cann install.
  - program: gcc
    version: ">=7.3"
  - program: g++
    same_version_as: gcc
  - program: cmake
    version: ">=3.19"
    fix: "Create the environment again with: --with cmake"
  - program: make
    fix: "Create the environment again with: --with make"
  - program: python3
    version: ">=3.9"
  - when: {mpi: "on"}
    package: openmpi
    version: ">=4"
  - when: {python: "on"}
    package: python
    version: ">=3.10,<3.13"
  - when: {python: "on"}
    module: pybind11
  - when: {python: "on"}
    module: setuptools
  - when: {python: "on"}
    module: wheel
  - when: {python: "on"}
    module: torch_npu
    fix: The extension imports torch-npu. Build it into a PyTorch environment.
  - when: {offline: "on", chip: "950"}
    folder: 3rdparty/json
    fix: &json Put nlohmann/json 3.11.3 in DIR/json, and give --third-party DIR.
  # The extension holds the 950's back end on every chip.
  - when: {offline: "on", python: "on"}
    folder: 3rdparty/json
    fix: *json
hook:
  set:
    SHMEM_HOME_PATH: $PREFIX/opt/shmem
  default:
    EP_OPENSSL_PATH: $PREFIX/lib
  prepend:
    LD_LIBRARY_PATH: $PREFIX/opt/shmem/shmem/lib
    LIBRARY_PATH: $PREFIX/opt/shmem/shmem/lib
    CPLUS_INCLUDE_PATH: $PREFIX/opt/shmem/shmem/include
    CMAKE_PREFIX_PATH: $PREFIX/opt/shmem/shmem
