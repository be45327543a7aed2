"""Starts from the earliest timeout, and goes to the rules of its stage."""

from dataclasses import replace

from npuenv.faults.diagnose.rank import Rank
from npuenv.faults.diagnose.roster import Roster
from npuenv.faults.diagnose.rules import failures, forming, linking, notifying
from npuenv.faults.diagnose.rules.chains import first_chain
from npuenv.faults.diagnose.rules.silence import GATHER_ALL
from npuenv.faults.diagnose.rules.stall import Stall
from npuenv.faults.diagnose.rules.verdict import Confidence, Verdict
from npuenv.faults.diagnose.traces import Stage

_STAGES = {
    Stage.INIT: forming.decide,
    Stage.LINK: linking.decide,
    Stage.SOCKET: linking.decide,
    Stage.NOTIFY: notifying.decide,
}
_MOST_COMMUNICATORS = 16


def broken_link(roster: Roster) -> Verdict | None:
    """A transport error names the peer, which is worth more than any timeout."""
    starts = [rank for rank in roster.ranks if Stage.TRANSPORT in rank.trace.waits]
    return linking.decide_transport(starts, roster) if starts else None


def first_timeout(roster: Roster) -> Verdict | None:
    if not any(rank.timeout for rank in roster.ranks):
        return None
    first = next(
        rank
        for rank in roster.ranks
        if rank.timeout or (rank.first_error and not (rank.complaint or rank.finished))
    )
    return _from(first, roster, set()) if first.timeout else failures.with_errors(roster)


def _from(first: Rank, roster: Roster, visited: set[tuple[str, Stage]]) -> Verdict:
    stall = Stall.around(first, roster)
    visited.add((stall.group, stall.stage))
    # A rank that is missing here because it waits in another communicator is a victim too.
    if stall.elsewhere and not stall.quiet and stall.stage in (Stage.INIT, Stage.NOTIFY):
        onward = Stall.around(stall.elsewhere[0], roster)
        if (onward.group, onward.stage) not in visited and len(visited) < _MOST_COMMUNICATORS:
            verdict = _from(stall.elsewhere[0], roster, visited)
            if verdict.suspects:
                chain = verdict.chains[0] if verdict.chains else [stall.elsewhere[0], *verdict.suspects[:1]]
                return replace(verdict, chains=[[first, *chain]])
    return _STAGES[stall.stage](stall)


def aicpu_chain(roster: Roster) -> Verdict | None:
    """Collectives that run on the AI CPU log their waits on the device."""
    chain = first_chain([rank for rank in roster.ranks if rank.complaint], (Stage.AICPU,), roster)
    if chain is None:
        return None
    if chain.end is None:
        if verdict := failures.with_errors(roster):
            return verdict
        how = (
            "wait for each other in a ring"
            if chain.cycle
            else f"wait for {chain.stranger}, whose logs are not here"
        )
        return Verdict(
            "aicpu-chain", f"the AI CPUs {how}", (), Confidence.LOW, chain.evidence, GATHER_ALL, [chain.steps]
        )
    confidence = Confidence.HIGH if chain.end.first_error and not chain.end.complaint else Confidence.MEDIUM
    advice = "Read its device log around the first error."
    reason = "the waits of the AI CPUs end at it"
    return Verdict("aicpu-chain", reason, [chain.end], confidence, chain.evidence, advice, [chain.steps])
