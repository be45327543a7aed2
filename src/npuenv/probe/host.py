"""The operating system and the host's own network, from a transcript."""

import ipaddress
import re
from collections.abc import Iterable, Iterator

from npuenv.model.cann import parse_info
from npuenv.model.cluster import ip_family
from npuenv.model.facts import Disk, HostFacts, Interface, NetworkFacts, Route
from npuenv.probe.npu_smi import whole_number
from npuenv.probe.transcript import Transcript

_LIMIT = re.compile(r"Max ([a-z ]+?)\s{2,}(\w+)\s+(\w+)")
_DISK = re.compile(r"^(\d{1,20}) (\d{1,20}) (\d{1,20}) (\d{1,20}) (\d{1,20}) (/.*)$", re.MULTILINE)
_ROUTE = re.compile(r"(\S+)\s+([0-9A-F]{8})\s+(?:\S+\s+){4}(\d{1,10})\s+([0-9A-F]{8})\s")
_IP_ADDR = re.compile(r"^\d+: ([^\s@]+)\S*\s+inet ([0-9.]+)", re.MULTILINE)
# The fourth field is the scope, and 00 is global.
_GLOBAL_V6 = re.compile(r"([0-9a-f]{32}) \w+ ([0-7][0-9a-f]|80) 00 \w+\s+(\S+)")


def read_host(transcript: Transcript) -> HostFacts:
    glibc = re.search(r"glibc (\S+)", transcript.text("glibc"))
    clock = re.match(r"[0-9]{1,12}(\.[0-9]{1,9})?", transcript.value("clock"))
    limits = filter(None, map(_LIMIT.match, transcript.lines("limits")))
    return HostFacts(
        hostname=transcript.value("hostname"),
        system=parse_info(transcript.text("os")).get("pretty_name", ""),
        kernel=transcript.value("kernel"),
        machine=transcript.value("machine"),
        glibc=glibc[1] if glibc else "",
        in_container=bool(transcript.value("container")),
        home=transcript.value("home"),
        user=transcript.value("user"),
        limits={limit[1]: (whole_number(limit[2]), whole_number(limit[3])) for limit in limits},
        disks=tuple(_disks(transcript.text("disks"))),
        has_cxx_headers=bool(transcript.lines("headers")),
        clock=float(clock[0]) if clock else None,
    )


def _disks(text: str) -> Iterator[Disk]:
    for *numbers, path in _DISK.findall(text):
        block, blocks, free_blocks, files, free_files = map(int, numbers)
        # A tmpfs without a limit has no blocks at all.
        if blocks:
            yield Disk(path, block * blocks, block * free_blocks, free_files if files else None)


def read_network(transcript: Transcript) -> NetworkFacts:
    routes = [_route(*found.groups()) for found in map(_ROUTE.match, transcript.lines("routes")) if found]
    interfaces = [Interface(*found) for found in _IP_ADDR.findall(transcript.text("addresses"))]
    interfaces = [interface for interface in interfaces if ip_family(interface.address)] or [
        Interface(interface_towards(address, routes) or "lo", address)
        for address in dict.fromkeys(transcript.lines("addresses.v4"))
        if ip_family(address)
    ]
    for digits, length, name in _GLOBAL_V6.findall(transcript.text("addresses.v6")):
        own = ipaddress.IPv6Interface((int(digits, 16), int(length, 16)))
        interfaces.append(Interface(name, str(own.ip)))
        routes.append(Route(name, str(own.network)))
    resolved = transcript.answer("hostname.address")
    connection = transcript.value("ssh.connection").split()
    ports = (port for port in transcript.lines("listening") if re.fullmatch(r"[0-9A-F]{4}", port))
    return NetworkFacts(
        interfaces=tuple(interfaces),
        routes=tuple(routes),
        ssh_address=connection[2] if len(connection) == 4 else "",
        hostname_addresses=tuple(_first_words(resolved.text)) if resolved else None,
        listening_ports=frozenset(int(port, 16) for port in ports),
    )


def interface_towards(address: str, routes: Iterable[Route]) -> str:
    """The interface that the kernel's main table sends `address` through, or ''."""
    target = ipaddress.ip_address(address)
    if target.is_loopback:
        return "lo"
    networks = ((ipaddress.ip_network(route.network), route) for route in routes)
    matching = [(-net.prefixlen, route.metric, route.interface) for net, route in networks if target in net]
    return min(matching)[2] if matching else ""


def _route(interface: str, destination: str, metric: str, mask: str) -> Route:
    """/proc/net/route writes addresses as little-endian hexadecimal."""
    network = ipaddress.IPv4Network(
        (bytes.fromhex(destination)[::-1], int(mask, 16).bit_count()), strict=False
    )
    return Route(interface, str(network), int(metric))


def _first_words(text: str) -> Iterator[str]:
    return filter(ip_family, dict.fromkeys(line.partition(" ")[0] for line in text.splitlines()))
