# shellcheck shell=bash disable=SC2034,SC2154  # follows lib/processes.sh and lib/node.sh
# What launch, status, logs and stop run on a node: ACTION FOLDER "INDEX..." ARGUMENT...
action=$1 job_dir=$2
read -r -a indices <<<"$3"
shift 3
[[ $job_dir = /* ]] || job_dir=$PWD/$job_dir

choose_node() {
    node_index=$1 status_file=$job_dir/nodes/$1/status
}

# check ENVIRONMENT PREFIX WORKDIR ASK_NPU_SMI COUNT NEEDED_PATH... FILE...: facts, one a line. Changes nothing.
check() {
    local job_environment=$1 job_prefix=$2 workdir=$3 ask_npu_smi=$4 path address state parent=$job_dir
    for status_file in "$job_dir"/nodes/*/status; do
        ! is_supervised || echo "running $status_pid"
    done
    [[ -e $job_dir/job.json || ! -e $job_dir/start.sh && ! -e $job_dir/logs ]] || echo foreign
    while [ ! -e "$parent" ]; do parent=${parent%/*} && parent=${parent:-/}; done
    [[ -d $parent && -w $parent ]] || echo "unwritable $parent"
    find_environment
    [ -z "$job_environment" ] || echo "environment ${node_fingerprint:--} $node_prefix"
    [ -n "$job_environment" ] || for path in "${node_prefix%/*}"/*/.npuenv/fingerprint; do
        [ ! -e "$path" ] || { path=${path%/.npuenv/*} && echo "unused ${path##*/}"; }
    done
    command -v python3 >/dev/null || echo no-python
    [ -d "$workdir" ] || workdir=${job_dir%/*}
    for path in "${@:6:$5}"; do
        (cd "$workdir" 2>/dev/null || [[ $path = /* ]] && [ -e "$path" ]) || echo "missing $path"
    done
    for path in /proc/net/tcp /proc/net/tcp6; do
        [ ! -r $path ] || while read -r _ address _ state _; do
            [ "$state" != 0A ] || echo "listening $((16#${address#*:}))"
        done <<<"$(<$path)"
    done
    for path in /dev/davinci[0-9] /dev/davinci[0-9][0-9]; do
        [ ! -e "$path" ] || echo "device ${path#/dev/davinci}"
    done
    if cd "$job_dir" 2>/dev/null; then
        state=$(cat -- "${@:6+$5}" 2>/dev/null | sha256sum) && echo "digest ${state%% *}"
    fi
    if [ -n "$ask_npu_smi" ] && PATH=$PATH:/usr/local/sbin:/usr/local/bin && command -v npu-smi >/dev/null; then
        echo npu-smi
        timeout -k 1 10 npu-smi info 2>&1
    fi
    return 0
}

# Nodes may share this folder with one another, so each file arrives by a rename.
stage() {
    local name folder unpacked=$job_dir/.staging.$HOSTNAME.$$.$RANDOM status=0 batch=()
    mkdir -p "$unpacked" && tar -xpf - --no-same-owner -C "$unpacked" || status=1
    while [[ $status = 0 && $# != 0 ]]; do
        name=./$1 && folder=${name%/*} && batch+=("$unpacked/$name") && shift
        name=./$1
        [[ $# = 0 || ${name%/*} != "$folder" ]] || continue
        [[ $folder != ./private/* ]] || (umask 077 && mkdir -p "$job_dir/$folder")
        [ -d "$job_dir/$folder" ] || mkdir -p "$job_dir/$folder"
        mv -f -t "$job_dir/$folder" "${batch[@]}" || status=1
        batch=()
    done
    rm -rf "$unpacked"
    [ $status = 0 ] || exit 1
}

# start RUN NODE_TIMEOUT [FILE...]: the files come as a tar archive on standard input.
start() {
    local run=$1 timeout=$2 index said
    shift 2
    [ $# = 0 ] || stage "$@"
    for index in "${indices[@]}"; do
        said=$(
            set -m
            $(command -v setsid) bash "$job_dir/start.sh" "--server_index=$index" "--run=$run" \
                "--detach=$timeout" </dev/null 2>&1 &
        )
        choose_node "$index"
        if ! read_beginning || [ "$status_run" != "$run" ]; then
            echo "${said:-start.sh ended before it began}" >&2
            exit 1
        fi
    done
}

# report once|follow MANIFEST_SHA256 RUN LAST_LINES [PATH OFFSET]...: what these files hold past their offsets, as
#   data PATH OFFSET BASE64    and after each round    at CLOCK more|all RUNNING_INDEX...
report() {
    local mode=$1 manifest=$2 run=$3 last_lines=$4 paths=() index size path running news more said_at=-9
    local -A offsets=()
    shift 4
    while [ $# -gt 0 ]; do
        paths+=("$1") && offsets[$1]=$2 && shift 2
    done
    echo reading
    # A folder from another rendering knows nothing of this job.
    if ! cd "$job_dir" 2>/dev/null || [ "$(sha256sum 2>/dev/null <job.json)" != "$manifest  -" ]; then
        read_clock && echo "at $clock all" && return
    fi
    # Only the launching machine writes run.json.
    [[ -z $run || ! -f run.json || $(<run.json) != *"$run"* ]] || echo shared
    while :; do
        running='' news='' more=all
        for index in "${indices[@]}"; do
            choose_node "$index"
            ! is_running || running+=" $index"
        done
        while read -r size path; do
            [[ -z $path || $size -le ${offsets[$path]} ]] || send "$path" "$size"
        done <<<"$(stat -c '%s %n' -- "${paths[@]}" 2>/dev/null)"
        last_lines=
        if [[ -n $news || -z $running || $((SECONDS - said_at)) -ge 1 ]]; then
            read_clock && echo "at $clock $more$running"
            said_at=$SECONDS
        fi
        [ $more = all ] || continue
        [[ $mode = follow && -n $running ]] || return 0
        sleep 0.2
    done
}

# Ranks that mpirun started by hand have no start.sh on their own node.
is_running() {
    is_supervised || { [ -z "$status_run" ] && find_groups && [ -n "${live_groups[*]}" ]; }
}

send() {
    local offset=${offsets[$1]} count
    if [[ -n $last_lines && $1 = *.log ]]; then
        offset=$(($2 - $(tail -n "$last_lines" "$1" | wc -c)))
        offset=$((offset < 0 ? 0 : offset))
    fi
    count=$(($2 - offset))
    # In pieces, so that a flood of output cannot hold back the news of a failure.
    [ "$count" -le 1048576 ] || count=1048576 more=more
    printf 'data %s %s ' "$1" "$offset"
    dd "if=$1" "skip=$offset" "count=$count" bs=64k iflag=skip_bytes,count_bytes 2>/dev/null | base64 -w 0
    echo
    offsets[$1]=$((offset + count)) news=yes
}

# stop REASON GRACE_SECONDS, then the arguments of `report`.
stop() {
    local reason=$1 grace=$2 index deadline status=0
    shift 2
    echo stopping
    for index in "${indices[@]}"; do
        choose_node "$index"
        ! is_supervised || record stop "$reason"
    done
    deadline=$((SECONDS + grace + 3))
    for index in "${indices[@]}"; do
        choose_node "$index"
        while is_supervised && [ "$SECONDS" -lt "$deadline" ]; do sleep 0.05; done
        # Whatever a start.sh that is stuck or gone could not end.
        end_processes TERM "$grace" || { echo "processes outlive SIGKILL: ${live_strays[*]}" >&2 && status=1; }
        # The monitor's last look at the devices takes a while.
        deadline=$((SECONDS + 2))
        [ ! -d "${status_file%/*}/monitor" ] || deadline=$((SECONDS + 20))
        while is_supervised && [ "$SECONDS" -lt "$deadline" ]; do sleep 0.1; done
        ! is_supervised || { kill -s KILL "$status_pid" && record end 137; }
    done
    report "$@"
    return "$status"
}

"$action" "$@"
