"""The user's -e NAME=VALUE, with HCCL's values checked before the job is queued.

The ranges are those of the HCCL user guide (hicann/hccl, docs/zh/user_guide/hccl_env).
"""

import difflib
import os
import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from npuenv.errors import NpuenvError
from npuenv.launch.launcher import Launcher
from npuenv.model.cluster import ip_family
from npuenv.progress import Reporter

_INT32_MAX = 2**31 - 1
_FIRST_GENERATION = ("910", "310p")
_RANGES = {
    "HCCL_CONNECT_TIMEOUT": range(120, 7201),
    "HCCL_EXEC_TIMEOUT": range(_INT32_MAX + 1),
    "HCCL_EVENT_TIMEOUT": range(_INT32_MAX + 1),
    "HCCL_IF_BASE_PORT": range(1024, 65505),
    "HCCL_BUFFSIZE": range(1, _INT32_MAX + 1),
    "HCCL_RDMA_TC": range(0, 256, 4),
    "HCCL_RDMA_SL": range(8),
    "HCCL_RDMA_TIMEOUT": range(5, 21),
    "HCCL_RDMA_RETRY_CNT": range(1, 8),
    "HCCL_WHITELIST_DISABLE": range(2),
    "HCCL_INTRA_ROCE_ENABLE": range(2),
    "HCCL_INTRA_PCIE_ENABLE": range(2),
    "ASCEND_GLOBAL_LOG_LEVEL": range(5),
}
_FIRST_GENERATION_RANGES = {"HCCL_EXEC_TIMEOUT": range(1, 17341), "HCCL_RDMA_TIMEOUT": range(5, 25)}
_FORMS = {
    "HCCL_SOCKET_FAMILY": (r"AF_INET6?", "AF_INET or AF_INET6"),
    "HCCL_INTER_HCCS_DISABLE": (r"(?i:TRUE|FALSE)", "TRUE or FALSE"),
    "HCCL_SOCKET_IFNAME": (r"\^?=?[^\s,^=]+(,[^\s,^=]+)*", "interfaces, as in eth, =eth0,eth1 or ^docker"),
    "HCCL_LOGIC_SUPERPOD_ID": (r".{1,127}", "1 to 127 characters"),
}
_PORT_LISTS = ("HCCL_HOST_SOCKET_PORT_RANGE", "HCCL_NPU_SOCKET_PORT_RANGE")
_CHECKED = (*_RANGES, *_FORMS, *_PORT_LISTS, "HCCL_IF_IP", "HCCL_WHITELIST_FILE")
_PLACEMENT = re.compile(
    r"RANK_(TABLE_FILE|SIZE|ID)|CM_(CHIEF|WORKER)_\w+|(ASCEND_RT|CUDA)_VISIBLE_DEVICES|JOB_ID"
    r"|NPUENV_(MARK|\w*RANK|WORLD_SIZE|MASTER_\w+)"
)
# Bash refuses to set the first, and start.sh keeps its own state in the second.
_RESERVED = re.compile(r"E?UID|PPID|IFS|SECONDS|(BASH|SHELL)OPTS|BASHPID|(job|node|status|option)_\w+")


def read_variables(
    settings: Iterable[str], launcher: Launcher, chip: str, node_count: int, reporter: Reporter
) -> tuple[tuple[str, str], ...]:
    """A bare NAME takes its value from this process, as in docker."""
    variables = dict(map(_split, settings))
    for name in variables:
        if name in launcher.sets or _PLACEMENT.fullmatch(name):
            raise NpuenvError(
                f"-e {name}: start.sh sets this from the job's nodes and devices",
                hint="Choose them with --nodes, --devices, --table, --port and --job-id.",
            )
        close = difflib.get_close_matches(name.upper(), _CHECKED, n=1, cutoff=0.9)
        if close and name not in _CHECKED:
            reporter.warn(f"-e {name} is passed on unchecked. Did you mean {close[0]}?")
    faults = [
        f"{name}={value}: HCCL takes {wanted}"
        for name, value in variables.items()
        if (wanted := _wanted(name, value, chip))
    ]
    faults += _clashes(variables, node_count)
    if faults:
        raise NpuenvError(
            faults[0], details=faults[1:], hint="Correct the value: the job would stop with EI0001."
        )
    return tuple(variables.items())


def _split(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name) or _RESERVED.fullmatch(name):
        raise NpuenvError(
            f"-e {setting}: {name!r} cannot be a variable of the job", hint="Write -e NAME=VALUE."
        )
    if not equals and name not in os.environ:
        raise NpuenvError(f"-e {name} has no value, and is not set here", hint=f"Write -e {name}=VALUE.")
    return name, value if equals else os.environ[name]


def _wanted(name: str, value: str, chip: str) -> str:
    """What `name` takes, when `value` is not that."""
    if name in _RANGES:
        old = _FIRST_GENERATION_RANGES.get(name, _RANGES[name])
        spans = [old] if chip in _FIRST_GENERATION else [_RANGES[name]] if chip else [_RANGES[name], old]
        if re.fullmatch(r"[0-9]{1,10}", value) and any(int(value) in span for span in spans):
            return ""
        span = max(spans, key=len)
        steps = f" in steps of {span.step}" if span.step > 1 else ""
        where = f" on the {chip}" if chip and name in _FIRST_GENERATION_RANGES else ""
        return f"a whole number from {span[0]} to {span[-1]}{steps}{where}"
    if name in _FORMS and not re.fullmatch(_FORMS[name][0], value):
        return _FORMS[name][1]
    if name in _PORT_LISTS and not _is_port_list(value):
        return "auto, or ports and ranges that do not overlap, as in 60000-60050,61000"
    return "one address" if name == "HCCL_IF_IP" and not ip_family(value) else ""


def _is_port_list(value: str) -> bool:
    parts = [re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part) for part in value.split(",")]
    spans = sorted((int(part[1]), int(part[2] or part[1])) for part in parts if part)
    in_range = len(spans) == len(parts) and all(1 <= first <= last <= 65535 for first, last in spans)
    return value == "auto" or (in_range and all(left[1] < right[0] for left, right in pairwise(spans)))


def _clashes(variables: Mapping[str, str], node_count: int) -> list[str]:
    links = {variables.get(f"HCCL_INTRA_{link}_ENABLE") for link in ("ROCE", "PCIE")}
    rules = {
        "HCCL_INTRA_ROCE_ENABLE and HCCL_INTRA_PCIE_ENABLE may not both be 1": links == {"1"},
        "a lone 0 in HCCL_INTRA_ROCE_ENABLE or HCCL_INTRA_PCIE_ENABLE is unsupported: set the other to 1": (
            links == {"0", None}
        ),
        "HCCL_WHITELIST_DISABLE=0 needs HCCL_WHITELIST_FILE": (
            variables.get("HCCL_WHITELIST_DISABLE") == "0" and not variables.get("HCCL_WHITELIST_FILE")
        ),
        "HCCL_IF_IP is one host's address, and the job has several: give each a host_ip in cluster.yml": (
            "HCCL_IF_IP" in variables and node_count > 1
        ),
    }
    return [fault for fault, broken in rules.items() if broken]
