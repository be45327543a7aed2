"""The rules in their order. The first that applies decides."""

from npuenv.faults.diagnose.roster import Roster
from npuenv.faults.diagnose.rules import failures, reports, silence, timeouts
from npuenv.faults.diagnose.rules.verdict import Verdict

_RULES = (
    silence.lost_at_restart,
    reports.retries_exhausted,
    failures.first_to_die,
    reports.heartbeat,
    timeouts.broken_link,
    timeouts.first_timeout,
    timeouts.aicpu_chain,
    failures.with_errors,
    silence.among_victims,
    silence.not_waiting,
)


def decide(roster: Roster) -> Verdict | None:
    """None when no rank shows any sign of trouble."""
    verdict = next(filter(None, (rule(roster) for rule in _RULES)), None)
    if verdict and verdict.suspects:
        return verdict
    return silence.lost_node(roster) or reports.heartbeat_of_stranger(roster) or verdict
