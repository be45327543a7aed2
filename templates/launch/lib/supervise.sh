# shellcheck shell=bash disable=SC2034,SC2154  # start.sh and node.sh set the job_* and node_* variables
# Starts this node's ranks, waits for all of them, and ends the rest when one fails.

main() {
    local option_index='' option_devices='' option_servers='' option_run='' option_node_timeout=''
    local is_recording='' stop_reason='' children=() helpers=() awaited_ranks=0
    [ "$1" != rank ] || run_launchers_rank "$2" "$3"
    read_options "$@"
    check_files
    find_node "$option_index" ''
    check_counts
    if [[ -n $job_starts_all_nodes && $node_index != 0 && -z $option_node_timeout ]]; then
        say "nothing to do on $node_name: start.sh on ${job_names[0]} starts the ranks of every node"
        exit 0
    fi
    begin_run
    prepare_node
    start_helpers
    if [[ -n $job_starts_all_nodes && $node_index != 0 ]]; then
        awaited_ranks=${#node_ranks[@]}
    else
        start_node
    fi
    supervise
}

begin_run() {
    ! is_supervised || die "this job is already running on $node_name, as process $status_pid"
    keep_last_run
    mkdir -p "$node_dir" || die "$node_name cannot write in $job_dir"
    status_run=${option_run:-$(date -u +%Y%m%d-%H%M%S)-$$}
    inspect $$
    own_stamp=$process_stamp
    read_clock
    (set -C && echo "$clock begin 1 $status_run $$ $process_stamp" >"$status_file") ||
        die "$node_name cannot start a new $status_file"
    is_recording=yes
    trap finish EXIT
    local signal
    for signal in HUP INT TERM; do
        # shellcheck disable=SC2064  # each trap names its own signal
        trap "stop_reason=\${stop_reason:-$signal}" "$signal"
    done
    trap 'forward USR1' USR1
    trap 'forward USR2' USR2
    # Letting go of the output is what tells `npuenv launch` that the node has started.
    [ -z "$option_node_timeout" ] || exec >>"$node_dir/start.log" 2>&1
    # No dashes: torchrun would take them for its own options.
    rank_command=(bash "$job_dir/start.sh" rank "$status_run")
    [ -n "$job_starts_all_nodes" ] || rank_command+=("$node_index")
}

keep_last_run() {
    local rank kept
    [ -e "$status_file" ] || return 0
    end_processes KILL 0
    kept=$job_dir/history/${status_run:-$(date -u +%Y%m%d-%H%M%S)}
    mkdir -p "$kept/logs" "$kept/nodes" && mv -T --backup=numbered "$node_dir" "$kept/nodes/$node_index"
    for rank in "${node_ranks[@]}"; do
        [ ! -e "$job_dir/logs/rank-$rank.log" ] || mv "$job_dir/logs/rank-$rank.log" "$kept/logs/"
    done
}

# Runs a function in a process group of its own, out of reach of the terminal's signals.
in_background() {
    set -m
    "$@" </dev/null &
    set +m
}

start_each_rank() {
    local place
    for place in "${!node_ranks[@]}"; do
        in_background run_rank "$place"
        children+=($!)
        say "rank ${node_ranks[place]} is on device ${node_devices[place]} of $node_name;" \
            "its output goes to $job_dir/logs/rank-${node_ranks[place]}.log"
    done
}

# start_program NAME COMMAND...: for a launcher, which is to run "${rank_command[@]}" once for each rank.
start_program() {
    command -v "$2" >/dev/null || die "$2 is not on the PATH of $node_name: choose an --env that has it"
    in_background run_recorded "$@"
    children+=($!)
    say "$1 is starting the ranks; their output goes to $job_dir/logs"
}

# start_open_mpi PROGRAM [FLAG...]. Its full path makes it look for its daemon there on the other nodes.
start_open_mpi() {
    local index flags=(--hostfile "$node_dir/hostfile" -n "$job_size" --oversubscribe --bind-to none)
    for index in "${!job_names[@]}"; do
        echo "${job_names[index]} slots=${job_slots[index]}"
    done >"$node_dir/hostfile"
    [ -z "$job_rehearsal" ] || echo "localhost slots=$job_size" >"$node_dir/hostfile"
    [ "$job_is_uneven$job_rehearsal" ] || flags+=(--map-by "ppr:${job_slots[0]}:node")
    [ "$EUID" != 0 ] || flags+=(--allow-run-as-root)
    start_program "$1" "$(command -v "$1" || echo "$1")" "${flags[@]}" "${@:2}" \
        "${job_launcher_arguments[@]}" "${rank_command[@]}"
}

# run_launchers_rank RUN [NODE_INDEX]: what msrun, torchrun or mpirun runs for each rank.
run_launchers_rank() {
    local rank place
    rank=$(launcher_rank)
    [ -n "$rank" ] || exec "${job_command[@]}"
    find_node "$2" "$rank"
    status_run=$1 is_recording=yes
    [ -z "$job_starts_all_nodes" ] || { mkdir -p "$node_dir" && prepare_node; }
    for place in "${!node_ranks[@]}"; do
        [ "${node_ranks[place]}" != "$rank" ] || run_rank "$place"
    done
    die "the launcher put rank $rank on $node_name, whose ranks are ${node_ranks[*]}"
}

run_rank() {
    local rank=${node_ranks[$1]}
    exec >>"$job_dir/logs/rank-$rank.log" 2>&1
    export NPUENV_RANK=$rank NPUENV_LOCAL_RANK=$1
    rank_variables "$rank" "$1" "${node_devices[$1]}"
    run_recorded "rank-$rank" "${job_command[@]}"
}

# run_recorded NAME COMMAND...: runs it as a process group, records its end, and exits with its status.
run_recorded() {
    local name=$1 pid='' status signalled='' event=fail turn
    shift
    trap 'signalled=yes; is_stopping || kill -s TERM -- "-$pid" 2>/dev/null' HUP INT TERM
    trap : USR1 USR2
    in_background become "$@"
    pid=$!
    inspect "$pid"
    record start "$name" "$pid" "$process_stamp"
    # A trapped signal ends `wait` early.
    while wait "$pid" 2>/dev/null; status=$? && [ "$status" -gt 128 ] && kill -0 "$pid" 2>/dev/null; do :; done
    [ "$status" != 0 ] || event="done"
    if [[ -n $signalled && $status != 0 ]] || is_stopping; then event=stopped; fi
    record "$event" "$name" "$status"
    # What it left behind, such as a `tee`, has a moment to finish writing.
    for ((turn = 0; turn < 5; turn++)); do kill -0 -- "-$pid" 2>/dev/null && sleep 0.1; done
    # A shell dies of the stop at once, while the program under it may be saving its work.
    while [[ $event = stopped && $((turn++)) -lt $((job_grace_seconds * 10)) ]] && has_members "$pid"; do
        sleep 0.1
    done
    kill -s KILL -- "-$pid" 2>/dev/null
    [[ $name != rank-* ]] || write_last_line "${name#rank-}"
    exit "$status"
}

has_members() {
    local file
    kill -0 -- "-$1" 2>/dev/null || return
    for file in $(environments_with "NPUENV_MARK=$status_run.$node_index"); do
        inspect "${file//[^0-9]/}" && [ "$process_group" = "$1" ] && return
    done
    return 1
}

become() {
    NPUENV_MARK=$status_run.$node_index exec -- "$@"
}

write_last_line() {
    [ -z "$(tail -c 1 "$job_dir/logs/rank-$1.log")" ] || echo
    if [ "$event" = stopped ]; then
        echo "npuenv: rank $1 was stopped at $clock"
    else
        echo "npuenv: rank $1 exited with status $status at $clock"
    fi
}

is_stopping() {
    local event stopping=''
    while read -r _ event _; do
        case $event in stop) stopping=yes ;; end) stopping='' ;; esac
    done <"$status_file"
    [ -n "$stopping" ]
}

