# shellcheck shell=sh
# Reads this node and prints what it found, for npuenv to parse. It writes no file and needs no root.
#
# Every line is `key|text`, or `key=status` around a command, so that the parts can run side by side.
# Shell built-ins do all they can: a process costs more than the rest together.
#
# The one argument, if any, is the name to know this node by; for the topic "ping" they are DEVICE=ADDRESS.
# npuenv sets these above:
: "${topics?}" "${tool_seconds?}" "${total_seconds?}" "${env_prefix?}" "${env_name?}" "${wanted_paths?}"
: "${ask_ports?}" "${inspect_python?}" "${modules?}" "${try_framework?}" "${framework_seconds?}" "${extras?}"
: "${cann_homes?}" "${cann_version_files?}" "${cann_kernel_folders?}" "${nnal_version_file?}"

newline='
'
blanks=$IFS

wants() {
    case " $topics " in *" $1 "*) return 0 ;; esac
    return 1
}

has() { command -v "$1" >/dev/null; }

say() { printf '%s|%s\n' "$1" "$2"; }

say_lines() {
    set -f
    IFS=$newline
    for line in $2; do say "$1" "$line"; done
    IFS=$blanks
    set +f
}

say_file() {
    [ -f "$2" ] || return 1
    if [ -r "$2" ]; then
        while IFS= read -r line || [ -n "$line" ]; do say "$1" "$line"; done <"$2"
    else
        say unreadable "$2"
    fi
}

say_existing() {
    key=$1
    shift
    for path; do [ -e "$path" ] && say "$key" "$path"; done
}

# within SECONDS COMMAND...: replaces the shell. At the deadline it ends the command and all that it started.
within() {
    if has timeout; then exec timeout -s KILL "$@"; fi
    shift
    exec "$@"
}

# ask KEY COMMAND...: leaves $answer and $status. It fails only when the command ran out of time.
ask() {
    key=$1
    shift
    printf '%s=?\n' "$key"
    answer=$(within "$tool_seconds" "$@" 2>&1)
    status=$?
    say_lines "$key" "$answer"
    [ "$status" = 137 ] && return 1
    printf '%s=%s\n' "$key" "$status"
}

# find_tool NAME PATH...: leaves $tool.
find_tool() {
    tool=$1
    shift
    has "$tool" && return
    for tool; do [ -x "$tool" ] && return; done
    return 1
}

read_host() {
    say_file hostname /proc/sys/kernel/hostname
    say_file kernel /proc/sys/kernel/osrelease
    say_file machine /proc/sys/kernel/arch || say machine "$(uname -m)"
    say home "${HOME-}"
    if [ -e /.dockerenv ] || [ -e /run/.containerenv ] || [ -n "${container-}${KUBERNETES_SERVICE_HOST-}" ]; then
        say container yes
    fi
    for slot in /sys/bus/pci/devices/*; do
        read -r vendor <"$slot/vendor" && [ "$vendor" = 0x19e5 ] && say_file pci "$slot/device"
    done
}

read_driver() {
    say_file driver.install /etc/ascend_install.info
    base=/usr/local/Ascend
    if [ -r /etc/ascend_install.info ]; then
        while IFS='=' read -r name value || [ -n "$name" ]; do
            [ "$name" = Driver_Install_Path_Param ] && [ -d "$value/driver" ] && base=$value
        done </etc/ascend_install.info
    fi
    driver=$base/driver
    say_existing driver.root "$driver"
    say_existing driver.library "$driver/lib64/driver/libascend_hal.so" "$driver/lib64/libascend_hal.so"
    say_file driver.version "$driver/version.info"
    say_file firmware.version "$base/firmware/version.info"
    ids='' denied=
    for node in /dev/davinci[0-9]* /dev/davinci_manager /dev/devmm_svm /dev/hisi_hdc; do
        [ -e "$node" ] || continue
        say node "$node"
        if [ ! -r "$node" ] || [ ! -w "$node" ]; then
            denied=yes
            say node.denied "$(stat -L -c '%n %a %G %g' "$node" || echo "$node")"
        fi
        case ${node#/dev/davinci} in *[!0-9]*) ;; *) ids="$ids ${node#/dev/davinci}" ;; esac
    done
    if [ -n "$denied" ]; then ask user id; fi
}

use_driver_libraries() {
    LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$driver/lib64/common:$driver/lib64/driver:$driver/lib64
    export LD_LIBRARY_PATH
}

ask_npu_smi() {
    find_tool npu-smi /usr/local/bin/npu-smi /usr/local/sbin/npu-smi "$driver/tools/npu-smi" || return
    use_driver_libraries
    ask smi "$tool" info || return
    case $answer in
    *"ret is"*) return ;;
    *Phy-ID*)
        if wants addresses; then
            for id in $ids; do ask "pod.$id" "$tool" info -t spod-info -i $((id / 2)) -c $((id % 2)) & done
        fi
        ;;
    *Health*) ;;
    *) ask smi.map "$tool" info -m ;;
    esac
    if wants system && [ ! -r "$base/firmware/version.info" ]; then
        # The table's first row that starts with a number names a card.
        rest=${answer#*"$newline| "[0-9]}
        card=${answer%"$rest"}${rest%%[!0-9]*}
        [ "$rest" = "$answer" ] || ask smi.board "$tool" info -t board -i "${card##* }"
    fi
    wait
}

ask_hccn_tool() {
    find_tool hccn_tool "$driver/tools/hccn_tool" || return
    use_driver_libraries
    if wants addresses && [ -n "$ids" ]; then
        queries=
        wants system && queries="link tls net_health"
        # shellcheck disable=SC2086
        within "$tool_seconds" sh -c "$ask_ports" ports "$tool" "$queries" $ids
    fi
    for pair; do ask "ping.${pair%%=*}" "$tool" -i "${pair%%=*}" -ping -g address "${pair#*=}" & done
    wait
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

read_cann() {
    home=${1%/}
    [ -d "$home" ] || return
    if ! cd -P "$home"; then
        say unreadable "$home"
        return
    fi
    case $seen in *"$newline$PWD$newline"*) return ;; esac
    seen=$seen$PWD$newline
    count=$((count + 1))
    cann=cann.$count
    say "$cann.home" "$home"
    say "$cann.real" "$PWD"
    for file in $cann_version_files; do
        [ -f "$file" ] && say "$cann.files" "==> $file" && say_file "$cann.files" "$file"
    done
    for file in $cann_kernel_folders; do say_existing "$cann.kernels" "$file"; done
    say_existing "$cann.has" lib64/libascendcl.so lib64/libhccl.so python/site-packages/te python/site-packages/tbe
    say_existing "$cann.script" "$home/set_env.sh" "${home%/*}/set_env.sh"
    say_file "$cann.nnal" "${home%/*}/$nnal_version_file" || say_file "$cann.nnal" "${home%/*/*}/$nnal_version_file"
}

