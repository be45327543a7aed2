"""A communicator in which ranks timed out."""

from dataclasses import dataclass

from npuenv.faults.diagnose.clocks import duration
from npuenv.faults.diagnose.rank import Rank
from npuenv.faults.diagnose.roster import Roster
from npuenv.faults.diagnose.rules.verdict import Confidence, Verdict
from npuenv.faults.diagnose.traces import Stage, Wait, when


@dataclass(frozen=True)
class Stall:
    roster: Roster
    group: str
    stage: Stage
    waits: dict[Rank, Wait]  # of the members that timed out here, earliest error first
    elsewhere: list[Rank]  # members that timed out at another stage, or in another communicator
    quiet: list[Rank]  # members that waited for nobody
    vague: list[Rank]  # members that gave up, though not in HCCL

    @classmethod
    def around(cls, first: Rank, roster: Roster) -> "Stall":
        assert first.timeout
        group, stage = roster.group_of(first, first.timeout), _stage(first.timeout)
        waits, elsewhere, quiet, vague = {first: first.timeout}, [], [], []
        for rank in roster.members(group):
            wait = rank.timeout
            if (
                wait
                and (_stage(wait) is stage or (wait.stage, stage) == (Stage.SOCKET, Stage.INIT))
                and roster.group_of(rank, wait) == group
            ):
                waits[rank] = wait
            elif wait:
                elsewhere.append(rank)
            elif not rank.complaint:
                quiet.append(rank)
            elif not rank.trace.waits:
                vague.append(rank)
        return cls(roster, group, stage, waits, elsewhere, quiet, vague)

    @property
    def waiting(self) -> list[Rank]:
        return list(self.waits)

    @property
    def absent(self) -> list[Rank]:
        """The likeliest of the members that did not time out here."""
        return self.quiet or self.elsewhere or self.vague

    def latecomer(self) -> Verdict | None:
        """If all timed out, but further apart than the timeout, the last came after the first had left."""
        timed = [(rank, wait.line) for rank, wait in self.waits.items() if wait.line.time is not None]
        if self.quiet or not timed:
            return None
        variable = "EXEC" if self.stage is Stage.NOTIFY else "CONNECT"
        limit = self.roster.timeout(variable, self.waits)
        (first, start), (last, end) = (pick(timed, key=lambda entry: when(entry[1])) for pick in (min, max))
        if not 0 < limit < when(end) - when(start):
            return None
        sure = first.worker == last.worker or {first.worker, last.worker} <= self.roster.sources.clocks.keys()
        reason = (
            f"it timed out {duration(when(end) - when(start))} after the first rank, "
            f"and the limit is {limit} s: "
            f"it arrived when the others had given up{'' if sure else ', if the nodes have the same time'}"
        )
        advice = (
            "Find what held it up, such as data preparation or a checkpoint, "
            f"or raise HCCL_{variable}_TIMEOUT."
        )
        confidence = Confidence.HIGH if sure else Confidence.MEDIUM
        return Verdict(f"{self.stage.value}-late", reason, [last], confidence, [end, start], advice)


def _stage(wait: Wait) -> Stage:
    return Stage.LINK if wait.stage is Stage.SOCKET else wait.stage
