"""A rank table of version 1.0 or 1.2, and its bytes."""

import json
from dataclasses import dataclass, field

from npuenv.model.cluster import Cluster, Device, Node, ip_family

# Stands for an id that a faulty file does not give, so that its other faults can still be found.
UNREADABLE = -1

_encode = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Rank:
    device_id: int  # physical
    rank_id: int
    ip: str = ""
    super_device_id: int | None = None
    extras: tuple[tuple[str, str], ...] = ()  # ports and backup addresses, kept through a merge
    where: str = field(default="", compare=False)  # for messages: a JSON path, or a host and device


@dataclass(frozen=True)
class Server:
    server_id: str
    ranks: tuple[Rank, ...]
    host_ip: str = ""
    super_pod_id: str = ""
    where: str = field(default="", compare=False)


@dataclass(frozen=True)
class RankTable:
    version: str
    servers: tuple[Server, ...]

    @property
    def rank_count(self) -> int:
        return sum(len(server.ranks) for server in self.servers)

    def to_cluster(self, chip: str = "") -> Cluster:
        """The servers as an inventory, in rank order."""
        return Cluster(tuple(_node(server) for server in in_rank_order(self.servers)), chip)


def in_rank_order(servers: tuple[Server, ...]) -> list[Server]:
    return sorted(servers, key=lambda server: min((rank.rank_id for rank in server.ranks), default=0))


def dump_table(table: RankTable) -> str:
    """One device a line, so that a large table can be read, searched and compared."""
    members = [
        f'"version": {_encode(table.version)}',
        '"status": "completed"',
        f'"server_count": "{len(table.servers)}"',
        _array("server_list", [_server_text(server) for server in table.servers], "  "),
    ]
    pods: dict[str, list[dict[str, str]]] = {}
    for server in table.servers:
        if server.super_pod_id:
            pods.setdefault(server.super_pod_id, []).append({"server_id": server.server_id})
    if pods:
        entries = [_encode({"super_pod_id": pod, "server_list": servers}) for pod, servers in pods.items()]
        members.append(_array("super_pod_list", entries, "  "))
    return "{\n  " + ",\n  ".join(members) + "\n}\n"


def _node(server: Server) -> Node:
    ranks = sorted(server.ranks, key=lambda rank: rank.rank_id)
    devices = tuple(Device(rank.device_id, rank.ip, rank.super_device_id) for rank in ranks)
    host_ip = server.host_ip or (server.server_id if ip_family(server.server_id) else "")
    return Node(host_ip or server.server_id, host_ip, devices, super_pod_id=server.super_pod_id)


def _server_text(server: Server) -> str:
    members = [f'"server_id": {_encode(server.server_id)}']
    if server.host_ip:
        members.append(f'"host_ip": {_encode(server.host_ip)}')
    members.append(_array("device", [_rank_text(rank) for rank in server.ranks], "      "))
    return "{\n      " + ",\n      ".join(members) + "\n    }"


def _rank_text(rank: Rank) -> str:
    entry = {"device_id": str(rank.device_id)}
    if rank.ip:
        entry["device_ip"] = rank.ip
    if rank.super_device_id is not None:
        entry["super_device_id"] = str(rank.super_device_id)
    entry.update(rank.extras, rank_id=str(rank.rank_id))
    return _encode(entry)


def _array(key: str, items: list[str], indent: str) -> str:
    return f'"{key}": [\n{indent}  ' + f",\n{indent}  ".join(items) + f"\n{indent}]"
