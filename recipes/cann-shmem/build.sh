#!/bin/bash
set -eu
home=$PREFIX/opt/shmem

fail() {
    echo "$*" >&2
    exit 1
}

compile() {
    local flags=()
    [ "$NPUENV_CHIP" != 950 ] || flags+=(-soc_type Ascend950)
    [ "$NPUENV_OPTION_RDMA" = off ] || flags+=(-enable_rdma)
    [ "$NPUENV_OPTION_RDMA" != xscale ] || flags+=(-rdma_backend XSCALE)
    [ "$NPUENV_OPTION_CXX11_ABI" = on ] || flags+=(-use_cxx11_abi0)
    [ "$NPUENV_OPTION_PYTHON" = off ] || flags+=(-python_extension)
    # There is no flag for MPI: CMake builds the plugin when it finds one.
    [ "$NPUENV_OPTION_MPI" = off ] || export MPI_HOME=$NPUENV_ENVIRONMENT OMPI_CC=gcc OMPI_CXX=g++
    # The linker would write the temporary prefix into every library.
    unset LD_RUN_PATH
    CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$CPU_COUNT} \
        bash scripts/build.sh ${flags[@]+"${flags[@]}"}
}

install_library() {
    local built=install/shmem part
    # The vendor's pages name both layouts.
    [ -d "$built/lib" ] || built=install
    for part in libshmem.so aclshmem_bootstrap_config_store.so; do
        [ -f "$built/lib/$part" ] || fail "scripts/build.sh ended without making $built/lib/$part"
    done
    mkdir -p "$home/shmem"
    # The device headers include files under src.
    for part in bin include lib src; do
        [ ! -d "$built/$part" ] || cp -R "$built/$part" "$home/shmem/"
    done
    [ -f "$home/shmem/include/shmem.h" ] || cp -R include "$home/shmem/"
    if [ "$NPUENV_OPTION_MPI" = off ]; then
        rm -f "$home/shmem/lib/aclshmem_bootstrap_mpi.so"
    elif [ ! -f "$home/shmem/lib/aclshmem_bootstrap_mpi.so" ]; then
        fail "CMake did not find the environment's Open MPI, so the MPI plugin was not built"
    fi
    printf '%s\n' format=1 "version=$PKG_VERSION" "build=$NPUENV_BUILD_ID" "chip=$NPUENV_CHIP" \
        "cann=$NPUENV_CANN_VERSION" "mpi=$NPUENV_OPTION_MPI" >"$home/npuenv-build.info"
    [ ! -f LICENSE ] || cp LICENSE "$home/"
}

install_extension() {
    local script text
    "$NPUENV_UV" pip install --no-config --no-cache --offline --no-deps --link-mode copy \
        --python "$NPUENV_ENVIRONMENT/bin/python" --prefix "$PREFIX" dist/*.whl
    rm -f "$PREFIX/.lock"
    # Scripts must name the Python of whichever prefix the package goes to.
    for script in "$PREFIX"/bin/*; do
        [ -f "$script" ] || continue
        text=$(<"$script")
        printf '%s\n' "${text//"$NPUENV_ENVIRONMENT"/"$PREFIX"}" >"$script"
    done
}

install_check() {
    mkdir -p "$PREFIX/bin"
    # The library is of use without it, and `npuenv shmem check` shows the compiler's complaint.
    SHMEM_HOME_PATH=$home bash "$RECIPE_DIR/check/compile.sh" "$PREFIX/bin/cann-shmem-check" ||
        echo "The self-check did not compile, and is left out."
}

compile
install_library
[ "$NPUENV_OPTION_PYTHON" = off ] || install_extension
install_check
cp -R "$NPUENV_HOOK/." "$PREFIX"
