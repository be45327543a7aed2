"""A job's console output: tracebacks, fatal signals, the launcher's reports, and CANN's lines."""

import re
from collections import Counter

from npuenv.faults.diagnose.catalog import Matcher, Role
from npuenv.faults.diagnose.clocks import NodeClock
from npuenv.faults.diagnose.reading import cann_log, launcher_lines
from npuenv.faults.diagnose.reading.hccl_lines import EVENT_READERS
from npuenv.faults.diagnose.reading.scanning import Scanner
from npuenv.faults.diagnose.sources import LogFile
from npuenv.faults.diagnose.traces import ONE_FAILURE_LINES, Hit, Line, Trace

TRACEBACK = "Traceback (most recent call last)"
# Python prints these before a traceback that it then carries on from.
_HARMLESS = ("Exception ignored", "--- Logging error ---")
_FATAL = ("Fatal Python error: ", "terminate called after throwing", "Segmentation fault", "Bus error")
_TORCH_NPU = ", RankID:"
# What HCCL also puts into the error messages that frameworks print.
_IN_MESSAGES = (
    "Notify register",
    "Link para:rank[",
    "An error CQE occurred",
    "Failed to connect agent",
    "Cluster Exception Location",
    "fails to connect to dstRank",
)
WORDS = {TRACEBACK, _TORCH_NPU, *_HARMLESS, *_FATAL, *cann_log.WORDS, *launcher_lines.WORDS}

# PyTorch's, Open MPI's and vLLM's.
_RANK_PREFIX = re.compile(
    r"\[rank ?(\d{1,9})\]|\[\d+,(\d{1,9})\]<std(?:out|err)>|\(\w+ rank=(\d{1,9}) pid=", re.ASCII | re.I
)
_PID = re.compile(r"\([^()]{0,80}\bpid=(\d{1,9})[^()]{0,80}\) ?|\[PID: (\d{1,9})\]", re.ASCII)
_TORCH_NPU_LINE = re.compile(r"\(PID:(\d{1,9}), Device:(-?\d{1,3}), RankID:(-?\d{1,9})\)", re.ASCII)
_EXCEPTION = re.compile(r"[A-Za-z_][\w.]*(?:\([\w.]+\))?(?:: .*|:|)", re.ASCII)
_NAMED_EXCEPTION = re.compile(
    r"(?<![\w.\"'])[\w.]{0,80}(?:Error|Exception|Interrupt|Exit)(?:: .*|$)", re.ASCII
)
_WARNING = re.compile(r"\bWARN(?:ING)?\b|Warning: ")
_TRACEBACK_LINES = 1000
_TRACEBACKS = 200
# A rank that wrote this many more lines had survived its error.
_SURVIVED_LINES = 2000
_MOST_TRACES = 20_000
# Like lines from one rank, or from ranks that cannot be told apart: more than the largest job has ranks.
_FLOOD = 10_000

_Owner = tuple[str, int]


