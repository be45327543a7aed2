"""Watching and stopping a job on nodes that ssh, or a local shell, reaches."""

import base64
import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from npuenv.fs import sha256_of
from npuenv.launch.control import control_arguments, control_script, nodes_by_host
from npuenv.launch.report import STOPPED_BY_PEER, STOPPED_BY_USER, JobReport, NodeReport, State, judge
from npuenv.launch.sinks import Piece
from npuenv.launch.site import Reading
from npuenv.launch.status_file import NodeRun, parse_status
from npuenv.model.job import MANIFEST, Job, JobNode
from npuenv.progress import SILENT, Reporter
from npuenv.remote.fleet import Fleet
from npuenv.remote.hosts import fold
from npuenv.remote.results import NodeResult, Outcome

# Below this, clocks that NTP keeps together are more exact than our measure of their difference.
_CLOCK_NOISE_SECONDS = 0.5
_STOP_SECONDS = 40


def cut_off_timeout(fleet: Fleet) -> int:
    """Seconds after which a node that reaches no other stops itself. A watcher will have acted by then."""
    return 2 * _node_timeout(fleet) + 4


def _node_timeout(fleet: Fleet) -> int:
    """Seconds of silence after which a node counts as lost."""
    return 4 * fleet.connect_timeout


@dataclass
class _Host:
    """What one host has said so far."""

    nodes: list[JobNode]
    offsets: dict[str, int]
    statuses: dict[str, bytes]
    runs: dict[str, NodeRun] = field(default_factory=dict)
    running: frozenset[int] = frozenset()
    unread: bytearray = field(default_factory=bytearray)
    heard_at: float = field(default_factory=time.monotonic)
    reported_at: float = math.inf
    is_connected: bool = False
    is_shared: bool = False
    clock_offset: float = math.inf
    trouble: NodeResult | None = None


