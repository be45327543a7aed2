# shellcheck shell=sh disable=SC2154
# Sets $_npuenv_shmem to the environment's SHMEM, else to the one beside CANN, else to nothing.
_npuenv_shmem=
for _npuenv_entry in "$_npuenv_prefix/opt/shmem" "${_npuenv_root:-/usr/local/Ascend}/shmem/latest"; do
    if [ -f "$_npuenv_entry/shmem/lib/libshmem.so" ]; then _npuenv_shmem=${_npuenv_shmem:-$_npuenv_entry}; fi
done
