# shellcheck shell=sh disable=SC2034,SC2154  # the parts of the probe share their variables
# The operating system and the host's own network.

read_host() {
    say_file hostname /proc/sys/kernel/hostname
    say_file kernel /proc/sys/kernel/osrelease
    say_file machine /proc/sys/kernel/arch || say machine "$(uname -m)"
    say home "${HOME-}"
    if [ -e /.dockerenv ] || [ -e /run/.containerenv ] || [ -n "${container-}${KUBERNETES_SERVICE_HOST-}" ]; then
        say container yes
    fi
    for slot in /sys/bus/pci/devices/*; do
        # A slot with `physfn` is only a slice of another card.
        read -r vendor <"$slot/vendor" && [ "$vendor" = 0x19e5 ] && [ ! -e "$slot/physfn" ] &&
            say_file pci "$slot/device"
    done
}

read_network() {
    say_file hccn.conf /etc/hccn.conf
    say_file routes /proc/net/route
    say_file addresses.v6 /proc/net/if_inet6
    say ssh.connection "${SSH_CONNECTION-}"
    if find_tool ip /sbin/ip /usr/sbin/ip; then
        say_lines addresses "$("$tool" -o -4 addr)"
    else
        previous=
        while read -r first second third _; do
            [ "$first $second $third" = "/32 host LOCAL" ] && say addresses.v4 "$previous"
            [ "$first" = "|--" ] && previous=$second
        done </proc/net/fib_trie
    fi
    read -r name </proc/sys/kernel/hostname
    if has getent && { wants system || [ -z "${SSH_CONNECTION-}" ]; }; then
        ask hostname.address getent ahosts "$name"
    fi
}

read_system() {
    say_file os /etc/os-release
    say_file limits /proc/self/limits
    for table in /proc/net/tcp /proc/net/tcp6; do
        # The kernel lists the listening sockets, state 0A, before all others.
        while read -r _ address _ state _; do
            case $state in st) ;; 0A) say listening "${address##*:}" ;; *) break ;; esac
        done <"$table"
    done
    say_existing headers /usr/include/c++/*/cstdint /usr/local/include/c++/*/cstdint \
        /opt/rh/*/root/usr/include/c++/*/cstdint
    set -f
    IFS=$newline
    for path in $wanted_paths; do [ -e "$path" ] || [ -e "${HOME-}/$path" ] || say path.absent "$path"; done
    IFS=$blanks
    set +f
    say glibc "$(getconf GNU_LIBC_VERSION)"
    ask disks stat -f -c '%S %b %a %c %d %n' /dev/shm "${TMPDIR:-/tmp}" "${HOME:-/}"
}
