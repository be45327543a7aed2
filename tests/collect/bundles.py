"""Planting logs and secrets, and judging a bundle."""

import csv
import json
import re

from npuenv.model.fault_bundle import load_manifest
from tests.support.ascend_node import put
from tests.support.msnpureport import COUNTERS

MIB = 1024 * 1024


def log_line(text, level="INFO", pid=4100):
    return f"[{level}] HCCL({pid},python3):2026-03-01-10:15:00.123.456 [op_base.cc:12]{text}\n"


def plog(root, text, pid=4100, purpose="debug", stamp="20260301101500123"):
    return put(root / purpose / "plog" / f"plog-{pid}_{stamp}.log", text)


def files_of(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def reasons(worker):
    return {gap.source: gap.reason for gap in worker.missed}


def assert_nowhere(bundle, secrets):
    """Searches every name and every byte, in UTF-16 too."""
    for path in bundle.rglob("*"):
        content = str(path.relative_to(bundle)).encode() + (path.read_bytes() if path.is_file() else b"")
        for secret in secrets:
            assert secret.encode() not in content, f"{secret} is in {path}"
            assert secret.encode("utf-16-le") not in content, f"{secret} is in {path}"


def assert_accounted_for(bundle):
    """The manifest lists exactly the files that are there, and all are private."""
    manifest = load_manifest(bundle)
    listed = {bundle / file.path: file.size for file in manifest.files}
    for worker in manifest.workers:
        listed.update({bundle / worker.folder / file.path: file.size for file in worker.files})
    there = {path: path.stat().st_size for path in bundle.rglob("*") if path.is_file()}
    del there[bundle / "manifest.json"]
    assert listed == there
    assert not [path for path in (bundle, *bundle.rglob("*")) if path.stat().st_mode & 0o077]


def assert_faultdiag_reads(worker, devices):
    """Every rule that Ascend FaultDiag has for a worker's folder, given a node that has all its sources."""
    names = files_of(worker)
    _assert_limits(worker, names)
    for folder in ("process_log", "device_log", "environment_check"):
        assert list(worker.rglob(folder)) == [worker / folder]
    cann_logs = [name for name in names if name.startswith("process_log/")]
    for name in cann_logs:
        assert re.fullmatch(r"process_log/(debug|run)/(plog/plog|device-\d+/device)-\d+_\d+\.log", name)
        assert (worker / name).stat().st_size <= 20 * MIB
    assert 0 < len(cann_logs) <= 10_000
    for pattern in (
        r"process_log/debug/plog/.*",
        r"process_log/run/plog/.*",
        r"device_log/slog/dev-os-\d+/debug/device-os/.*",
        r"device_log/slog/dev-os-\d+/debug/device-\d+/.*",
        r"device_log/slog/dev-os-\d+/run/event/.*",
        r"device_log/slog/host/host_kernel\.log",
        r"device_log/hisi_logs/device_info\.txt",
        r"device_log/hisi_logs/device-\d+/history\.log",
        r"device_log/hisi_logs/device-\d+/\d{14}-\d{9}/log/kernel\.log",
        r"console/.*",
        r"host_log/messages.*",
        r"host_log/dmesg",
        r"host_log/dmidecode\.txt",
        r"host_log/sysmonitor\.log",
    ):
        assert any(re.fullmatch(pattern, name) for name in names), pattern
    for name in names:
        is_console = re.fullmatch(r".*(rank|worker)-.*\.(log|txt)", name.rpartition("/")[2])
        assert bool(is_console) == name.startswith("console/"), name
        assert not name.rpartition("/")[2].startswith("syslog")
    assert re.match(r"\[\w{3} \w{3} +\d+ \d\d:\d\d:\d\d \d{4}\] ", (worker / "host_log/dmesg").read_text())
    assert_monitor_files(worker / "environment_check", devices)


def _assert_limits(worker, names):
    sizes = [(worker / name).stat().st_size for name in names]
    assert sum(sizes) <= 5_000_000_000 and max(sizes) <= 512_000_000 and len(names) <= 1_000_000
    assert not any(path.is_symlink() for path in worker.rglob("*"))
    assert all(re.fullmatch(r"[A-Za-z0-9 ~+_./-]+", name) for name in names)


def transcript_blocks(path):
    """Each command's output, split where FaultDiag starts a block."""
    first, *blocks = re.split(r"(?m)^(?=/usr/local|cat /usr|lspci \||pip list)", path.read_text())
    assert re.fullmatch(r"Datetime: \d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6}\n\n", first)
    assert all(block.endswith("\n\n") for block in blocks)
    return {block.partition("\n")[0]: block.partition("\n")[2].strip() for block in blocks}


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def assert_monitor_files(folder, devices):
    for name in ("npu_info_before.txt", "npu_info_after.txt"):
        blocks = transcript_blocks(folder / name)
        assert next(iter(blocks)) == "/usr/local/bin/npu-smi info -m"
        assert {"/usr/local/bin/npu-smi info", "cat /usr/local/Ascend/driver/version.info"} <= set(blocks)
        for device in devices:
            tool = f"/usr/local/Ascend/driver/tools/hccn_tool -i {device}"
            assert blocks[f"{tool} -ip -g"].startswith("ipaddr:")
            for query in ("net_health", "link", "optical", "tls", "fec", "stat", "link_stat"):
                assert f"{tool} -{query} -g" in blocks
        for query in ("-t ecc", "-t board", "-t usages", "-c 0 -t board", "-c 0 -t health"):
            assert f"/usr/local/bin/npu-smi info -i 0 {query}" in blocks
    for device in devices:
        state, *_ = rows_of(folder / f"npu_smi_{device}_details.csv")
        assert ",".join(state) == "time,dev_id,hbm_rate,aicore_rate,rated_freq,freq,temp,power"
        assert int(state["time"]) > 1_700_000_000 and state["dev_id"] == str(device)
        counters, *_ = rows_of(folder / f"npu_{device}_details.csv")
        assert next(iter(counters)) == "timestamp" and all(counters[name].isdecimal() for name in COUNTERS)
    (metrics,) = (path for path in folder.iterdir() if re.fullmatch(r"host_metrics_\d+\.json", path.name))
    (moment, used), *_ = json.loads(metrics.read_text())["node_mem_used"]
    assert moment > 1_700_000_000 and used > MIB
