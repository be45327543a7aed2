# shellcheck shell=sh disable=SC2154  # probe.sh sets prefix
# Which SHMEM the environment has, and whether the loader finds all of it.
if [ -n "$prefix" ]; then
    say_existing extra.shmem.packages "$prefix"/conda-meta/cann-shmem-[0-9]*.json \
        "$prefix"/conda-meta/openshmem-[0-9]*.json "$prefix"/lib/python3.*/site-packages/cann_shmem-*.dist-info
    for record in "$prefix"/conda-meta/openshmem-[0-9]*.json; do
        [ -e "$record" ] || continue
        say_existing extra.shmem.open "$prefix/bin/oshcc" "$prefix/bin/oshrun" "$prefix/lib/liboshmem.so"
    done
fi
home=${SHMEM_HOME_PATH-}
[ -n "$home" ] || exit 0
say extra.shmem.home "$home"
say_file extra.shmem.version "$home/npuenv-build.info" || say_file extra.shmem.version "$home/version.info"
say_existing extra.shmem.files "$home"/shmem/lib/*.so
[ -z "${EP_OPENSSL_PATH-}" ] || say extra.shmem.openssl "$EP_OPENSSL_PATH"
say_existing extra.shmem.openssl-files "${EP_OPENSSL_PATH-}/libssl.so" "${EP_OPENSSL_PATH-}/libcrypto.so"
set -f
IFS=:
for folder in ${LD_LIBRARY_PATH-}; do say_existing extra.shmem.copies "$folder/libshmem.so"; done
unset IFS
set +f
if has ldd; then ask extra.shmem.ldd ldd "$home"/shmem/lib/*.so; fi
