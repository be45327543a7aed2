# shellcheck shell=sh
unset _npuenv_log _npuenv_rest _npuenv_quoted _npuenv_name _npuenv_new _npuenv_entry _npuenv_list _npuenv_was
unset _npuenv_prefix _npuenv_recorded _npuenv_dropped
# zsh alone complains of a function that is not defined.
unset -f _npuenv_quote _npuenv_set _npuenv_default _npuenv_prepend _npuenv_drop _npuenv_undo 2>/dev/null || :
