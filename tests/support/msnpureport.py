"""A stand-in msnpureport, and the answers of npu-smi and hccn_tool that only the monitor asks for."""

import shlex

from tests.support.ascend_node import DRIVER, HCCN_TOOL, NPU_SMI, put

MSNPUREPORT = f"{DRIVER}/tools/msnpureport"
EXPORT = {
    "slog/dev-os-0/debug/device-os/device-os_20260301101500000.log": "[INFO] KERNEL(1,null): device os up\n",
    "slog/dev-os-0/debug/device-0/device-0_20260301101500000.log": "[ERROR] TSCH(-1,null): task failed\n",
    "slog/dev-os-0/run/device-app-77/device-app-77_20260301101500000.log": "[EVENT] AICPU(77,): started\n",
    "slog/dev-os-0/run/event/event_20260301101500000.log": "[EVENT] DMP(9,dmp): card ready\n",
    "slog/dev-os-0/slogd/slogdlog": "slogd started\n",
    "slog/host/host_kernel.log": "ascend driver loaded\n",
    "message/dev-os-0/messages": "device kernel booted\n",
    "hisi_logs/device_info.txt": "device-0\n",
    "hisi_logs/device-0/history.log": "[2026-03-01-10:15:00] system exception code [0x68020002]\n",
    "hisi_logs/device-0/20260301101500-000000001/log/kernel.log": "black box\n",
    "stackcore/dev-os-0/stackcore.aicpu_sd.77.11": "[stack]\n#0 0x1000\n",
}
COUNTERS = [f"mac_{way}_{what}_pkt_num" for way in ("tx", "rx") for what in ("pfc", "total")]
COUNTERS += [f"roce_{way}_{what}_pkt_num" for way in ("tx", "rx") for what in ("rc", "all")]


def write_msnpureport(tree):
    """As the real one: it needs root, and writes a dated folder into the current one."""
    lines = [
        "#!/bin/sh",
        '[ "$(id -u)" = 0 ] || { echo "Only the root user can export device logs."; exit 1; }',
        'case "$*" in -f | "report -f --docker") ;; *) echo "Invalid options: $*"; exit 1 ;; esac',
        'folder=$(date +%Y-%m-%d-%H-%M-%S) && mkdir "$folder" && cd "$folder" || exit',
    ]
    for path, text in EXPORT.items():
        lines.append(f"mkdir -p {path.rpartition('/')[0]} && printf %s {shlex.quote(text)} >{path}")
    put(tree / MSNPUREPORT, "\n".join([*lines, "echo 'Export finished.'", ""]), 0o755)


def teach_monitor_queries(tree, chips_per_card=1):
    """Call this after `AscendNode.write`. A card's first chip runs at 1800 MHz, its second at 800."""
    common = ["NPU ID : 0", f"Chip Count : {chips_per_card}"]
    for chip, frequency in enumerate((1800, 800)[:chips_per_card]):
        common += [
            "",
            f"Chip ID : {chip}",
            "Memory Usage Rate(%) : 0",
            "HBM Usage Rate(%) : 91",
            "Aicore Usage Rate(%) : 64",
            "Aicore Freq(MHZ) : 1800",
            f"Aicore curFreq(MHZ) : {frequency}",
            "Aicore Count : 20",
            f"Temperature(C) : {46 + chip}",
            "NPU Real-time Power(W) : 130.4",
        ]
    common += ["", "Chip Name : mcu", "Temperature(C) : 30"]
    priorities = [f"mac_{way}_pfc_pri{n}_pkt_num" for way in ("tx", "rx") for n in range(8)]
    octets = [f"mac_{way}_{what}_oct_num" for way in ("tx", "rx") for what in ("total", "bad")]
    names = (*COUNTERS, *priorities, *octets)
    statistics = ["packet statistics:", *(f"{name}:{1000 + n}" for n, name in enumerate(names))]
    _add_answer(tree / NPU_SMI, "'info -t common -i '*", [f"\t{line}" for line in common])
    _add_answer(tree / HCCN_TOOL, "*' -stat -g'", statistics)


def _add_answer(program, pattern, lines):
    opening, text = 'case "$*" in\n', shlex.quote("\n".join(lines))
    answer = f"{pattern}) printf '%s\\n' {text}; exit;;\n"
    program.write_text(program.read_text().replace(opening, opening + answer, 1))
