# shellcheck shell=bash
# Arguments: a set_env.sh to source first or '', then the installer and its flags.
# Standard input is a pipe from npuenv, and this script leads a process group of its own. However npuenv
# ends, the pipe closes and the installer ends too, so it never writes under the next create.
exec 3<&0 </dev/null
(
    read -r _ <&3
    kill -KILL "-$$"
) &
exec 3<&-
if [ -n "$1" ]; then
    # shellcheck disable=SC1090
    . "$1"
fi
shift
# The file may lack its x bit, or lie on a file system mounted noexec.
exec bash "$@"
