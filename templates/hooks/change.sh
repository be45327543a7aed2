# shellcheck shell=sh
# Each change puts the code that reverses it at the front of $_npuenv_log.
_npuenv_log=
_npuenv_quote() {
    _npuenv_rest=$1 _npuenv_quoted=
    while case $_npuenv_rest in *\'*) ;; *) false ;; esac do
        _npuenv_quoted=$_npuenv_quoted${_npuenv_rest%%\'*}"'\\''"
        _npuenv_rest=${_npuenv_rest#*\'}
    done
    _npuenv_quoted="'$_npuenv_quoted$_npuenv_rest'"
}
_npuenv_set() {
    if eval "[ -n \"\${$1+set}\" ]"; then
        eval "_npuenv_quote \"\$$1\""
        _npuenv_log="export $1=$_npuenv_quoted; $_npuenv_log"
    else
        _npuenv_log="unset $1; $_npuenv_log"
    fi
    export "$1=$2"
}
_npuenv_default() {
    eval "[ -n \"\${$1-}\" ]" || _npuenv_set "$1" "$2"
}
_npuenv_prepend() {
    _npuenv_name=$1 _npuenv_new=
    shift
    for _npuenv_entry in "$@"; do
        case $_npuenv_entry in *:*) continue ;; esac
        if [ -d "$_npuenv_entry" ]; then _npuenv_new=${_npuenv_new:+$_npuenv_new:}$_npuenv_entry; fi
    done
    [ -n "$_npuenv_new" ] || return 0
    _npuenv_list='' _npuenv_was=''
    eval "_npuenv_list=\${$_npuenv_name-} _npuenv_was=\${$_npuenv_name+ empty}"
    [ -z "$_npuenv_list" ] || _npuenv_was=
    _npuenv_quote "$_npuenv_new"
    _npuenv_log="_npuenv_drop $_npuenv_name $_npuenv_quoted$_npuenv_was; $_npuenv_log"
    export "$_npuenv_name=$_npuenv_new${_npuenv_list:+:$_npuenv_list}"
}
