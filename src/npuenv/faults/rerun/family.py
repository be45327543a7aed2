"""A task's processes: all that descend from it, even after their parents have gone."""

import contextlib
import ctypes
import os
import signal
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36
_GRACE_SECONDS = 5


@dataclass(frozen=True)
class Process:
    pid: int
    parent: int
    name: str

    def __str__(self) -> str:
        return f"{self.name} (pid {self.pid})"

    def variables(self) -> dict[str, str]:
        """Those it was started with. Empty for a process that is another user's, or has ended."""
        try:
            entries = Path(f"/proc/{self.pid}/environ").read_bytes().split(b"\0")
        except OSError:
            return {}
        pairs = (os.fsdecode(entry).partition("=") for entry in entries)
        return {name: value for name, equals, value in pairs if equals}


@contextlib.contextmanager
def adopting_orphans() -> Iterator[None]:
    """Meanwhile a process whose parent ends becomes our child, not init's, even after `nohup` or `setsid`."""
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        prctl(_PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)


def living_processes() -> Iterator[Process]:
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, ValueError):
            head, _, tail = (folder / "stat").read_text(errors="replace").rpartition(")")
            state, parent = tail.split()[:2]
            if state != "Z":
                yield Process(int(folder.name), int(parent), head.partition("(")[2])


def descendants(strangers: frozenset[int]) -> list[Process]:
    """This process's, less the children `strangers` and theirs."""
    children = defaultdict(list)
    for process in living_processes():
        if process.pid not in strangers:
            children[process.parent].append(process)
    family = children.pop(os.getpid(), [])
    for process in family:
        family += children.pop(process.pid, [])
    return family


def end_descendants(
    strangers: frozenset[int], first_signal: int, pause: Callable[[], object]
) -> list[Process]:
    """Ask, then insist. Returns those that even SIGKILL did not end, being stuck in the driver."""
    # A shell starts its background commands deaf to SIGINT.
    for number, seconds in (
        (first_signal, 1),
        (signal.SIGTERM, _GRACE_SECONDS),
        (signal.SIGKILL, _GRACE_SECONDS),
    ):
        told: set[int] = set()
        deadline = time.monotonic() + seconds
        while (family := descendants(strangers)) and time.monotonic() < deadline:
            for pid in {process.pid for process in family} - told:
                told.add(pid)
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.kill(pid, number)
            pause()
    return descendants(strangers)
