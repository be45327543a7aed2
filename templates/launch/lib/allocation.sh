# shellcheck shell=bash disable=SC2154  # job.sbatch sets the job_* variables
# Which nodes a Slurm job has is known only inside it. Each describes itself, and the first writes the files.

refuse() {
    echo "job.sbatch: error: $*" >&2
    exit 2
}

keep_last_run() {
    local run=unnamed
    cd "$job_dir" || exit 2
    { read -r _ _ _ run _ <nodes/0/status; } 2>/dev/null
    [ ! -d nodes ] || { mkdir -p "history/$run" logs && mv --backup=numbered nodes logs "history/$run"; }
    rm -f checksums nodes.tsv rank_table.json
}

# Prints "INDEX|NAME|ADDRESS|INTERFACE|SUPER POD|ID,ADDRESS,SDID ...", from the inventory where it has the node.
describe_node() {
    local name address nic pod devices listed device id ip sdid
    PATH=$PATH:/usr/local/Ascend/driver/tools:/usr/local/sbin:/usr/local/bin:/usr/sbin:/sbin
    while IFS='|' read -r name address nic pod devices; do
        [ "$name" != "$SLURMD_NODENAME" ] || break
    done <"$job_dir/inventory"
    if [ -z "$address" ]; then
        [[ $(ip -o route get "$SLURM_LAUNCH_NODE_IPADDR" 2>/dev/null) =~ src\ ([^ ]+) ]] &&
            address=${BASH_REMATCH[1]}
    fi
    listed=${devices:-$(chosen_devices)} devices=
    for device in $listed; do
        IFS=, read -r id ip sdid <<<"$device"
        devices+="$id,${ip:-$(device_address "$id")},${sdid:-$(super_pod_fact "$id" SDID)} "
        pod=${pod:-$(super_pod_fact "$id" 'Super Pod ID')}
    done
    [ -n "$devices" ] || refuse "$SLURMD_NODENAME has fewer than $job_devices devices"
    echo "$SLURM_NODEID|$SLURMD_NODENAME|$address|$nic|$pod|$devices"
}

