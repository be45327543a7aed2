"""Where a job runs: on nodes that npuenv reaches itself, or under a scheduler."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from npuenv.launch.report import JobReport
from npuenv.launch.sinks import Sink


@dataclass(frozen=True)
class Reading:
    """Which logs to read beside the nodes' status, from where, and where they go."""

    wanted: Callable[[str], bool] = lambda _path: False
    sinks: Sequence[Sink] = ()
    start_at: Callable[[str], int] = lambda _path: 0
    last_lines: int | None = None


class Site(Protocol):
    """Each call goes on reading where the last one left off."""

    def look(self) -> JobReport: ...

    def follow(self) -> JobReport:
        """Read until nothing runs, and change nothing."""

    def watch(self) -> JobReport:
        """Like `follow`, but stop the job everywhere once a rank or a node is lost."""

    def stop(self) -> JobReport: ...
