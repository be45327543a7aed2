# shellcheck shell=sh disable=SC2154
# Sets $_npuenv_cann to CANN's home on this node, or to nothing.
_npuenv_cann=
_npuenv_try_homes() {
    for _npuenv_entry in "$@"; do
        case $_npuenv_cann:$_npuenv_entry in :/*) ;; *) continue ;; esac
        if [ -d "$_npuenv_entry/lib64" ] || [ -d "$_npuenv_entry/opp" ]; then _npuenv_cann=$_npuenv_entry; fi
    done
}
_npuenv_try_root() {
    _npuenv_try_homes "$1/cann" "$1/ascend-toolkit/latest" "$1/nnae/latest"
}
_npuenv_try_registry() {
    [ -z "$_npuenv_cann" ] && [ -f "$1" ] && [ -r "$1" ] || return 0
    while IFS='= ' read -r _npuenv_name _npuenv_rest || [ -n "$_npuenv_name" ]; do
        if [ "$_npuenv_name" = Install_Path ]; then _npuenv_try_root "${_npuenv_rest%[[:cntrl:]]}"; fi
    done <"$1"
}
_npuenv_try_homes "$_npuenv_recorded" "${ASCEND_HOME_PATH-}"
_npuenv_try_registry "${HOME-}/Ascend/ascend_cann_install.info"
_npuenv_try_root "${HOME-}/Ascend"
_npuenv_try_registry /etc/Ascend/ascend_cann_install.info
_npuenv_try_root /usr/local/Ascend
# Through a link, an upgrade would change CANN under a running job.
if [ -h "$_npuenv_cann" ]; then _npuenv_cann=$(cd -P "$_npuenv_cann" >/dev/null && pwd -P); fi
unset -f _npuenv_try_homes _npuenv_try_root _npuenv_try_registry
