"""Making a table. Whatever is made here has passed the rules that `check` applies."""

from collections.abc import Iterable
from dataclasses import replace

from npuenv.errors import NpuenvError
from npuenv.model.cluster import Cluster, Node
from npuenv.model.finding import Severity
from npuenv.ranktable import rules
from npuenv.ranktable.check import refuse_errors
from npuenv.ranktable.devices import HIGHEST_DEVICE_ID, parse_device_list
from npuenv.ranktable.fields import U32_MAX
from npuenv.ranktable.rules import Faults
from npuenv.ranktable.server_list import SERVER_ID_BYTES, SUPER_POD_ID_BYTES
from npuenv.ranktable.table import Rank, RankTable, Server
from npuenv.ranktable.topology import check_topology

VERSIONS = ("1.0", "1.2")
# Only warnings in a table that exists, but no new table is made with them.
_NEVER_WRITTEN = (rules.PLACEHOLDER, rules.SCATTERED)


def make_table(cluster: Cluster, version: str | None = None) -> RankTable:
    """Ranks follow the inventory's order, then device ids. The version is 1.2 when nodes name a super pod."""
    return join_servers(map(server_of, cluster.nodes), cluster.chip, version)


def server_of(node: Node) -> Server:
    devices = sorted(node.devices, key=lambda device: device.id)
    ranks = tuple(
        Rank(device.id, index, device.ip, device.super_device_id, (), f"{node.host} device {device.id}")
        for index, device in enumerate(devices)
    )
    return Server(node.host_ip or node.host, ranks, node.host_ip, node.super_pod_id, node.host)


def join_servers(servers: Iterable[Server], chip: str = "", version: str | None = None) -> RankTable:
    """One table of `servers`, with ranks numbered afresh in the order given."""
    if chip and chip not in HIGHEST_DEVICE_ID:
        reason = (
            "needs version 2.0, built from its factory topology files" if chip == "950" else "has no HCCL"
        )
        raise NpuenvError(
            f"npuenv makes no rank table for the {chip}, which {reason}",
            hint="Start the job without a table, with msrun or torchrun.",
        )
    if version not in (None, *VERSIONS):
        raise NpuenvError(f"npuenv does not write version {version}", hint="Choose 1.0 or 1.2.")
    listed = list(servers)
    version = version or ("1.2" if any(server.super_pod_id for server in listed) else "1.0")
    table = RankTable(version, tuple(_numbered(listed, keep_pods=version == "1.2")))
    faults = Faults()
    _check_sizes(table, faults)
    check_topology(table, chip, faults)
    faults.places = {
        replace(rule, severity=Severity.ERROR) if rule in _NEVER_WRITTEN else rule: places
        for rule, places in faults.places.items()
    }
    refuse_errors(faults.findings(), "these nodes make no rank table that HCCL takes")
    return table


def select_devices(cluster: Cluster, text: str) -> Cluster:
    """Keep, on each node, the first N devices ('4') or those listed ('0,1', '4-7', '3,')."""
    nodes = []
    for node in cluster.nodes:
        kept = chosen_devices(node.host, [device.id for device in node.devices], text)
        nodes.append(replace(node, devices=tuple(device for device in node.devices if device.id in kept)))
    return replace(cluster, nodes=tuple(nodes))


def chosen_devices(host: str, present: list[int], text: str) -> tuple[int, ...]:
    wanted = parse_device_list(text)
    is_count = text.strip().isdecimal()
    if is_count and wanted == (0,):
        raise NpuenvError("--devices 0 asks for no devices", hint="For device 0 alone, write --devices 0,")
    if is_count and wanted[0] <= len(present):
        return tuple(sorted(present)[: wanted[0]])
    if not is_count and set(wanted).issubset(present):
        return wanted
    raise NpuenvError(
        f"--devices {text} asks for more than {host} has: {', '.join(map(str, sorted(present))) or 'none'}",
        hint="Ask for devices that every node has, or leave that node out.",
    )


def _numbered(servers: list[Server], keep_pods: bool) -> Iterable[Server]:
    first = 0
    for server in servers:
        ranks = tuple(
            Rank(
                old.device_id, rank, old.ip, old.super_device_id if keep_pods else None, old.extras, old.where
            )
            for rank, old in enumerate(sorted(server.ranks, key=lambda rank: rank.rank_id), first)
        )
        first += len(ranks)
        yield replace(server, ranks=ranks, super_pod_id=server.super_pod_id if keep_pods else "")


def _check_sizes(table: RankTable, faults: Faults) -> None:
    """What reading a file checks field by field."""
    if not table.servers:
        faults.add(rules.NO_DEVICES, "", "there is no node")
    for server in table.servers:
        if not server.ranks:
            faults.add(rules.NO_DEVICES, server.where, "no devices")
        for name, text, longest in (
            ("server_id", server.server_id, SERVER_ID_BYTES),
            ("super_pod_id", server.super_pod_id, SUPER_POD_ID_BYTES),
        ):
            if len(text.encode(errors="replace")) > longest:
                faults.add(rules.RANGE, server.where, f"{name} is longer than {longest} bytes")
        for rank in server.ranks:
            if not 0 <= (rank.super_device_id or 0) <= U32_MAX:
                faults.add(rules.RANGE, rank.where, f"super_device_id is outside 0-{U32_MAX}")
