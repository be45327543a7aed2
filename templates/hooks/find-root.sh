# shellcheck shell=sh disable=SC2154
# Sets $_npuenv_root to the install path of $_npuenv_cann, where the vendor's other packages lie.
_npuenv_root=${_npuenv_cann%/*}
case $_npuenv_root in */ascend-toolkit | */nnae) _npuenv_root=${_npuenv_root%/*} ;; esac
