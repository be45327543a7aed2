# shellcheck shell=sh
# Takes only our own entries out of a path list, so that the user's later edits survive.
# A third argument says that the list was empty before, rather than unset.
_npuenv_drop() {
    _npuenv_list='' _npuenv_rest=$2:
    eval "_npuenv_list=:\${$1-}:"
    if [ "$1" = PATH ]; then _npuenv_dropped=${_npuenv_dropped:+$_npuenv_dropped:}$2; fi
    while [ -n "$_npuenv_rest" ]; do
        _npuenv_entry=:${_npuenv_rest%%:*}:
        _npuenv_rest=${_npuenv_rest#*:}
        case $_npuenv_list in
        "$_npuenv_entry"*) _npuenv_list=:${_npuenv_list#"$_npuenv_entry"} ;;
        *"$_npuenv_entry"*) _npuenv_list=${_npuenv_list%%"$_npuenv_entry"*}:${_npuenv_list#*"$_npuenv_entry"} ;;
        esac
    done
    case $_npuenv_list in
    ::) ;;
    :) if [ -n "${3-}" ]; then export "$1="; else unset "$1"; fi ;;
    *) _npuenv_list=${_npuenv_list#:} && export "$1=${_npuenv_list%:}" ;;
    esac
}
# Runs the log that the variable named $1 holds, and forgets it.
_npuenv_undo() {
    eval "_npuenv_log=\${$1-}"
    unset "$1"
    eval "${_npuenv_log-}"
}
