"""All the ranks of a job, and who is meant when a log line names a peer."""

from collections import defaultdict
from collections.abc import Iterable

from npuenv.faults.diagnose.rank import DEFAULT_TIMEOUTS, Rank
from npuenv.faults.diagnose.sources import Sources, worker_name
from npuenv.faults.diagnose.traces import Evidence, Line, Peer, Stage, Trace, Wait, when

# The communicator of every rank, where the logs name none.
EVERYONE = ""
# A size beyond this is a damaged line.
_MOST_RANKS = 200_000


class Roster:
    def __init__(self, ranks: list[Rank], size: int | None, sources: Sources, evidence: Evidence) -> None:
        self.sources = sources
        self.size = size
        self._evidence = evidence
        placed = [rank for rank in ranks if rank.placed]
        # Helper processes are suspects only where no rank has anything to say.
        loud = [rank for rank in ranks if not rank.placed and rank.first_error]
        self.bystanders = loud if any(rank.first_error for rank in placed) else []
        self.ranks = sorted(placed if self.bystanders else placed + loud, key=lambda rank: rank.order)
        self._members: dict[str, dict[int, Rank]] = defaultdict(dict)
        self._sizes: dict[str, int | None] = {EVERYONE: size}
        self._by_address: dict[str, list[Rank]] = defaultdict(list)
        self._by_place: dict[tuple[str, int | None], Rank] = {}
        self._by_virtual_address: dict[tuple[str, str], Rank] = {}
        self._absent: dict[tuple[str, int], Rank] = {}
        self._with_logs: dict[str, list[Rank]] = {}
        self._add_planned()
        for rank in reversed(self.ranks):
            self._index(rank)

    def _add_planned(self) -> None:
        job, known = self.sources.job, {rank.number for rank in self.ranks}
        for node in job.nodes if job else ():
            for number, device in zip(node.ranks, node.devices, strict=True):
                if number not in known:
                    trace = Trace(worker_name(node.index), rank=number, device=device)
                    self.ranks.append(Rank(trace, logged=False))

    def _index(self, rank: Rank) -> None:
        trace, job = rank.trace, self.sources.job
        if rank.number is not None:
            self._members[EVERYONE][rank.number] = rank
        for name, group in trace.groups.items():
            self._members[name][group.rank] = rank
            self._sizes[name] = group.size
        from_tool = self._evidence.device_addresses.get(
            (rank.worker, -1 if rank.device is None else rank.device)
        )
        for address in {*trace.addresses, *filter(None, [from_tool])}:
            self._by_address[address].append(rank)
        for address in trace.virtual_addresses:
            self._by_virtual_address[rank.node, address] = rank
        index = rank.worker.rpartition("-")[2]
        if job and index.isdecimal() and int(index) < len(job.nodes):
            trace.servers.add(job.nodes[int(index)].host_ip)
        for server in {rank.node, *trace.servers}:
            self._by_place[server, rank.device] = rank

    def group_of(self, rank: Rank, wait: Wait) -> str:
        """The communicator in which `rank` waited: the one its log names, else the likeliest."""
        groups = rank.trace.groups
        if wait.group in groups:
            return wait.group
        if in_tag := [name for name in groups if name in wait.tag]:
            return max(in_tag, key=len)
        if wait.stage is Stage.INIT:
            return max(groups, key=lambda name: when(groups[name].line), default=EVERYONE)
        return max(groups, key=lambda name: groups[name].size, default=EVERYONE)

    def size_of(self, group: str) -> int | None:
        size = self._sizes.get(group)
        return size if size is not None and size <= _MOST_RANKS else None

    def _spans_all(self, group: str) -> bool:
        return group == EVERYONE or self._sizes.get(group) == self.size

    def members(self, group: str) -> list[Rank]:
        """Those that have a log."""
        if group not in self._with_logs:
            logged, spans_all = (rank for rank in self.ranks if rank.logged), self._spans_all(group)
            self._with_logs[group] = [
                rank
                for rank in logged
                if group in (EVERYONE, *rank.trace.groups) or (spans_all and rank.number is not None)
            ]
        return self._with_logs[group]

    def member(self, group: str, number: int) -> Rank:
        """A stand-in is made for a rank of which nothing is known."""
        spans_all = self._spans_all(group)
        known = self._members[group].get(number) or (
            self._members[EVERYONE].get(number) if spans_all else None
        )
        if known:
            return known
        key = (EVERYONE if spans_all else group, number)
        if key not in self._absent:
            trace = Trace(rank=number if spans_all else None)
            self._absent[key] = Rank(trace, logged=False, alias=f"rank {number} of {group}")
        return self._absent[key]

    def without_logs(self, group: str) -> list[Rank]:
        everyone = (self.member(group, number) for number in range(self.size_of(group) or 0))
        return [rank for rank in everyone if not rank.logged]

    def mostly_logged(self, group: str) -> bool:
        """Whether a missing log says something. With few of them it says only that few were gathered."""
        size = self.size_of(group)
        return size is not None and 2 * len(self.members(group)) >= size

    def find(self, peer: Peer, asker: Rank, group: str = EVERYONE) -> Rank | None:
        if peer.device is not None and (rank := self._by_place.get((peer.server or asker.node, peer.device))):
            return rank
        if rank := self._by_virtual_address.get((asker.node, peer.address)):
            return rank
        holders = self._by_address.get(peer.address, [])
        if len(holders) == 1:
            return holders[0]
        if peer.rank is not None and peer.rank < (self.size_of(group) or _MOST_RANKS):
            rank = self.member(group, peer.rank)
            return None if _contradicts(peer, rank, asker) else rank
        return None

    def timeout(self, name: str, ranks: Iterable[Rank]) -> int:
        """The job's own HCCL_CONNECT_TIMEOUT or HCCL_EXEC_TIMEOUT. 0 means never."""
        logged = (rank.trace.timeouts.get(name) for rank in (*ranks, *self.ranks))
        job = self.sources.job
        planned = (job.connect_timeout if name == "CONNECT" else job.exec_timeout) if job else None
        return next(
            (seconds for seconds in (*logged, planned) if seconds is not None), DEFAULT_TIMEOUTS[name]
        )

    def tls(self, rank: Rank) -> tuple[bool, Line] | None:
        device = -1 if rank.device is None else rank.device
        return rank.trace.tls or self._evidence.device_tls.get((rank.worker, device))

    def port_flap(self, rank: Rank) -> Line | None:
        flaps = (event for event in self._evidence.events if event.hit.signature == "npu.port-flap")
        return next((e.hit.line for e in flaps if (e.worker, e.device) == (rank.worker, rank.device)), None)


def _contradicts(peer: Peer, rank: Rank, asker: Rank) -> bool:
    """Whether a line gives its peer an address that `rank` cannot have. Within a host it may be virtual."""
    trace = rank.trace
    if peer.server and trace.servers:
        return peer.server not in trace.servers
    return (
        bool(peer.address and trace.addresses)
        and peer.address not in trace.addresses
        and rank.node != asker.node
    )
