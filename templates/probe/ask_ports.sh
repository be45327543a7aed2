# shellcheck shell=sh
# Asks hccn_tool about each device, side by side: TOOL 'QUERY...' DEVICE...
# The probe runs it under one deadline, which halves the processes that a deadline for each call would take.
tool=$1 queries=$2
shift 2
set -f

# ask KEY DEVICE FLAG...: prints as the probe's own `ask` does.
ask() {
    key=$1.$2
    shift
    echo "$key=?"
    answer=$("$tool" -i "$@" -g 2>&1)
    status=$?
    blanks=$IFS IFS='
'
    for line in $answer; do printf '%s|%s\n' "$key" "$line"; done
    IFS=$blanks
    echo "$key=$status"
}

for device; do
    {
        ask ip "$device" -ip
        case $answer in *ipaddr:*) ;; *) ask ip6 "$device" -ip -inet6 ;; esac
        for query in $queries; do ask "$query" "$device" "-$query"; done
    } &
done
wait