class ConsoleReader:
    """Reads one file, which may hold the output of one rank or of many."""

    def __init__(self, file: LogFile, clock: NodeClock, matcher: Matcher, scanner: Scanner) -> None:
        self._file = file
        self._clock = clock
        self._matcher = matcher
        self._scanner = scanner
        self._launcher = launcher_lines.LauncherReader(clock, self._trace)
        self._traces: dict[_Owner, Trace] = {}
        self._processes: dict[int, cann_log.ProcessReader] = {}
        # Whose an unlabelled line is. Without a rank, each traceback may be another process's.
        self._owner: _Owner = ("unknown", 0) if file.rank is None else ("rank", file.rank)
        # Tracebacks being read: the width of the prefix, and the first line.
        self._open: dict[_Owner, tuple[int, Line]] = {}
        self._latest: dict[_Owner, int] = {}  # the line on which each one's last traceback ended
        self._harmless_until = 0
        self._repeats: Counter[tuple[_Owner, tuple[str, ...]]] = Counter()
        own = self._trace(self._owner)
        own.logical_device, own.own_console = file.device, file.rank is not None

    @property
    def traces(self) -> list[Trace]:
        return [*(reader.trace for reader in self._processes.values()), *self._traces.values()]

    def read_file(self) -> None:
        line = None
        for number, text, words in self._scanner.lines(self._file.path, self._file.reduced):
            line = Line(self._file.name, number, text.strip(), self._clock.read(text))
            owner = self._owner_of(text)
            self._thin_out(owner, words)
            if self._open:
                self._follow_tracebacks(owner, text, line)
            if words and not self._launcher.read(line, words):
                self._read(owner, text, line, words)
            elif launcher_lines.START_SCRIPT in words:
                self._note_last_words(line)
            self._scanner.every_line = bool(self._open)
        for owner, (_, start) in self._open.items():
            self._crashed(owner, start, start)
        if line:
            self._finish(line)

    def _thin_out(self, owner: _Owner, words: list[str]) -> None:
        self._repeats[owner, tuple(words)] += 1
        if self._repeats[owner, tuple(words)] > _FLOOD and not self._scanner.near_end:
            self._scanner.rest(words)

    def _owner_of(self, text: str) -> _Owner:
        if prefix := _RANK_PREFIX.search(text, 0, 300):
            return "rank", int(prefix[1] or prefix[2] or prefix[3])
        if self._file.rank is None and (prefix := _PID.search(text, 0, 300)):
            return "pid", int(prefix[1] or prefix[2])
        return self._owner

    def _trace(self, owner: _Owner) -> Trace:
        if owner not in self._traces:
            kind, number = owner
            trace = Trace(
                self._file.worker, number if kind == "pid" else None, number if kind == "rank" else None
            )
            if len(self._traces) >= _MOST_TRACES:
                return trace
            self._traces[owner] = trace
        return self._traces[owner]

    def _note_last_words(self, trailer: Line) -> None:
        trace, before = self._trace(self._owner), self._scanner.line_before()
        if trace.ending and trace.ending.line.number == trailer.number and before:
            trace.ending = trace.ending._replace(last_words=Line(trailer.file, before[0], before[1].strip()))

    def _read(self, owner: _Owner, text: str, line: Line, words: list[str]) -> None:
        if any(word in words for word in _HARMLESS):
            self._harmless_until = line.number + 2
        elif TRACEBACK in words:
            self._open_traceback(owner, text.find(TRACEBACK), line)
        elif cann_log.HEADER.search(text):
            self._read_records(owner, line, words)
        else:
            self._read_message(owner, line, words)

    def _read_records(self, owner: _Owner, line: Line, words: list[str]) -> None:
        for header, text, found in cann_log.records(line.text, words):
            assert header
            pid = int(header[2])
            if pid not in self._processes and len(self._processes) < _MOST_TRACES:
                trace = Trace(self._file.worker, pid, owner[1] if owner[0] == "rank" else None)
                self._processes[pid] = cann_log.ProcessReader(trace, self._matcher, self._scanner)
            if reader := self._processes.get(pid):
                reader.read(header[1], Line(line.file, line.number, text, self._clock.read(text)), found)
        if self._file.rank is None:
            # One rank's repeats say nothing of what the others have yet to write.
            self._scanner.start_afresh()

    def _read_message(self, owner: _Owner, line: Line, words: list[str]) -> None:
        if _TORCH_NPU in words and (named := _TORCH_NPU_LINE.search(line.text)):
            owner = self._identify(owner, *map(int, named.groups()))
        matches = list(self._matcher.matches(line.text, words))
        if any(signature.role is Role.NOISE for signature, _, _ in matches):
            return
        trace = self._trace(owner)
        for signature, code, _ in matches:
            known = trace.hits.get(signature.id)
            if signature.role is Role.CAUSE and _WARNING.search(line.text, 0, 200):
                continue
            # The occurrence nearest the end is the one that the rank did not survive.
            if known is None or line.number - known.line.number > ONE_FAILURE_LINES:
                trace.hits[signature.id] = Hit(signature.id, code, line)
        for word in _IN_MESSAGES:
            if word in words:
                EVENT_READERS[word](trace, line)
        if _TORCH_NPU in words:
            trace.error = trace.error or line
        if any(word in words for word in _FATAL):
            self._crashed(owner, line, line)

    def _identify(self, owner: _Owner, pid: int, device: int, rank: int) -> _Owner:
        """torch_npu names the process in the midst of its error."""
        if self._trace(owner).pid not in (None, pid) and owner is self._owner and self._file.rank is None:
            owner = self._owner = ("pid", pid)
        trace = self._trace(owner)
        trace.pid = pid
        if trace.rank is None and rank >= 0:
            trace.rank = rank
        if device >= 0:
            trace.logical_device = device
        return owner

    def _open_traceback(self, owner: _Owner, width: int, line: Line) -> None:
        if line.number <= self._harmless_until:
            return
        if owner is self._owner and self._file.rank is None and self._trace(owner).pid is not None:
            owner = self._owner = ("unknown", line.number)
        self._open[owner] = (width, line)
        if not self._scanner.near_end:
            self._scanner.spend(TRACEBACK, _MOST_TRACES if self._file.rank is None else _TRACEBACKS)

    def _follow_tracebacks(self, owner: _Owner, text: str, line: Line) -> None:
        """A traceback ends at its first line that is not indented."""
        if owner in self._open:
            width, start = self._open[owner]
            rest = text[width:].rstrip()
            found = _EXCEPTION.fullmatch(rest) or (_NAMED_EXCEPTION.search(text) if _is_flush(text) else None)
            if found:
                del self._open[owner]
                self._crashed(owner, start, line._replace(text=found[0], time=line.time or start.time))
        oldest = next(iter(self._open), None)
        if oldest and line.number - self._open[oldest][1].number > _TRACEBACK_LINES * len(self._open):
            start = self._open.pop(oldest)[1]
            self._crashed(oldest, start, start)

    def _crashed(self, owner: _Owner, start: Line, end: Line) -> None:
        words = [word for word in self._matcher.words if word in end.text]
        if any(signature.role is Role.NOISE for signature, _, _ in self._matcher.matches(end.text, words)):
            return
        trace = self._trace(owner)
        if trace.crash is None or start.number - self._latest[owner] > ONE_FAILURE_LINES:
            trace.crash = end
        self._latest[owner] = end.number

    def _finish(self, last: Line) -> None:
        own = self._trace(self._owner)
        own.last = last
        if own.rank is None:
            return
        survived = last.number - _SURVIVED_LINES
        if self._latest.get(self._owner, 0) < survived:
            own.crash = None
        own.hits = {name: hit for name, hit in own.hits.items() if hit.line.number >= survived}


def _is_flush(text: str) -> bool:
    """Not indented, whatever prefix a launcher put before it."""
    return not text.startswith((" ", "\t")) and "  " not in text.partition("Error")[0][-60:]
