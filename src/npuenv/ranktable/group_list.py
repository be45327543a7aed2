"""Reading the two dialects that came before version 1.0, as the 1.0 table that they describe."""

from dataclasses import replace

from npuenv.model.cluster import ip_family
from npuenv.ranktable import rules
from npuenv.ranktable.fields import Fields, shown
from npuenv.ranktable.server_list import SERVER_ID_BYTES
from npuenv.ranktable.table import UNREADABLE, Rank, RankTable, Server


def read_group_list(top: Fields) -> RankTable:
    groups = top.objects("group_list")
    top.count("group_count", len(groups), "group_list")
    instances = _lab_instances(top, groups) if "deploy_mode" in top else _pod_instances(groups)
    ranks_of: dict[str, list[Rank]] = {}
    first_seen: dict[str, str] = {}
    for instance in instances:
        ranks_of.setdefault(instance.server_id, []).extend(instance.ranks)
        first_seen.setdefault(instance.server_id, instance.where)
    servers = [Server(name, tuple(ranks), where=first_seen[name]) for name, ranks in ranks_of.items()]
    return RankTable("1.0", tuple(servers if "deploy_mode" in top else _with_implicit_ranks(servers)))


def _lab_instances(top: Fields, groups: list[Fields]) -> list[Server]:
    top.choice("para_plane_nic_location", ("device",))
    found: list[Server] = []
    for group in groups:
        instances = [
            _instance(entry, entry.quoted_integer("rank_id"), reads_addresses=True)
            for entry in group.objects("instance_list")
        ]
        group.count("instance_count", len(instances), "instance_list")
        group.count("device_num", sum(len(instance.ranks) for instance in instances), "instance_list")
        group.count("server_num", len({instance.server_id for instance in instances}), "instance_list")
        found += instances
    return found


def _pod_instances(groups: list[Fields]) -> list[Server]:
    found: list[Server] = []
    first_use: dict[str, str] = {}
    for group in groups:
        entries = group.objects("instance_list")
        for entry in entries:
            name = entry.string("pod_name")
            if name is not None and first_use.setdefault(name, entry.path) != entry.path:
                entry.fault(rules.DUPLICATE, "pod_name", f"{shown(name)} is also at {first_use[name]}")
        instances = [_instance(entry, UNREADABLE, len(entries) > 1 or len(groups) > 1) for entry in entries]
        group.count("instance_count", len(instances), "instance_list")
        group.count("device_count", sum(len(instance.ranks) for instance in instances), "instance_list")
        found += instances
    return found


def _instance(entry: Fields, rank_id: int, reads_addresses: bool) -> Server:
    ranks = tuple(
        Rank(device.quoted_integer("device_id"), rank_id, _ip(device, reads_addresses), where=device.path)
        for device in entry.objects("devices")
    )
    return Server(entry.string("server_id", SERVER_ID_BYTES) or "", ranks, where=entry.path)


def _ip(device: Fields, read_by_hccl: bool) -> str:
    if read_by_hccl:
        return device.device_addresses("device_ip")
    text = device.data.get("device_ip")
    return text if isinstance(text, str) and ip_family(text) else ""


def _with_implicit_ranks(servers: list[Server]) -> list[Server]:
    """HCCL numbers these by server_id as text, then by device."""
    numbered = []
    first = 0
    for server in sorted(servers, key=lambda server: server.server_id):
        ranks = sorted(server.ranks, key=lambda rank: rank.device_id)
        numbered.append(
            replace(server, ranks=tuple(replace(rank, rank_id=n) for n, rank in enumerate(ranks, first)))
        )
        first += len(ranks)
    return numbered
