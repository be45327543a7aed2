"""A node that has everything a collection looks for."""

from tests.support.ascend_node import AscendNode, put
from tests.support.msnpureport import teach_monitor_queries, write_msnpureport

DEVICES = (0, 1)
# The machine's own kernel log and firmware tables differ from run to run, and a container has neither.
_HOST_TOOLS = {
    "dmesg": '[ "$1" = -T ] && echo "[Sun Mar  1 10:15:00 2026] Linux version 5.10.0"',
    "dmidecode": 'echo "System Information"',
    "journalctl": 'echo "2026-03-01T10:15:00.000001+0000 node systemd[1]: Started with $*"',
}


def fill_node(tree, index=0, **node):
    AscendNode(index=index, **{"devices": DEVICES, **node}).write(tree)
    teach_monitor_queries(tree, 2 if node.get("chip") == "A3" else 1)
    write_msnpureport(tree)
    for name, script in _HOST_TOOLS.items():
        put(tree / "usr/local/bin" / name, f"#!/bin/sh\n{script}\n", 0o755)
    put(tree / "var/log/syslog", "Mar  1 10:15:00 node kernel: eth0 up\n", 0o640)
    put(tree / "var/log/sysmonitor.log", "2026-03-01T10:15:00+08:00|info|sysmonitor: started\n")
    put(tree / "var/log/ascend_seclog/ascend_install.log", "[Driver] installed\n")
    return tree
