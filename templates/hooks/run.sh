# shellcheck shell=sh
# Arguments: an activation script, then the command. Standard output is the command's alone.
_npuenv_activate=$1
shift
# shellcheck disable=SC1090
. "$_npuenv_activate" >&2 </dev/null
exec "$@"