forward() {
    find_groups 'rank-*'
    kill -s "$1" -- "${live_groups[@]}" 2>/dev/null
}

supervise() {
    local events failed='' failed_status='' finished_ranks=0 is_busy=yes
    exec {events}<"$status_file"
    while [[ -n $is_busy && -z $failed$stop_reason ]]; do
        sleep "0.$((SECONDS < 2 ? 0 : 1))5"
        poll_children
    done
    [ -z "$failed" ] || stop_reason=failure
    if [ -n "$stop_reason" ]; then
        is_stopping || record stop "$stop_reason"
    fi
    local signal=TERM
    [[ $stop_reason != HUP && $stop_reason != INT ]] || signal=$stop_reason
    end_processes "$signal" "$job_grace_seconds" || say "some processes outlived SIGKILL: ${live_strays[*]}"
    wait_for_children
    note_unrecorded_ends
    report_outcome "$signal"
}

poll_children() {
    local index status lost=''
    for index in "${!children[@]}"; do
        kill -0 "${children[index]}" 2>/dev/null && continue
        wait "${children[index]}" 2>/dev/null || lost=$?
        unset 'children[index]'
    done
    read_events
    if [[ -n $lost && -z $failed$stop_reason ]]; then
        record fail start.sh "$lost"
        read_events
    fi
    [[ ${#children[@]} != 0 || $finished_ranks -lt $awaited_ranks ]] || is_busy=
}

read_events() {
    local event name status
    while read -r -u "$events" _ event name status; do
        case $event in
        "done") finished_ranks=$((finished_ranks + 1)) ;;
        fail) [ -n "$failed$stop_reason" ] || failed=$name failed_status=$status ;;
        error) [ -n "$failed$stop_reason" ] || failed=start.sh failed_status=2 ;;
        stop) stop_reason=${stop_reason:-$name} ;;
        esac
    done
}

