"""The values that HCCL accepts in its variables, after the `hccl_env` pages of its user guide."""

import re
from collections.abc import Mapping

from npuenv.model.cluster import ip_family

DEFAULT_BASE_PORT = 60000
_INT_MAX = 2**31 - 1
_RANGES = {
    "HCCL_CONNECT_TIMEOUT": range(120, 7201),
    "HCCL_EXEC_TIMEOUT": range(_INT_MAX + 1),
    "HCCL_EVENT_TIMEOUT": range(_INT_MAX + 1),
    "HCCL_IF_BASE_PORT": range(1024, 65521),
    "HCCL_BUFFSIZE": range(1, _INT_MAX + 1),
    "HCCL_RDMA_TC": range(0, 256, 4),
    "HCCL_RDMA_SL": range(8),
    "HCCL_RDMA_TIMEOUT": range(5, 25),
    "HCCL_RDMA_RETRY_CNT": range(1, 8),
    "HCCL_WHITELIST_DISABLE": range(2),
    "HCCL_INTRA_ROCE_ENABLE": range(2),
    "HCCL_INTRA_PCIE_ENABLE": range(2),
    "ASCEND_GLOBAL_LOG_LEVEL": range(5),
}
_FIRST_GENERATION = {"HCCL_EXEC_TIMEOUT": range(1, 17341)}
_LATER = {"HCCL_RDMA_TIMEOUT": range(5, 21)}
_RANGES_OF_CHIP = {"910": _FIRST_GENERATION, "310p": _FIRST_GENERATION, "910b": _LATER, "A3": _LATER}
_PORTS = r"auto|[0-9]{1,5}(-[0-9]{1,5})?(,[0-9]{1,5}(-[0-9]{1,5})?)*"
_FORMS = {
    "HCCL_SOCKET_FAMILY": ("AF_INET6?", "AF_INET or AF_INET6"),
    "HCCL_SOCKET_IFNAME": (r"\^?=?[^\s,=^]+(,[^\s,=^]+)*", "names such as eth, =eth0 or ^docker,lo"),
    "HCCL_INTER_HCCS_DISABLE": ("(?i:true|false)", "TRUE or FALSE"),
    "HCCL_HOST_SOCKET_PORT_RANGE": (_PORTS, "auto, or ports such as 60000-60050,60100"),
    "HCCL_NPU_SOCKET_PORT_RANGE": (_PORTS, "auto, or ports such as 61000-61050,61100"),
}


def variable_problems(variables: Mapping[str, str], chip: str = "") -> dict[str, str]:
    """What HCCL wants instead, by the name of each variable that it would refuse."""
    given = {name: value for name, value in variables.items() if value}
    problems = {}
    for name, allowed in {**_RANGES, **_RANGES_OF_CHIP.get(chip, {})}.items():
        if name in given and not (re.fullmatch(r"[0-9]{1,10}", given[name]) and int(given[name]) in allowed):
            steps = f", in steps of {allowed.step}" if allowed.step > 1 else ""
            problems[name] = f"a whole number from {allowed[0]} to {allowed[-1]}{steps}"
    for name, (pattern, wanted) in _FORMS.items():
        if name in given and not re.fullmatch(pattern, given[name]):
            problems[name] = wanted
        elif name in given and pattern == _PORTS and not _are_distinct_ports(given[name]):
            problems[name] = "ports from 1 to 65535, each named once"
    if "HCCL_IF_IP" in given and not ip_family(given["HCCL_IF_IP"].partition("%")[0]):
        problems["HCCL_IF_IP"] = "one address of the host"
    if given.get("HCCL_INTRA_ROCE_ENABLE") == given.get("HCCL_INTRA_PCIE_ENABLE") == "1":
        problems["HCCL_INTRA_PCIE_ENABLE"] = "0 while HCCL_INTRA_ROCE_ENABLE is 1"
    if given.get("HCCL_WHITELIST_DISABLE") == "0" and "HCCL_WHITELIST_FILE" not in given:
        problems["HCCL_WHITELIST_DISABLE"] = "1 unless HCCL_WHITELIST_FILE is set"
    return problems


def _are_distinct_ports(text: str) -> bool:
    spans = sorted((int(low), int(high or low)) for low, high in re.findall(r"([0-9]+)(?:-([0-9]+))?", text))
    ends = [0, *(high for _, high in spans)]
    return all(end < low <= high <= 65535 for end, (low, high) in zip(ends, spans, strict=False))
