"""The devices' own network, and the host interface over which ranks find one another."""

import ipaddress
from collections.abc import Iterator

from npuenv.doctor.registry import Context, check, cluster_check, error, info, skipped, warning
from npuenv.doctor.subjects import hccn_tool, listed, python_of, used_devices
from npuenv.model.facts import DeviceFacts, NodeFacts
from npuenv.model.finding import Finding
from npuenv.probe.inventory import SET_ADDRESS, shared_addresses, stale_addresses
from npuenv.remote.hosts import fold
from npuenv.remote.results import grouped
from npuenv.text import counted

_CHIPS_WITH_PORTS = ("910", "910b", "A3", "")
_DRIVER = ("driver.files", "driver.access", "device.npu-smi")


def _has_ports(node: NodeFacts, _context: Context | None = None) -> bool:
    return bool(node.devices) and node.chip in _CHIPS_WITH_PORTS


def _ports_matter(context: Context) -> bool:
    """Inside one server, and inside one A3 super pod, devices talk over HCCS and not over their ports."""
    return context.is_cluster and not context.is_one_super_pod


def _ports(context: Context) -> list[tuple[NodeFacts, DeviceFacts]]:
    return [(n, device) for n in context.nodes if _has_ports(n) for device in used_devices(n, context)]


@check("network.hccn-tool", "hccn_tool answers", when=_has_ports, follows=_DRIVER)
def _hccn_tool(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    unchecked = "so the devices' links and TLS switches were not checked"
    troubled = [device for device in node.devices if device.port.trouble]
    if not node.driver.has_hccn_tool:
        tools = f"{node.driver.root or '/usr/local/Ascend/driver'}/tools"
        fix = f"docker run -v {tools}:{tools}:ro -v /etc/hccn.conf:/etc/hccn.conf:ro ..."
        fix = fix if node.host.in_container else f"ls -l {tools}/hccn_tool"
        yield skipped("network.hccn-tool", f"There is no hccn_tool, {unchecked}", fix=fix)
    elif troubled and (answer := troubled[0].port.trouble):
        hangs = answer.status is None
        yield (warning if hangs else skipped)(
            "network.hccn-tool",
            f"hccn_tool {'hangs' if hangs else 'gives no clear answer'}, {unchecked} in full",
            [f"for {listed(device.id for device in troubled)}", *answer.tail()],
            f"{hccn_tool(node)} -i {troubled[0].id} -link -g",
            root=True,
        )


@check("network.address", "Every device has an address", when=_has_ports, follows=_DRIVER, topic="addresses")
def _address(node: NodeFacts, context: Context) -> Iterator[Finding]:
    bare = [device for device in used_devices(node, context) if not device.ip]
    is_known = any(device.port.has_no_address for device in bare)
    if bare and is_known:
        yield (error if _ports_matter(context) else info)(
            "network.address",
            "Devices have no address, which a job on several nodes needs",
            [f"{listed(device.id for device in bare)}: hccn_tool finds none set"],
            SET_ADDRESS,
            root=True,
        )
    elif bare and _ports_matter(context):
        yield error(
            "network.address",
            "The devices' addresses cannot be learnt, and a job on several nodes needs them",
            [f"{listed(device.id for device in bare)}: neither hccn_tool nor /etc/hccn.conf gives one"],
            "docker run -v /etc/hccn.conf:/etc/hccn.conf:ro ..." if node.host.in_container else SET_ADDRESS,
            root=not node.host.in_container,
        )


@check(
    "network.saved-address",
    "/etc/hccn.conf holds the live addresses",
    when=lambda node, _context: node.driver.has_hccn_tool,
    follows=("network.address",),
    topic="addresses",
)
def _saved_address(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    if stale := stale_addresses(node):
        summary = "/etc/hccn.conf is stale: tools that read it, and the next reboot, take the wrong address"
        yield warning("network.saved-address", summary, stale, SET_ADDRESS, root=True)


@check(
    "network.link",
    "Every device's link is up",
    when=lambda node, _context: any(device.port.link for device in node.devices),
)
def _link(node: NodeFacts, context: Context) -> Iterator[Finding]:
    devices = used_devices(node, context)
    down = [device.id for device in devices if device.port.link not in ("UP", "")]
    # "Init" and "Detect ip set" say that nothing has been probed yet, as where no target is configured.
    unprobed = ("success", "init", "detect ip set", "")
    unwell = [d for d in devices if d.id not in down and d.port.net_health.lower() not in unprobed]
    if down:
        is_uncabled = len(down) == len(devices)
        yield (error if _ports_matter(context) else info if is_uncabled else warning)(
            "network.link",
            f"The link is down on {listed(down)}, which stops a job on several nodes",
            [f"hccn_tool -i {number} -link -g: link status: DOWN" for number in down],
            f"{hccn_tool(node)} -i {down[0]} -optical -g   # then mend the cable, or leave the node out",
            root=True,
        )
    if unwell:
        yield (warning if _ports_matter(context) else info)(
            "network.link",
            "Devices do not reach the address that they are set to probe",
            [f"device {device.id}: {device.port.net_health}" for device in unwell],
            f"{hccn_tool(node)} -i {unwell[0].id} -netdetect -g   # a wrong target fails on a good link",
            root=True,
        )


@cluster_check(
    "network.tls",
    "The TLS switch is the same on every device",
    when=lambda context: any(device.port.tls for _, device in _ports(context)),
)
def _tls(context: Context) -> Iterator[Finding]:
    sides = grouped((pair for pair in _ports(context) if pair[1].port.tls), lambda pair: pair[1].port.tls)
    if len(sides) < 2:
        return
    (usual, many), (unusual, few) = sides.items()
    odd = grouped(few, lambda pair: pair[0].name)
    by_ids = grouped(odd, lambda name: tuple(device.id for _, device in odd[name]))
    ids = sorted({device.id for _, device in few})
    switch = f"{hccn_tool(few[0][0])} -i $i -tls -s enable {int(usual == 'on')}"
    yield error(
        "network.tls",
        f"The TLS switch is {unusual} here and {usual} elsewhere, so the devices cannot connect",
        [
            *(f"{fold(names)}: {unusual} for {listed(numbers)}" for numbers, names in by_ids.items()),
            f"{fold(node.name for node, _ in many)}: {usual} for {counted(len(many), 'device')}",
        ],
        f"for i in {' '.join(map(str, ids))}; do\n  {switch}\ndone",
        root=True,
        nodes=odd,
        code="EI0016",
    )


def _has_addresses(context: Context) -> bool:
    return any(device.ip for _, device in _ports(context))


@cluster_check("network.duplicates", "No two devices share an address", when=_has_addresses)
def _duplicates(context: Context) -> Iterator[Finding]:
    if shared := shared_addresses(context.nodes):
        yield error(
            "network.duplicates",
            "Devices share an address",
            [f"{ip}: " + " and ".join(f"{host} device {n}" for host, n in at) for ip, at in shared.items()],
            SET_ADDRESS,
            root=True,
            nodes=dict.fromkeys(host for places in shared.values() for host, _ in places),
        )


@cluster_check(
    "network.subnets",
    "Device addresses are of one family, and peers share a subnet",
    when=lambda context: _ports_matter(context) and _has_addresses(context),
)
def _subnets(context: Context) -> Iterator[Finding]:
    addressed = [pair for pair in _ports(context) if pair[1].ip]
    families = grouped(addressed, lambda pair: "IPv6" if ":" in pair[1].ip else "IPv4")
    if len(families) > 1:
        usual, unusual = families
        yield error(
            "network.subnets",
            f"Devices have {unusual} addresses, and the others {usual}",
            [f"{node.name} device {device.id}: {device.ip}" for node, device in families[unusual]],
            SET_ADDRESS,
            root=True,
            nodes=dict.fromkeys(node.name for node, _ in families[unusual]),
        )
        return
    strays = list(_outside_their_subnet(addressed))
    if strays:
        yield warning(
            "network.subnets",
            "Devices lie in another subnet than their peers, which works only if it is routed",
            [line for _, line in strays],
            "npuenv doctor --deep --only deep.pings --hosts HOSTS   # to try it",
            nodes=dict.fromkeys(name for name, _ in strays),
        )


def _outside_their_subnet(ports: list[tuple[NodeFacts, DeviceFacts]]) -> Iterator[tuple[str, str]]:
    """A device alone in its subnet, while the other nodes' devices of that number are not."""
    subnets = {(node.name, device.id): _subnet(device) for node, device in ports}
    members = grouped(subnets, lambda place: subnets[place])
    private = {subnet for subnet, at in members.items() if subnet and len({name for name, _ in at}) == 1}
    for number, places in grouped(subnets, lambda place: place[1]).items():
        alone = [place for place in places if subnets[place] in private]
        # Where each of many nodes has a subnet of its own, the network is routed by design.
        if len(places) == 2 or len(alone) < len(places) / 2:
            yield from ((name, f"{name} device {number}: {subnets[name, number]}") for name, _ in alone)


def _subnet(device: DeviceFacts) -> str:
    try:
        return str(ipaddress.ip_network(f"{device.ip}/{device.port.netmask}", strict=False))
    except ValueError:
        return ""


@check(
    "network.interface",
    "The host interface that the variables choose exists and leads outward",
    follows=("hccl.variables",),
)
def _interface(node: NodeFacts, context: Context) -> Iterator[Finding]:
    variables, interfaces = node.environment.variables, node.network.interfaces
    have = "this node has " + ", ".join(f"{i.name} {i.address}" for i in interfaces)
    right = context.meeting_interfaces.get(node.name)
    address = variables.get("HCCL_IF_IP", "").partition("%")[0]
    if interfaces and address and address not in (interface.address for interface in interfaces):
        fix = f"export HCCL_IF_IP={right.address}" if right else "unset HCCL_IF_IP"
        yield error("network.interface", "HCCL_IF_IP is not this node's", [f"it is {address}", have], fix)
    for name in ("HCCL_SOCKET_IFNAME", "GLOO_SOCKET_IFNAME"):
        setting = variables.get(name)
        if not setting or not interfaces:
            continue
        pattern = setting if name.startswith("HCCL") else f"={setting}"
        chosen = [interface.name for interface in interfaces if _selects(pattern, interface.name)]
        fix = f"export {name}={right.name}" if right else f"unset {name}"
        if not chosen:
            yield error("network.interface", f"{name} names no interface", [f"it is {setting}", have], fix)
        elif context.is_cluster and right and right.name not in chosen:
            summary = f"{name} leaves out the interface that reaches {context.nodes[0].name}"
            yield warning("network.interface", summary, [f"it is {setting}", have], fix, code="EI0015")


def _selects(setting: str, interface: str) -> bool:
    """HCCL's syntax: prefixes, or whole names after `=`, and all the others after `^`."""
    rest = setting.removeprefix("^")
    names = rest.removeprefix("=").split(",")
    matches = interface in names if rest.startswith("=") else interface.startswith(tuple(names))
    return matches != setting.startswith("^")


@check(
    "network.hostname",
    "Gloo will not fall back to loopback",
    when=lambda node, context: context.is_cluster and not context.job and python_of(node).version_of("torch"),
)
def _hostname(node: NodeFacts, context: Context) -> Iterator[Finding]:
    addresses = node.network.hostname_addresses
    right = context.meeting_interfaces.get(node.name)
    if node.environment.variables.get("GLOO_SOCKET_IFNAME"):
        return
    if addresses is None:
        yield skipped(
            "network.hostname", "The host name could not be looked up", fix="getent hosts $(hostname)"
        )
    elif not addresses or ipaddress.ip_address(addresses[0]).is_loopback:
        yield warning(
            "network.hostname",
            "The host name leads to no outward address, so PyTorch's Gloo listens on loopback",
            [f"it resolves to {addresses[0]}" if addresses else "it does not resolve"],
            f"export GLOO_SOCKET_IFNAME={right.name if right else 'INTERFACE'}",
        )