# Also ends a rank that started only after the others were told to stop.
wait_for_children() {
    local turn
    for ((turn = 1; turn <= 100 && ${#children[@]} > 0; turn++)); do
        sleep 0.05
        [ $((turn % 10)) != 0 ] || signal_processes KILL
        poll_children
    done
}

# A launcher that kills its workers kills what would have recorded their ends.
note_unrecorded_ends() {
    local rank events event=stopped
    events=$(<"$status_file")
    for rank in "${node_ranks[@]}"; do
        [[ $events = *" start rank-$rank "* && ! $events =~ (done|fail|stopped)\ rank-$rank\  ]] || continue
        record stopped "rank-$rank" 137
        write_last_line "$rank" >>"$job_dir/logs/rank-$rank.log"
    done
}

report_outcome() {
    if [ -n "$failed" ]; then
        if [[ $failed = rank-* && -z $option_node_timeout ]]; then
            tail -n 15 "$job_dir/logs/$failed.log" >&2
        fi
        say "${failed/-/ } failed first on $node_name, with status $failed_status"
        exit "$failed_status"
    elif [ -n "$stop_reason" ]; then
        say "stopped on $node_name ($stop_reason)"
        exit $((128 + $(kill -l "$1")))
    fi
    say "finished on $node_name"
    exit 0
}

start_helpers() {
    in_background outlive_supervisor >/dev/null 2>&1
    helpers+=("-$!")
    if [[ -n $option_node_timeout && -z $job_rehearsal && $job_nodes != 1 ]]; then
        in_background watch_neighbours
        helpers+=("-$!")
    fi
    [ -z "$job_monitor" ] || sh "$job_dir/lib/monitor.sh" start "$node_dir/monitor" $$
}

# Even a SIGKILL of start.sh leaves no rank behind.
outlive_supervisor() {
    while is_ours $$ "$own_stamp"; do sleep 1; done
    record stop killed
    kill -s TERM -- "${helpers[@]}"
    end_processes TERM "$job_grace_seconds"
}

# Nobody can tell a node that is cut off to stop, so it stops itself once neighbours that used to answer
# no longer do. It asks at a port where nothing listens: a refusal is an answer.
watch_neighbours() {
    local step address reply answered_at=''
    while is_ours $$ "$own_stamp"; do
        for step in 1 $((job_nodes - 1)); do
            step=$(((node_index + step) % job_nodes))
            address=${job_addresses[step]}
            [ "$address" != - ] || address=${job_names[step]#*@}
            # shellcheck disable=SC2016
            reply=$(LC_ALL=C timeout --foreground 3 bash -c ': <"/dev/tcp/$0/$1"' "$address" $((job_port + 2)) 2>&1) &&
                reply=refused
            [[ $reply != *refused* ]] || { answered_at=$SECONDS && break; }
        done
        if [[ -n $answered_at && $((SECONDS - answered_at)) -gt $option_node_timeout ]]; then
            record error "$node_name was cut off from the other nodes for $option_node_timeout s"
            return
        fi
        sleep $((option_node_timeout / 6 + 1))
    done
}

finish() {
    local status=$?
    [ "$BASHPID" = $$ ] || return
    if [ ${#helpers[@]} != 0 ]; then
        { kill -s KILL -- "${helpers[@]}" && wait "${helpers[@]#-}"; } 2>/dev/null
        [ -z "$job_monitor" ] || sh "$job_dir/lib/monitor.sh" stop "$node_dir/monitor"
    fi
    record end "$status"
}
