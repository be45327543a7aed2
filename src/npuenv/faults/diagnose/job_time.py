"""Which of a node's events fell within the job. Its system logs also hold those of every job before."""

from collections.abc import Sequence

from npuenv.faults.diagnose.clocks import nearest_year
from npuenv.faults.diagnose.traces import NodeEvent, Trace, when

# A rank runs for a while before CANN's first line, and can be killed long after its last.
_BEFORE_SECONDS = 600
_AFTER_SECONDS = 3600


def split_events(
    events: Sequence[NodeEvent], traces: Sequence[Trace]
) -> tuple[list[NodeEvent], list[NodeEvent]]:
    """Those during the job, and the rest. A rank that the kernel killed has that noted in its trace."""
    lines = (
        line
        for trace in traces
        for line in (trace.first, trace.last, trace.error, trace.ending and trace.ending.line)
    )
    times = [line.time for line in lines if line and line.time is not None]
    if not times:
        return list(events), []
    start, end = min(times) - _BEFORE_SECONDS, max(times) + _AFTER_SECONDS
    by_pid: dict[tuple[str, int | None], Trace] = {
        (trace.worker, trace.pid): trace for trace in traces if trace.pid is not None
    }
    during, outside = [], []
    for event in events:
        line = event.hit.line
        if event.yearless and line.time is not None:
            line = line._replace(time=nearest_year(line.time, end))
            event = event._replace(hit=event.hit._replace(line=line))
        victim = by_pid.get((event.worker, event.pid))
        # A rank can log nothing for days, so its own pid counts at any later time.
        if victim and when(line) >= when(victim.first or line) - _BEFORE_SECONDS:
            victim.killed = line
            victim.note(event.hit)
        elif event.during_job or start <= when(line) <= end:
            during.append(event)
        else:
            outside.append(event)
    return during, outside
