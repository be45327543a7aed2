"""Reading versions 1.0 and 1.2."""

from dataclasses import replace

from npuenv.ranktable import rules
from npuenv.ranktable.fields import Fields, shown
from npuenv.ranktable.table import Rank, RankTable, Server

SERVER_ID_BYTES = 64
SUPER_POD_ID_BYTES = 127
_PORT_KEYS = ("device_port", "host_port", "backup_device_port", "device_vnic_port")
_EXTRA_KEYS = frozenset({*_PORT_KEYS, "backup_device_ip", "net_position", "net_protocol"})


def read_server_list(top: Fields, version: str) -> RankTable:
    has_pods = version == "1.2" and "super_pod_list" in top
    if "super_pod_list" in top and not has_pods:
        top.fault(rules.PODS_IGNORED, "super_pod_list", f"the version is {version}")
    servers = [_server(entry, version) for entry in top.objects("server_list")]
    if "server_count" in top and servers:
        top.count("server_count", len(servers), "server_list")
    return RankTable(version, tuple(_in_pods(top, servers) if has_pods else servers))


def _server(entry: Fields, version: str) -> Server:
    server_id = entry.string("server_id", SERVER_ID_BYTES) or ""
    host_ip = entry.address("host_ip") if "host_ip" in entry else ""
    ranks = tuple(_rank(device, version) for device in entry.objects("device"))
    return Server(server_id, ranks, host_ip, where=entry.path)


def _rank(device: Fields, version: str) -> Rank:
    has_super_id = version == "1.2" and "super_device_id" in device
    return Rank(
        device.quoted_integer("device_id"),
        device.quoted_integer("rank_id"),
        device.device_addresses("device_ip"),
        device.quoted_integer("super_device_id") if has_super_id else None,
        () if _EXTRA_KEYS.isdisjoint(device.data) else _extras(device),
        device.path,
    )


def _extras(device: Fields) -> tuple[tuple[str, str], ...]:
    for key in _PORT_KEYS:
        if key in device:
            device.port(key)
    device.device_addresses("backup_device_ip")
    return tuple((key, str(value)) for key, value in device.data.items() if key in _EXTRA_KEYS)


def _in_pods(top: Fields, servers: list[Server]) -> list[Server]:
    known = {server.server_id for server in servers}
    pod_of: dict[str, str] = {}
    first_use: dict[str, str] = {}
    for pod in top.objects("super_pod_list"):
        pod_id = pod.string("super_pod_id", SUPER_POD_ID_BYTES) or pod.path
        if first_use.setdefault(pod_id, pod.path) != pod.path:
            pod.fault(rules.DUPLICATE, "super_pod_id", f"{shown(pod_id)} is also at {first_use[pod_id]}")
        for member in pod.objects("server_list"):
            server_id = member.string("server_id")
            if server_id is None:
                continue
            if server_id not in known:
                member.fault(rules.SUPER_POD, "server_id", f"{shown(server_id)} is not in server_list")
            elif server_id in pod_of:
                member.fault(rules.SUPER_POD, "server_id", f"already in pod {shown(pod_of[server_id])}")
            pod_of.setdefault(server_id, pod_id)
    return [replace(server, super_pod_id=pod_of.get(server.server_id, "")) for server in servers]
