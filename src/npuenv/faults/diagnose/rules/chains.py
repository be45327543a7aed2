"""Following who waits for whom."""

from collections.abc import Iterator
from dataclasses import dataclass

from npuenv.faults.diagnose.rank import Rank
from npuenv.faults.diagnose.roster import Roster
from npuenv.faults.diagnose.traces import Line, Stage


@dataclass(frozen=True)
class Chain:
    ranks: list[Rank]
    lines: list[Line]  # the one on which each names the next
    cycle_from: int | None = None  # the last waits for the rank at this index
    stranger: str = ""  # the last waits for this peer, which no log belongs to

    @property
    def end(self) -> Rank | None:
        """The rank that waits for nobody."""
        return self.ranks[-1] if self.cycle_from is None and not self.stranger else None

    @property
    def cycle(self) -> list[Rank]:
        return [] if self.cycle_from is None else self.ranks[self.cycle_from :]

    @property
    def steps(self) -> list[Rank | str]:
        return [*self.ranks, *self.cycle[:1], *filter(None, [self.stranger])]

    @property
    def evidence(self) -> list[Line | None]:
        return [*self.lines[-2:], self.end.first_error if self.end else None]


def follow(start: Rank, stages: tuple[Stage, ...], roster: Roster) -> Chain:
    """The first path to a rank that waits for nobody; failing that, the first cycle or unknown peer."""
    ranks, lines = [start], list[Line]()
    places, seen = {start: 0}, {start}
    pending = [_peers(start, stages, roster)]
    dead_end: Chain | None = None
    while pending:
        peer, line = next(pending[-1], (None, None))
        if peer is None or line is None:
            pending.pop()
            del places[ranks.pop()], lines[-1:]
        elif isinstance(peer, str):
            dead_end = dead_end or Chain([*ranks], [*lines, line], stranger=peer)
        elif peer in places:
            dead_end = dead_end or Chain([*ranks], [*lines, line], cycle_from=places[peer])
        elif peer not in seen:
            seen.add(peer)
            places[peer] = len(ranks)
            ranks.append(peer)
            lines.append(line)
            if next(_peers(peer, stages, roster), None) is None:
                return Chain(ranks, lines)
            pending.append(_peers(peer, stages, roster))
    return dead_end or Chain([start], [])


def first_chain(starts: list[Rank], stages: tuple[Stage, ...], roster: Roster) -> Chain | None:
    """From the earliest of `starts` that names a peer."""
    start = next((rank for rank in starts if next(_peers(rank, stages, roster), None)), None)
    return follow(start, stages, roster) if start else None


def _peers(rank: Rank, stages: tuple[Stage, ...], roster: Roster) -> Iterator[tuple[Rank | str, Line]]:
    """Those that are known come first."""
    strangers = []
    for wait in filter(None, map(rank.trace.waits.get, stages)):
        group = roster.group_of(rank, wait)
        for peer, line in wait.peers.items():
            found = roster.find(peer, rank, group)
            if found is None or not (found.logged or roster.mostly_logged(group)):
                strangers.append((found.name if found else str(peer), line))
            elif found is not rank:
                yield found, line
    yield from strangers
