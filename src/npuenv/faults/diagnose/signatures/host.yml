# The host: its kernel, disks and limits.
version: 1
signatures:
  - id: host.out-of-memory
    logs: [host, console]
    match: ["Out of memory: Kill", "Memory cgroup out of memory", "Out of memory (oom_kill_allocating_task)", "oom-kill event", "oom_kill event"]
    causes: [job.killed, job.loader-died]
    meaning: the host or the container ran out of memory, and the kernel killed a process
    fix: Use fewer data loader workers, load checkpoints a piece at a time, or ask for more memory.
    source: &signatures https://github.com/Ascend/mind-cluster/blob/master/component/ascend-faultdiag/src/ascend_fd/configuration/kg-config.json
  - id: host.file-system
    logs: [host, console]
    match: ["EXT4-fs error", "Remounting filesystem read-only", "Corruption of in-memory data detected", "Metadata corruption detected", "I/O error, dev ", "[Errno 5] Input/output error", "[Errno 116] Stale file handle"]
    meaning: a disk or a file system reported errors
    fix: Have the administrator check the disk, and verify the checkpoints that were written to it.
    needs_root: true
    source: *signatures
  - id: host.disk-full
    logs: [host, console, cann]
    match: ["No space left on device", "Disk quota exceeded"]
    meaning: a disk or a quota is full
    fix: Free some space. Old checkpoints, ~/ascend/log and kernel_meta folders are the usual takers.
    source: https://man7.org/linux/man-pages/man3/errno.3.html
  - id: host.open-files
    match: ["Too many open files"]
    meaning: a process reached its limit of open files
    fix: Raise ulimit -n in the job's script.
    source: https://man7.org/linux/man-pages/man2/getrlimit.2.html
  - id: host.shared-memory
    match: ["insufficient shared memory", "Bus error", "(SIGBUS)", "signal SIGBUS"]
    causes: [job.loader-died, host.disk-full]
    meaning: a process got a bus error, most often because /dev/shm is too small
    fix: Start the container with --shm-size=16g or --ipc=host.
    source: https://github.com/PaddlePaddle/PaddleCustomDevice/issues/834
  - id: host.kernel-crash
    logs: [host]
    match: ["Kernel panic - not syncing", "Unable to handle kernel", "hard LOCKUP"]
    meaning: the host's kernel crashed
    fix: Leave the node out, and give the administrator what is in /var/crash.
    needs_root: true
    source: *signatures
  - id: host.stalled
    role: warning
    logs: [host]
    match: ["soft lockup - CPU", "blocked for more than", ["nfs: server", "not responding"]]
    meaning: the host stalled, on a CPU or waiting for storage
    fix: Have the administrator look at the node's storage and load at that time.
    source: *signatures
  - id: host.connection-table
    role: warning
    logs: [host]
    match: ["nf_conntrack: table full"]
    meaning: the host dropped packets because its table of connections was full
    fix: Raise net.netfilter.nf_conntrack_max.
    needs_root: true
    source: *signatures
  - id: host.memory-fault
    role: warning
    logs: [host]
    match: ["notify chain to isolate page", "Memory failure: 0x", ["[Hardware Error]", "memory error"]]
    meaning: the host's memory had a hardware error
    fix: Report it to whoever looks after the hardware.
    source: *signatures
  - id: host.service-down
    role: warning
    logs: [host]
    match: [["sysmonitor", " is abnormal"]]
    meaning: a system service had stopped
    fix: Have the administrator find out why; the message names it.
    source: *signatures
  - id: host.cpu-contention
    role: warning
    meaning: the ranks were short of CPU time, which leaves their cards waiting
    fix: Look for other work on the node, and lower the number of data loader workers or OMP_NUM_THREADS.
    source: https://github.com/Ascend/mind-cluster/tree/master/component/ascend-faultdiag/src/ascend_fd/pkg/diag
