# shellcheck shell=sh disable=SC2154
# Sets $_npuenv_atb to the ATB library of an NNAL that lies beside CANN, or to nothing.
_npuenv_atb=${_npuenv_root:+$_npuenv_root/nnal/atb/latest/atb}
[ -d "$_npuenv_atb" ] || _npuenv_atb=
