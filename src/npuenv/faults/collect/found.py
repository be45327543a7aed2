"""A file on a node, and what kind of evidence it is."""

import re
from dataclasses import dataclass
from enum import Enum

from npuenv.model.fault_bundle import Missed


class Kind(str, Enum):
    """Where a budget cannot hold every file that has to stay whole, the earlier kinds go in first."""

    INFO = "info"
    JOB = "job"
    MONITOR = "monitor"
    CONSOLE = "console"
    CANN_LOG = "cann_log"
    HOST_LOG = "host_log"
    INSTALL_LOG = "install_log"
    DEVICE_LOG = "device_log"
    OP = "op"
    ATRACE = "atrace"
    GRAPH = "graph"
    DATA_DUMP = "data_dump"


CANN_LOG_NAME = re.compile(r"((?:plog|device)-\d+_)(\d+)\.log")
_LOG_KINDS = frozenset({Kind.CONSOLE, Kind.CANN_LOG, Kind.HOST_LOG, Kind.INSTALL_LOG})
_DUMP_FOLDERS = (("extra-info/data-dump/", Kind.DATA_DUMP), ("extra-info/ops/", Kind.OP))
_KIND_OF_NAME = (
    (re.compile(r"(ge_onnx|ge_proto|TF_GeOp).*"), Kind.GRAPH),
    (CANN_LOG_NAME, Kind.CANN_LOG),
    (re.compile(r"npu_info_.*\.txt|npu_.*_details\.csv|host_metrics_.*\.json"), Kind.MONITOR),
)


@dataclass(frozen=True)
class Found:
    kind: Kind
    path: str
    relative: str  # from the folder that was searched
    size: int
    modified: int  # by the node's clock
    source: str  # for the manifest: the path, or the command that wrote it

    @property
    def name(self) -> str:
        return self.relative.rpartition("/")[2]

    @property
    def is_log(self) -> bool:
        """Whether it is lines of text, which are of use even when only some are kept."""
        return self.kind in _LOG_KINDS or (self.kind is Kind.DEVICE_LOG and self.name.endswith(".log"))

    def missed(self, reason: str, detail: str = "") -> Missed:
        return Missed(self.kind.value, self.source, reason, detail)


def classify(path: str, relative: str) -> tuple[Kind, str]:
    """The kind of a file from a task's folder, and the part of its path that is worth keeping."""
    for folder, kind in _DUMP_FOLDERS:
        if f"/{folder}" in path:
            inner = path.rpartition(f"/{folder}")[2]
            return Kind.OP if inner.endswith((".o", ".json")) else kind, inner
    name = relative.rpartition("/")[2]
    return next((kind for pattern, kind in _KIND_OF_NAME if pattern.fullmatch(name)), Kind.CONSOLE), relative
