"""Slow-downs in the samples taken during a job: throttled cards, congested ports, and a host short of CPU."""

import csv
import json
import math
import re
import statistics
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from npuenv.errors import NpuenvError
from npuenv.faults.diagnose.clocks import NodeClock, duration
from npuenv.faults.diagnose.sources import LogFile
from npuenv.faults.diagnose.traces import Hit, Line, NodeEvent

_LASTING_SECONDS = 60
_HOT_CELSIUS = 105
# Pause frames as a share of all packets.
_CONGESTED_SHARE = 0.01
_FEWEST_PACKETS = 10_000
_BUSY_SHARE = 0.9
# A rank that has half the CPU of its siblings while they have their usual share is being kept from running.
_STARVED_SHARE = 0.5
_WORKING_PERCENT = 50

_Row = tuple[int, dict[str, float]]
_Found = Iterator[tuple[str, int, str, float]]  # a signature, a line number, what it shows, and an epoch


def read_monitor_file(file: LogFile, text: str, clock: NodeClock) -> list[NodeEvent]:
    base = file.name.rpartition("/")[2].lower()
    number = int(re.findall(r"\d{1,9}", base)[0])
    if base.startswith("host_metrics"):
        device, found = None, _cpu_contention(text, number)
    else:
        device, found = number, (_throttling if "smi" in base else _congestion)(list(_rows(text)))
    return [
        NodeEvent(
            file.worker,
            Hit(signature, "", Line(file.name, line, shows, clock.from_epoch(epoch))),
            device,
            during_job=True,
        )
        for signature, line, shows, epoch in found
    ]


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) and abs(number) < 1e30 else None


def _rows(text: str) -> Iterator[_Row]:
    """Only the cells that hold numbers: a sample can fail, and the last one can be cut."""
    reader = csv.DictReader(text.split("\n"))
    try:
        for row in reader:
            cells = {str(name).strip().lower(): _number(value) for name, value in row.items()}
            yield reader.line_num, {name: value for name, value in cells.items() if value is not None}
    except csv.Error as error:
        raise NpuenvError(f"it is not CSV: {error}") from error


def _throttling(rows: list[_Row]) -> _Found:
    rows = [row for row in rows if {"time", "freq"} <= row[1].keys()]
    highest = max((cells["freq"] for _, cells in rows), default=0)

    def is_slow(row: _Row) -> bool:
        # An idle card lowers its clock by itself.
        return row[1]["freq"] < row[1].get("rated_freq", highest) and row[1].get("aicore_rate", 1) > 0

    for slow, group in groupby(rows, is_slow):
        run = list(group)
        (number, first), seconds = run[0], run[-1][1]["time"] - run[0][1]["time"]
        if slow and seconds >= _LASTING_SECONDS:
            hottest = max(cells.get("temp", 0) for _, cells in run)
            shows = f"{first['freq']:g} of {first.get('rated_freq', highest):g} MHz for {duration(seconds)}"
            signature = "npu.overheating" if hottest >= _HOT_CELSIUS else "npu.throttling"
            yield signature, number, f"{shows}, at up to {hottest:g} C", first["time"]
            return


def _congestion(rows: list[_Row]) -> _Found:
    for way, verb in (("rx", "received"), ("tx", "sent")):
        pauses, packets = f"mac_{way}_pfc_pkt_num", f"mac_{way}_total_pkt_num"
        usable = [row for row in rows if {"timestamp", pauses, packets} <= row[1].keys()]
        if usable:
            (_, first), (number, last) = usable[0], usable[-1]
            paused, total = last[pauses] - first[pauses], last[packets] - first[packets]
            if total >= _FEWEST_PACKETS and paused / total >= _CONGESTED_SHARE:
                shows = f"{paused / total:.1%} of the {total:,.0f} packets {verb} were PFC pause frames"
                yield "npu.congestion", number, shows, first["timestamp"]
                return


def _cpu_contention(text: str, cores: int) -> _Found:
    by_time: dict[float, dict[str, float]] = {}
    for pid, samples in _cpu_samples(text).items():
        for epoch, percent in samples:
            by_time.setdefault(epoch, {})[pid] = percent
    moments = sorted(by_time.items())
    busy = _lasting([(epoch, sum(use.values()) >= _BUSY_SHARE * 100 * cores) for epoch, use in moments])
    if busy:
        yield (
            "host.cpu-contention",
            0,
            f"the ranks kept all {cores} cores busy for {duration(busy[1])}",
            busy[0],
        )
        return
    medians = {epoch: statistics.median(use.values()) for epoch, use in moments}
    for pid in {pid: None for _, use in moments for pid in use}:
        shares = [
            (epoch, use[pid] / medians[epoch])
            for epoch, use in moments
            if pid in use and medians[epoch] >= _WORKING_PERCENT
        ]
        # A process that is always this idle is a helper, not a rank.
        if any(share >= _BUSY_SHARE for _, share in shares):
            starved = _lasting([(epoch, share < _STARVED_SHARE) for epoch, share in shares])
            if starved:
                shows = f"process {pid} had under half the CPU of the other ranks for {duration(starved[1])}"
                yield "host.cpu-contention", 0, shows, starved[0]


def _lasting(moments: list[tuple[float, bool]]) -> tuple[float, float] | None:
    """The start and length of the first stretch that holds for long enough."""
    for holds, group in groupby(moments, lambda moment: moment[1]):
        times = [epoch for epoch, _ in group]
        if holds and times[-1] - times[0] >= _LASTING_SECONDS:
            return times[0], times[-1] - times[0]
    return None


def _cpu_samples(text: str) -> dict[str, list[tuple[float, float]]]:
    try:
        return {
            name.rpartition("_")[2]: [
                (epoch, percent)
                for epoch, percent in (map(_number, sample) for sample in samples)
                if epoch is not None and percent is not None
            ]
            for name, samples in json.loads(text).items()
            if "node_cpu_" in name
        }
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise NpuenvError("it is not a JSON object of [time, value] lists") from error
