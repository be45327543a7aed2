"""Joins the traces that belong to one rank, and leaves out those of earlier runs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from npuenv.faults.diagnose.sources import worker_name
from npuenv.faults.diagnose.traces import Trace, when
from npuenv.model.job import Job

# A process that never joined a communicator belongs to the run if it was alive this shortly before.
_LEAD_SECONDS = 3600
_LEAD_SECONDS_AFTER_A_RUN = 60
_NEVER = float("inf")


def device_of(trace: Trace) -> int | None:
    return trace.logical_device if trace.device is None else trace.device


def by_process(traces: list[Trace]) -> list[Trace]:
    for trace in traces:
        trace.groups = {name: group for name, group in trace.groups.items() if group.rank >= 0}
    _reread_local_ranks([trace for trace in traces if trace.own_console])
    return _merged(traces, lambda trace: None if trace.pid is None else (trace.worker, trace.pid))


def _reread_local_ranks(consoles: list[Trace]) -> None:
    """If two workers each have a rank-0.log, those numbers count within a worker."""
    if len({trace.rank for trace in consoles}) < len({(trace.rank, trace.worker) for trace in consoles}):
        for trace in consoles:
            trace.logical_device = trace.rank if trace.logical_device is None else trace.logical_device
            trace.rank = None


def _merged(traces: Iterable[Trace], key: Callable[[Trace], Hashable]) -> list[Trace]:
    """Traces with the same key become one, unless the key is None."""
    kept: dict[Hashable, Trace] = {}
    for trace in traces:
        if (first := kept.setdefault(key(trace) or trace, trace)) is not trace:
            first.absorb(trace)
    return list(kept.values())


def last_attempt(traces: list[Trace]) -> list[Trace]:
    """Of the processes that used one device, the last to start; and no process that had ended by then."""
    by_device: dict[Hashable, list[Trace]] = defaultdict(list)
    for trace in traces:
        if _joined(trace) and device_of(trace) is not None:
            # Where all nodes log into one folder, only the address tells them apart.
            by_device[trace.worker or min(trace.servers, default=""), device_of(trace)].append(trace)
    replaced: set[Trace] = set()
    restarts, starts = [], []
    for users in by_device.values():
        *earlier, latest = sorted(users, key=lambda trace: when(trace.first))
        replaced.update(earlier)
        starts.append((latest, when(latest.first)))
        if earlier:
            restarts.append((when(latest.first), when(earlier[-1].last)))
    restart = _restart_time(restarts)
    start = min((time for trace, time in starts if when(trace.last) >= restart), default=-_NEVER)
    start -= _LEAD_SECONDS_AFTER_A_RUN if restarts else _LEAD_SECONDS
    return [
        trace
        for trace in traces
        if trace not in replaced
        and (trace.first is None or when(trace.last) >= (restart if trace.groups else start))
    ]


def _restart_time(restarts: list[tuple[float, float]]) -> float:
    """When the last run began, from each replacement's start and the end of the process it replaced."""
    in_turn = [(start, ended) for start, ended in restarts if ended < start]
    # A device that the last run did not use was last taken over before some other was last given up.
    given_up = max((ended for _, ended in in_turn), default=_NEVER)
    return min((start for start, _ in in_turn if start > given_up), default=-_NEVER)


def world_size(traces: list[Trace], job: Job | None) -> int | None:
    """The number of ranks in the job: that of its largest communicator, if one spans all who are in any."""
    if job and job.nodes:
        return job.rank_count
    largest = max((group.size for trace in traces for group in trace.groups.values()), default=None)
    names = [{name for name, group in trace.groups.items() if group.size == largest} for trace in traces]
    highest = max((trace.rank or 0 for trace in traces), default=0)
    return largest if largest and highest < largest and set.intersection(*filter(None, names)) else None


def by_rank(traces: list[Trace], size: int | None, job: Job | None) -> list[Trace]:
    _number(traces, size, job)
    owners: dict[Hashable, Trace] = {}
    kept = []
    for trace in sorted(
        traces, key=lambda each: (not _joined(each), each.rank is None, not each.own_console)
    ):
        place = None if device_of(trace) is None else (trace.worker, _logical(trace))
        owner = owners.get(place if trace.rank is None else trace.rank)
        if owner and not _joined(trace) and (trace.rank is not None or None in (owner.pid, trace.pid)):
            owner.absorb(trace)
            continue
        kept.append(trace)
        owners.update({key: trace for key in (trace.rank, place) if key is not None and key not in owners})
    return kept


def _number(traces: list[Trace], size: int | None, job: Job | None) -> None:
    """Gives each trace its global rank, and the place that the job had for that rank."""
    planned = {
        rank: (worker_name(node.index), device)
        for node in (job.nodes if job else ())
        for rank, device in zip(node.ranks, node.devices, strict=True)
    }
    rank_at: dict[tuple[str, int | None], int] = {place: rank for rank, place in planned.items()}
    for trace in traces:
        if trace.rank is None or _joined(trace):
            trace.rank = next(
                (group.rank for group in trace.groups.values() if group.size == size), trace.rank
            )
        if trace.rank is None:
            trace.rank = rank_at.get((trace.worker, trace.device))
        if trace.rank in planned:
            trace.worker, planned_device = planned[trace.rank]
            trace.device = planned_device if trace.device is None else trace.device


def _joined(trace: Trace) -> bool:
    """Whether CANN's own log shows this process in a communicator, so that it is a rank by itself."""
    return bool(trace.groups and trace.first)


def _logical(trace: Trace) -> int | None:
    return trace.device if trace.logical_device is None else trace.logical_device
