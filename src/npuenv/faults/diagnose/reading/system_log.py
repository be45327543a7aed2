"""The logs of a host's kernel and of a card's firmware. They span many jobs, so a match keeps its time."""

import re
from collections import defaultdict, deque

from npuenv.faults.diagnose.catalog import Matcher, Role
from npuenv.faults.diagnose.clocks import NodeClock
from npuenv.faults.diagnose.reading.scanning import Scanner
from npuenv.faults.diagnose.sources import LogFile
from npuenv.faults.diagnose.traces import Hit, Line, NodeEvent

_KILLED = re.compile(r"Kill(?:ed)? process (\d{1,9})|\[(\d{1,9})\]: segfault at", re.ASCII)
_DEVICE = re.compile(r"\b(?:device|devid|dev_id|device_id)[=:] ?(\d{1,2})\b", re.ASCII)
_MINUTES_KEPT = 200
_FLOOD = 50


def read_system_log(
    file: LogFile, scanner: Scanner, clock: NodeClock, matcher: Matcher, events: list[NodeEvent]
) -> None:
    """Adds the latest matches of each signature to `events`: one a minute, and every kill."""
    kept: dict[str, deque[NodeEvent]] = defaultdict(lambda: deque(maxlen=_MINUTES_KEPT))
    repeats: dict[str, int] = {}
    try:
        for number, text, words in scanner.lines(file.path, file.reduced):
            matches = list(matcher.matches(text, words))
            if not matches or any(signature.role is Role.NOISE for signature, _, _ in matches):
                continue
            time, yearless = clock.read_spelt(text)
            line = Line(file.name, number, text.strip(), time or clock.read(text))
            killed, named = _KILLED.search(text), _DEVICE.search(text)
            pid = int(killed[1] or killed[2]) if killed else None
            device = int(named[1]) if named and file.device is None else file.device
            for signature, code, _ in matches:
                event = NodeEvent(file.worker, Hit(signature.id, code, line), device, pid, yearless=yearless)
                if not kept[signature.id] or not _repeats(event, kept[signature.id][-1]):
                    kept[signature.id].append(event)
                    repeats[signature.id] = 0
                repeats[signature.id] += 1
                if repeats[signature.id] > _FLOOD:
                    scanner.rest(words)
    finally:
        events += (event for latest in kept.values() for event in latest)


def _repeats(event: NodeEvent, earlier: NodeEvent) -> bool:
    gap = (event.hit.line.time or 0) - (earlier.hit.line.time or 0)
    return (event.pid, event.device) == (earlier.pid, earlier.device) and 0 <= gap < 60