read_cann_installs() {
    seen=$newline count=0 start=$PWD
    set -- ${prefix:+"$prefix/Ascend"} /usr/local/Ascend "${HOME-}/Ascend"
    for registry in /etc/Ascend/ascend_cann_install.info "${HOME-}/Ascend/ascend_cann_install.info"; do
        [ -r "$registry" ] || continue
        while IFS='=' read -r name value || [ -n "$name" ]; do
            [ "$name" = Install_Path ] && set -- "$@" "$value"
        done <"$registry"
    done
    if [ -n "${ASCEND_HOME_PATH-}" ]; then read_cann "$ASCEND_HOME_PATH"; fi
    for root; do
        cd "$root" || continue
        for below in $cann_homes; do read_cann "${root%/}/$below"; done
    done
    cd "$start" || return
}

find_prefix() {
    named=${NPUENV_HOME:-${XDG_DATA_HOME:-${HOME-}/.local/share}/npuenv}/envs/$env_name
    for prefix in "$env_prefix" ${env_name:+"$named"}; do
        [ -d "$prefix" ] && say env.prefix "$prefix" && return
    done
    prefix=
    return 1
}

activate_own() {
    say env.own yes
    say_file env.record "$prefix/.npuenv/environment.json"
    say_file env.fingerprint "$prefix/.npuenv/fingerprint" || return
    say_existing env.hook "$prefix"/etc/conda/activate.d/*npuenv* "$prefix"/etc/conda/deactivate.d/*npuenv*
    # First as strictly as a start script does it, and where a failure cannot end the probe.
    # shellcheck disable=SC2016
    ask env.activate sh -euc '. "$0"' "$prefix/.npuenv/activate.sh" && [ "$status" = 0 ] || return
    # shellcheck disable=SC1091
    . "$prefix/.npuenv/activate.sh" >/dev/null
    # A package's hook may leave any of these changed.
    IFS=$blanks
    set +efu
}

activate_foreign() {
    if [ "$prefix" = "${CONDA_PREFIX-}" ] || [ "$prefix" = "${VIRTUAL_ENV-}" ]; then return; fi
    PATH=$prefix/bin:$PATH
    [ -d "$prefix/conda-meta" ] && export CONDA_PREFIX="$prefix"
    [ -d "$prefix/etc/conda/activate.d" ] && has bash || return
    # Other people's hooks are written for bash.
    # shellcheck disable=SC2016
    exported=$(within "$tool_seconds" bash -c 'for hook in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do
        . "$hook"; done >/dev/null; set -o posix; export -p')
    (eval "$exported") && eval "$exported"
}

read_variables() {
    # The value is taken from the shell, as a line of `env` may be part of another variable's value.
    variables=$(env)
    set -f
    IFS=$newline
    for line in $variables; do
        name=${line%%=*}
        case $name in
        *TOKEN* | *SECRET* | *PASS* | *KEY* | *[!A-Z0-9_]*) ;;
        ASCEND_* | HCCL_* | ATB_HOME_PATH | GLOO_SOCKET_IFNAME | SOC_VERSION | DEVICE_ID | LOCAL_RANK | RANK_* | \
            CM_* | MASTER_PORT | MS_SCHED_PORT | SHMEM_* | PATH | PYTHONPATH | PYTHONHOME | PYTHONNOUSERSITE | \
            LD_LIBRARY_PATH | LD_PRELOAD | CPLUS_INCLUDE_PATH | CONDA_PREFIX)
            eval "line=\${$name+$name=\$$name}"
            say variable "${line%%"$newline"*}"
            ;;
        esac
    done
    IFS=:
    may_break_ssh=${LD_PRELOAD-}
    for folder in ${LD_LIBRARY_PATH-}; do
        for name in libcrypto.so.3 libcrypto.so.1.1 libcrypto.so.10 libkrb5.so.3 libz.so.1 libc.so.6; do
            [ -e "$folder/$name" ] && may_break_ssh=yes
        done
        say_existing library "$folder/libascendcl.so" "$folder/libhccl.so" "$folder/libascend_hal.so" \
            "$folder/libatb.so" "$folder/libcrypto.so.3" "$folder/libcrypto.so.1.1"
    done
    for folder in ${CPLUS_INCLUDE_PATH-}; do say_existing headers "$folder/cstdint"; done
    IFS=$blanks
    set +f
    for path in "${ASCEND_HOME_PATH-}" "${ASCEND_OPP_PATH-}" "${ATB_HOME_PATH-}" "${RANK_TABLE_FILE-}"; do
        [ -z "$path" ] || [ -e "$path" ] || say path.absent "$path"
    done
    for file in /etc/ld.so.conf /etc/ld.so.conf.d/*.conf; do
        while read -r line || [ -n "$line" ]; do
            case $line in /*[Aa]scend*) say linker.folder "$line" ;; esac
        done <"$file"
    done
    if [ -n "$may_break_ssh" ] && has ssh; then ask ssh ssh -V; fi
}

read_python() {
    if [ -n "$prefix" ]; then
        say_existing headers "$prefix"/*/include/c++/*/cstdint "$prefix"/lib/gcc/*/*/include/c++/cstdint
        say_existing env.mpi "$prefix"/conda-meta/openmpi-[0-9]*.json "$prefix"/conda-meta/mpich-[0-9]*.json
        say_existing env.mpirun "$prefix/bin/mpirun"
        tool=$prefix/bin/python3
        [ -e "$tool" ] || [ -L "$tool" ] || tool=$prefix/bin/python
        [ -e "$tool" ] || [ -L "$tool" ] || return
    else
        find_tool python3 || find_tool python || return
    fi
    has mpirun && say mpirun yes
    wants deep && tool_seconds=$framework_seconds
    ask python "$tool" -B -c "$inspect_python" "$topics" "$modules"
}

