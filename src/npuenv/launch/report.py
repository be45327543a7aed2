"""The state of a job, and which failure came first, from what its nodes have said."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from npuenv.launch.status_file import Failure, NodeRun
from npuenv.model.job import Job, JobNode, rank_log
from npuenv.remote.results import NodeResult

STOPPED_BY_USER = "user"
STOPPED_BY_PEER = "peer"
_DELIBERATE = (STOPPED_BY_USER, "HUP", "INT", "TERM")
_STOPPED_STATUS = 143
# A node that is watched speaks every second.
_SILENCE_SECONDS = 3


class State(str, Enum):
    NOT_STARTED = "not_started"
    QUEUED = "queued"
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    STOPPED = "stopped"
    UNREACHABLE = "unreachable"
    TIMED_OUT = "timed_out"

    @property
    def words(self) -> str:
        return self.value.replace("_", " ")


@dataclass(frozen=True)
class NodeReport:
    node: JobNode
    run: NodeRun
    is_running: bool = False
    clock_offset: float = 0  # added to the node's times, it gives this machine's
    trouble: NodeResult | None = None  # why the node could not be asked
    reported_at: float = math.inf  # when it last answered, by this machine's clock

    @property
    def state(self) -> State:
        if self.trouble:
            return State(self.trouble.outcome.value)
        if self.is_running:
            return State.RUNNING
        if self.failure:
            return State.FAILED
        if self.run.run:
            return State.SUCCEEDED if self.run.end == 0 else State.STOPPED
        # Under mpirun a node's ranks can run with no start.sh of its own.
        events = set(self.run.ranks.values())
        return State.NOT_STARTED if not events else State.SUCCEEDED if events == {"done"} else State.STOPPED

    @property
    def failure(self) -> Failure | None:
        run = self.run
        vanished = run.run and not (self.is_running or self.trouble or run.stop_reason) and run.end != 0
        if run.failure is None and vanished:
            return Failure(math.inf, run.end or 1, "start.sh vanished, as when a node restarts")
        return run.failure

    @property
    def detail(self) -> str:
        if self.trouble:
            return self.trouble.reason
        return self.failure.summary if self.failure else ""


@dataclass(frozen=True)
class FirstFailure:
    node: JobNode | None  # None: the scheduler's script failed before any node began
    summary: str
    status: int
    rank: int | None = None
    log: str = ""  # relative to the launch folder
    last_lines: tuple[str, ...] = ()


@dataclass(frozen=True)
class JobReport:
    job: Job
    state: State
    nodes: tuple[NodeReport, ...]
    first_failure: FirstFailure | None = None
    scheduler_state: str = ""

    @property
    def has_ended(self) -> bool:
        is_final = self.state in (State.SUCCEEDED, State.FAILED, State.STOPPED)
        return is_final and not any(node.state is State.RUNNING for node in self.nodes)

    @property
    def unanswered(self) -> list[NodeResult]:
        return list({node.node.host: node.trouble for node in self.nodes if node.trouble}.values())

    @property
    def exit_status(self) -> int:
        """The job's own, for the command that waited for it."""
        if self.first_failure:
            return self.first_failure.status
        if self.state is State.STOPPED:
            return _STOPPED_STATUS
        return (
            0 if self.state in (State.SUCCEEDED, State.RUNNING, State.QUEUED) and not self.unanswered else 1
        )


def judge(job: Job, nodes: Iterable[NodeReport]) -> JobReport:
    reports = tuple(nodes)
    states = {report.state for report in reports}
    first = _first_failure(reports)
    if first:
        return JobReport(job, State.FAILED, reports, first)
    stopped = State.STOPPED if State.RUNNING not in states else State.RUNNING
    if any(report.run.stop_reason in _DELIBERATE for report in reports):
        return JobReport(job, stopped, reports)
    order = (
        State.RUNNING,
        State.STOPPED,
        State.UNREACHABLE,
        State.TIMED_OUT,
        State.FAILED,
        State.NOT_STARTED,
    )
    return JobReport(job, next((state for state in order if state in states), State.SUCCEEDED), reports)


def _first_failure(reports: tuple[NodeReport, ...]) -> FirstFailure | None:
    """What fails after a deliberate stop has only lost its peers."""
    stops = [r.run.stop_time + r.clock_offset for r in reports if r.run.stop_reason in _DELIBERATE]
    failures = [(r.failure.time + r.clock_offset, r.node, r.failure) for r in reports if r.failure]
    earliest = min(failures, key=lambda entry: entry[0], default=None)
    if stops and (earliest is None or min(stops) < earliest[0]):
        return None
    silent = next((r for r in reports if r.trouble and r.run.end is None and not r.run.failure), None)
    if silent and silent.trouble:
        fell_silent_first = earliest is not None and silent.reported_at + _SILENCE_SECONDS < earliest[0]
        if fell_silent_first or (earliest is None and any(r.run.stop_reason for r in reports)):
            return FirstFailure(silent.node, silent.trouble.summary, 1)
    if earliest is None:
        return None
    _, node, failure = earliest
    log = node.launcher_log if failure.rank is None else rank_log(failure.rank)
    return FirstFailure(node, failure.summary, failure.status, failure.rank, log)