class SshSite:
    def __init__(
        self, job: Job, fleet: Fleet, reading: Reading, run: str = "", reporter: Reporter = SILENT
    ) -> None:
        """`run` is the run that `launch` started last. What is left of earlier ones is passed over."""
        self._job, self._fleet, self._reading, self._run, self._reporter = job, fleet, reading, run, reporter
        self._manifest = sha256_of(job.folder / MANIFEST)
        self._last_lines = reading.last_lines
        self._needs_attention = False
        self._hosts: dict[str, _Host] = {}
        for name, nodes in nodes_by_host(job).items():
            logs = (path for node in nodes for path in (node.launcher_log, *node.console_logs))
            statuses = {node.status_file: b"" for node in nodes}
            offsets = {path: reading.start_at(path) for path in logs if reading.wanted(path)}
            self._hosts[name] = _Host(nodes, dict.fromkeys(statuses, 0) | offsets, statuses)

    def look(self) -> JobReport:
        self._exchange(self._fleet.hosts, "report", "once")
        return self._report()

    def follow(self) -> JobReport:
        self._exchange(self._fleet.hosts, "report", "follow")
        return self._report()

    def watch(self) -> JobReport:
        while True:
            self._needs_attention = False
            self._exchange(self._fleet.hosts, "report", "follow", until=lambda: self._needs_attention)
            if not self._needs_attention:
                return self._report()
            self._ask_again()
            answering = [name for name in self._hosts if name not in self._lost()]
            if not answering:
                # It is this machine that has lost the nodes, and the job can do without it.
                return self._report()
            if self._lost() or self._has_failed():
                return self.stop(STOPPED_BY_PEER, answering)

    def stop(self, reason: str = STOPPED_BY_USER, hosts: Iterable[str] | None = None) -> JobReport:
        chosen = self._fleet.hosts if hosts is None else hosts
        self._exchange(chosen, "stop", reason, self._job.grace_seconds, "once")
        return self._report()

    def _ask_again(self) -> None:
        """A connection can break while its node is well, and it may be this machine's that broke."""
        if self._lost() and not self._has_failed():
            self._reporter.warn(f"no answer from {fold(self._lost())}; trying again")
        rounds_that_others_answered = 0
        while self._lost() and not self._has_failed():
            self._exchange(self._fleet.hosts, "report", "once", patience=2 * self._fleet.connect_timeout + 2)
            lost = self._lost()
            rounds_that_others_answered += len(lost) < len(self._hosts)
            silence = max((time.monotonic() - self._hosts[name].heard_at for name in lost), default=0)
            is_certain = rounds_that_others_answered > 1 or len(lost) == len(self._hosts)
            if is_certain and silence > _node_timeout(self._fleet):
                return
            time.sleep(1 if lost else 0)

    def _lost(self) -> list[str]:
        return [name for name, host in self._hosts.items() if host.trouble]

    def _has_failed(self) -> bool:
        return any(map(self._is_in_trouble, self._hosts))

    def _exchange(
        self,
        hosts: Iterable[str],
        action: str,
        *first: object,
        until: Callable[[], bool] = lambda: False,
        patience: float = 0,
    ) -> None:
        """All hosts at once. One that falls silent, as on a hung disk, has timed out."""
        names = list(hosts)
        patience = patience or self._fleet.timeout or max(_node_timeout(self._fleet), 10)
        patience += self._job.grace_seconds + _STOP_SECONDS if action == "stop" else 0
        open_hosts = set(names)

        def on_result(result: NodeResult) -> None:
            open_hosts.discard(result.host)
            self._hosts[result.host].trouble = None if result.ok else result
            self._needs_attention |= not result.ok

        def is_over() -> bool:
            heard = time.monotonic() - patience
            for name in [
                n for n in open_hosts if self._hosts[n].is_connected and self._hosts[n].heard_at < heard
            ]:
                on_result(NodeResult(name, Outcome.TIMED_OUT, stderr=f"silent for {patience:g} s"))
            return until() or not open_hosts

        arguments = {name: self._arguments(name, action, first) for name in names}
        self._fleet.only(names).follow(
            control_script(), arguments, on_output=self._receive, on_result=on_result, until=is_over
        )
        self._last_lines = None

    def _arguments(self, name: str, action: str, first: tuple[object, ...]) -> list[str]:
        host = self._hosts[name]
        host.unread.clear()
        host.is_connected = False
        last_lines = "" if self._last_lines is None else self._last_lines
        files = (word for pair in host.offsets.items() for word in pair)
        return control_arguments(
            action, self._job, host.nodes, *first, self._manifest, self._run, last_lines, *files
        )

    def _receive(self, name: str, data: bytes) -> None:
        host = self._hosts[name]
        host.unread += data
        host.is_connected = True
        if b"\n" in data:
            *lines, host.unread = host.unread.split(b"\n")
            for line in lines:
                self._read_line(name, line.decode(errors="replace").split(" "))
        # Afterwards, so that time spent printing to a slow terminal is not held against the node.
        host.heard_at = time.monotonic()

    def _read_line(self, name: str, words: list[str]) -> None:
        host = self._hosts[name]
        match words:
            case ["shared"]:
                host.is_shared = True
            case ["data", path, offset, encoded] if path in host.offsets:
                piece = Piece(path, int(offset), base64.b64decode(encoded), host.is_shared)
                host.offsets[path] = piece.offset + len(piece.data)
                if path in host.statuses:
                    host.statuses[path] += piece.data
                    host.runs[path] = parse_status(host.statuses[path])
                for sink in self._reading.sinks:
                    sink(piece)
            case ["at", clock, _, *running]:
                # The least difference seen holds the least delay.
                host.clock_offset = min(host.clock_offset, time.time() - float(clock))
                host.running = frozenset(map(int, running))
                host.trouble, host.reported_at = None, time.time()
                self._needs_attention |= self._is_in_trouble(name)

    def _is_in_trouble(self, name: str) -> bool:
        host = self._hosts[name]
        if host.trouble or host.reported_at == math.inf:
            return False
        well = (State.RUNNING, State.SUCCEEDED)
        return any(r.failure or r.run.stop_reason or r.state not in well for r in self._reports(host))

    def _reports(self, host: _Host) -> Iterable[NodeReport]:
        offset = host.clock_offset if _CLOCK_NOISE_SECONDS < abs(host.clock_offset) < math.inf else 0
        for node in host.nodes:
            run = host.runs.get(node.status_file, NodeRun())
            is_running = node.index in host.running
            is_stale = run.run and run.run[:15] < self._run[:15] and not is_running
            run = NodeRun() if is_stale else run
            yield NodeReport(node, run, is_running, offset, host.trouble, host.reported_at)

    def _report(self) -> JobReport:
        return judge(self._job, (report for host in self._hosts.values() for report in self._reports(host)))