try_devices() {
    export PYTHONDONTWRITEBYTECODE=1
    ask import "$tool" -c "$try_framework" import && [ "$status" = 0 ] || return
    unset ASCEND_RT_VISIBLE_DEVICES
    logical=0
    for _ in $ids; do
        ask "operation.$logical" "$tool" -c "$try_framework" compute "$logical" &
        logical=$((logical + 1))
    done
    wait
}

try_compiler() {
    # shellcheck disable=SC2016
    if find_tool bisheng || find_tool ccec; then
        ask compiler sh -c 'echo "#include <cstdint>" | "$0" -x c++ -fsyntax-only -' "$tool"
    fi
}

read_software() {
    printf 'software=?\n'
    prefix=
    if wants system && find_prefix; then
        if [ -d "$prefix/.npuenv" ]; then activate_own; else activate_foreign; fi
    fi
    if wants cann; then read_cann_installs; fi
    if wants system; then
        read_variables
        printf 'software=0\n'
        (eval "$extras") &
        if wants deep; then try_compiler; fi
        if read_python && wants deep; then try_devices; fi
    else
        printf 'software=0\n'
    fi
}

read_node() {
    read_host
    read_driver
    if wants devices; then ask_npu_smi & fi
    if wants addresses; then ask_hccn_tool & fi
    if wants ping; then ask_hccn_tool "$@" & fi
    if wants addresses; then read_network & fi
    if wants system; then read_system & fi
    read_software
    wait
}

main() {
    # sshd's PATH may lack coreutils' folders, and a user's shell may speak another language.
    export PATH="$PATH:/usr/bin:/bin"
    export LANGUAGE=C
    echo "npuenv-probe|1"
    say topics "$topics"
    wants ping || say name "${1-}"
    # A process stuck in the driver outlives even SIGKILL, so the reader keeps the deadline and nothing waits for it.
    { read_node "$@" & } </dev/null 2>/dev/null | (within "$total_seconds" cat)
    if wants system; then say clock "$(date +%s.%N)"; fi
    echo "npuenv-probe|end"
}

main "$@"