# job_devices is a list such as "4,5,", a count, or empty for all. A node without any has one CPU rank.
chosen_devices() {
    local file present=()
    for file in /dev/davinci[0-9] /dev/davinci[0-9][0-9]; do
        [ ! -e "$file" ] || present+=("${file#/dev/davinci}")
    done
    if [[ $job_devices = *,* ]]; then
        echo "${job_devices//,/ }"
    elif [ ${#present[@]} = 0 ]; then
        seq 0 $((${job_devices:-1} - 1))
    elif [ ${#present[@]} -ge "${job_devices:-0}" ]; then
        echo "${present[@]:0:${job_devices:-${#present[@]}}}"
    fi
}

device_address() {
    local n=$'\n' v4='([1-9][0-9]*(\.[0-9]+){3})' v6='([0-9a-fA-F]+:[0-9a-fA-F:]+)' saved
    saved=$n$(cat /etc/hccn.conf 2>/dev/null)
    [[ $(timeout 10 hccn_tool -i "$1" -ip -g 2>/dev/null) =~ ipaddr:\ *$v4 ]] ||
        [[ $(timeout 10 hccn_tool -i "$1" -ip -inet6 -g 2>/dev/null) =~ ipv6_address:\ *$v6 ]] ||
        [[ $saved =~ ${n}address_$1=$v4 ]] || [[ $saved =~ ${n}IPv6address_$1=$v6 ]] || return 0
    echo "${BASH_REMATCH[1]}"
}

super_pod_fact() {
    [ "$job_chip" = A3 ] || return 0
    [[ $(timeout 10 npu-smi info -t spod-info -i $(($1 / 2)) -c $(($1 % 2))) =~ $2[[:space:]]*:\ *([0-9]+) ]] &&
        echo "${BASH_REMATCH[1]}"
}

write_node_list_and_table() {
    local rows name address nic pod devices
    local rank=0 first_count='' servers='' problem='' pod_order=()
    local -A seen=() pod_servers=()
    export job_dir job_chip job_devices
    # shellcheck disable=SC2016
    rows=$(srun --ntasks-per-node=1 --export=ALL bash -c '. "$job_dir/lib/allocation.sh" && describe_node') ||
        refuse "not every node could describe itself"
    echo "# version 1: name, address, interface, physical devices, ranks" >nodes.tsv.new
    while IFS='|' read -r _ name address nic pod devices; do
        add_node
    done < <(sort -n <<<"$rows")
    mv nodes.tsv.new nodes.tsv
    if [ -z "$problem" ]; then
        write_table
        sha256sum nodes.tsv rank_table.json >checksums
    elif [ -z "$job_needs_table" ]; then
        sha256sum nodes.tsv >checksums
    else
        refuse "no rank table can be made: $problem. See why: npuenv doctor --hosts '$SLURM_JOB_NODELIST'"
    fi
}

add_node() {
    local device id ip sdid ids=() ranks=() entries='' server=${address:-$name}
    [ -z "${seen[$server]}" ] || server=$name
    seen[$server]=$name
    for device in $devices; do
        IFS=, read -r id ip sdid <<<"$device"
        [[ -n $ip || $SLURM_JOB_NUM_NODES = 1 ]] || problem="device $id of $name has no address"
        [[ -z $ip || -z ${seen[$ip]} ]] || problem="device $id of $name shares $ip with ${seen[$ip]}"
        [ -z "$ip" ] || seen[$ip]=$name
        entries+="${entries:+,}"$'\n'"    {\"device_id\": \"$id\", ${ip:+\"device_ip\": \"$ip\", }"
        entries+="${sdid:+\"super_device_id\": \"$sdid\", }\"rank_id\": \"$rank\"}"
        ids+=("$id") ranks+=("$rank") rank=$((rank + 1))
    done
    first_count=${first_count:-${#ids[@]}}
    [[ $first_count = "${#ids[@]}" || -z $job_needs_equal_nodes && $job_chip != 910 ]] ||
        refuse "$name has ${#ids[@]} devices and the first node $first_count: render again with --devices"
    printf '%s\t%s\t%s\t%s\t%s\n' "$name" "${address:--}" "${nic:--}" "${ids[*]}" "${ranks[*]}" >>nodes.tsv.new
    servers+="${servers:+,}"$'\n'"  {\"server_id\": \"$server\", ${address:+\"host_ip\": \"$address\", }"
    servers+="\"device\": [$entries]}"
    [ -n "$pod" ] || return 0
    [ -n "${pod_servers[$pod]}" ] || pod_order+=("$pod")
    [ "$pod" = "${pod_order[${#pod_order[@]} - 1]}" ] || problem="Slurm's order splits super pod $pod"
    pod_servers[$pod]+="${pod_servers[$pod]:+, }{\"server_id\": \"$server\"}"
}

write_table() {
    local pod pods='' version=1.0
    for pod in "${pod_order[@]}"; do
        pods+="${pods:+,}"$'\n'"  {\"super_pod_id\": \"$pod\", \"server_list\": [${pod_servers[$pod]}]}"
        version=1.2
    done
    printf '{"version": "%s", "status": "completed", "server_count": "%s",\n "server_list": [%s]%s}\n' \
        "$version" "$SLURM_JOB_NUM_NODES" "$servers" "${pods:+, \"super_pod_list\": [$pods]}" >rank_table.json
}

# srun returns the highest status of its tasks, which is usually that of a node that it killed.
exit_as_first_failure() {
    local event name status
    [ "$1" != 0 ] || exit 0
    while read -r _ event name status; do
        [ "$event" != fail ] || { echo "job.sbatch: ${name/-/ } failed first, with status $status" && exit "$status"; }
    done < <(LC_ALL=C sort -n "$job_dir"/nodes/*/status)
    exit "$1"
}
