"""The rules in their order. The first that applies decides."""

from dataclasses import replace

from npuenv.faults.diagnose.roster import Roster
from npuenv.faults.diagnose.rules import failures, reports, silence, timeouts
from npuenv.faults.diagnose.rules.chains import first_chain
from npuenv.faults.diagnose.rules.verdict import Verdict
from npuenv.faults.diagnose.traces import Stage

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
        return _with_chain(verdict, roster)
    return silence.lost_node(roster) or reports.heartbeat_of_stranger(roster) or verdict


def _with_chain(verdict: Verdict, roster: Roster) -> Verdict:
    """A rule that had no need of the waiting still shows it, where it leads to the suspect."""
    chain = None if verdict.chains else first_chain(roster.ranks, tuple(Stage), roster)
    return replace(verdict, chains=[chain.steps]) if chain and chain.end in verdict.suspects else verdict
