"""What must be the same on all nodes, and which of them is the odd one out."""

import statistics
from collections.abc import Callable, Iterable, Iterator

from npuenv.doctor.registry import Context, cluster_check, error, warning
from npuenv.doctor.subjects import ASCEND_FRAMEWORKS, CORE_PACKAGES, listed, python_of
from npuenv.model.cluster import Node
from npuenv.model.facts import NodeFacts
from npuenv.model.finding import Finding
from npuenv.remote.hosts import fold
from npuenv.remote.results import grouped

_SKEW_SECONDS = 5
_DRIVER = ("driver.files", "driver.access", "device.npu-smi")
_SHARED_VARIABLES = (
    "HCCL_CONNECT_TIMEOUT",
    "HCCL_EXEC_TIMEOUT",
    "HCCL_IF_BASE_PORT",
    "HCCL_BUFFSIZE",
    "HCCL_ALGO",
    "HCCL_DETERMINISTIC",
    "HCCL_OP_EXPANSION_MODE",
    "HCCL_SOCKET_FAMILY",
    "HCCL_INTRA_ROCE_ENABLE",
    "HCCL_INTRA_PCIE_ENABLE",
    "HCCL_INTER_HCCS_DISABLE",
    "HCCL_NPU_SOCKET_PORT_RANGE",
    "HCCL_RDMA_TC",
    "HCCL_RDMA_SL",
)


def _odd_ones(
    report: Callable[..., Finding],
    check_id: str,
    subject: str,
    values: Iterable[tuple[NodeFacts, str]],
    fix: str,
    *,
    root: bool = False,
    code: str = "",
) -> Iterator[Finding]:
    """Name the nodes outside the largest group, or all where no group is largest. '' is no value."""
    groups = grouped((pair for pair in values if pair[1]), lambda pair: pair[1])
    names = {value: [node.name for node, _ in pairs] for value, pairs in groups.items()}
    if len(names) < 2:
        return
    (usual, many), *others = names.items()
    has_majority = len(many) > len(others[0][1])
    odd = [name for group in list(names.values())[has_majority:] for name in group]
    yield report(
        check_id,
        f"{subject} differs from that of the other nodes"
        if has_majority
        else f"{subject} differs between them",
        [f"{fold(group)}: {value}" for value, group in (*others, (usual, many))],
        fix.replace("NODES", f"'{fold(odd)}'"),
        root=root,
        nodes=odd,
        code=code,
    )


def _having(topic: str, context: Context) -> list[NodeFacts]:
    return [node for node in context.nodes if topic in node.topics]


@cluster_check("cluster.hardware", "All nodes have the same chip, CPU and number of devices", follows=_DRIVER)
def _hardware(context: Context) -> Iterator[Finding]:
    nodes, fix = context.nodes, "npuenv discover --hosts HOSTS -o cluster.yml   # without those nodes"
    chips = [(node, node.chip or "no NPU" * (not node.devices)) for node in nodes]
    if findings := list(_odd_ones(error, "cluster.hardware", "The chip", chips, fix)):
        yield from findings
    elif not context.planned_devices:
        counts = ((node, f"{len(node.devices)} devices") for node in nodes)
        yield from _odd_ones(warning, "cluster.hardware", "The number of devices", counts, fix)
    yield from _odd_ones(warning, "cluster.hardware", "The CPU", ((n, n.host.machine) for n in nodes), fix)


@cluster_check("cluster.driver", "All nodes have the same driver")
def _driver(context: Context) -> Iterator[Finding]:
    versions = ((node, node.driver.version.lower()) for node in context.nodes)
    fix = "./Ascend-hdk-*-npu-driver_*.run --upgrade   # the other nodes' release"
    yield from _odd_ones(warning, "cluster.driver", "The driver", versions, fix, root=True)


@cluster_check("cluster.firmware", "All nodes have the same firmware", follows=("driver.firmware",))
def _firmware(context: Context) -> Iterator[Finding]:
    versions = ((node, node.driver.firmware) for node in context.nodes)
    fix = "./Ascend-hdk-*-npu-firmware_*.run --upgrade   # the other nodes' release; then reboot"
    yield from _odd_ones(warning, "cluster.firmware", "The firmware", versions, fix, root=True)


@cluster_check(
    "cluster.cann", "All nodes have the same build of CANN", follows=("cann.installed", "env.state")
)
def _cann(context: Context) -> Iterator[Finding]:
    builds = (
        (node, f"{node.cann.install.version} {node.cann.build}".strip() if node.cann else "none")
        for node in _having("cann", context)
        if node.devices
    )
    fix = "npuenv deploy STACK --cann install --accept-eula --hosts HOSTS   # one build for all"
    yield from _odd_ones(error, "cluster.cann", "The CANN build", builds, fix, code="EI0008")


@cluster_check(
    "cluster.environment", "All nodes have the same environment", follows=("env.state", "env.python")
)
def _environment(context: Context) -> Iterator[Finding]:
    # A node that lacks an environment asked for by name has been told so already.
    nodes = [n for n in _having("system", context) if n.environment.prefix or not context.wanted_environment]
    name = next(
        (node.environment.record["name"] for node in nodes if "name" in node.environment.record), "STACK"
    )
    fix = f"npuenv deploy {name} --hosts NODES --repair"
    marks = ((node, node.environment.fingerprint[:12] or "none of npuenv's") for node in nodes)
    findings = list(_odd_ones(error, "cluster.environment", "The environment's fingerprint", marks, fix))
    yield from findings
    if findings or not any(python_of(node).version_of(*ASCEND_FRAMEWORKS) for node in nodes):
        return
    # The fingerprint is of the lock, and knows nothing of a later pip install.
    for package in CORE_PACKAGES:
        versions = ((node, python_of(node).version_of(package) or "none") for node in nodes)
        yield from _odd_ones(warning, "cluster.environment", f"The version of {package}", versions, fix)


@cluster_check("cluster.variables", "All nodes give HCCL the same settings", follows=("hccl.variables",))
def _variables(context: Context) -> Iterator[Finding]:
    nodes = _having("system", context)
    for name in _SHARED_VARIABLES:
        values = ((node, node.environment.variables.get(name) or "not set") for node in nodes)
        fix = f"npuenv render-launch --set {name}=VALUE ...   # one value for all"
        yield from _odd_ones(warning, "cluster.variables", name, values, fix)


@cluster_check(
    "cluster.clock",
    "The nodes' clocks agree",
    when=lambda context: sum(bool(node.host.clock_offset) for node in context.nodes) > 1,
)
def _clock(context: Context) -> Iterator[Finding]:
    offsets = {node.name: node.host.clock_offset for node in context.nodes if node.host.clock_offset}
    # Of two nodes, the one nearer to this machine's clock sets the standard.
    middle = statistics.median([0.0, *(least for least, _ in offsets.values())])
    usual_least, usual_most = min(
        offsets.values(), key=lambda bounds: (abs(bounds[0] - middle), abs(bounds[0]))
    )
    # Only a gap between the bounds counts, so that a slow login is never taken for a wrong clock.
    odd = {
        name: least - usual_least
        for name, (least, most) in offsets.items()
        if max(least - usual_most, usual_least - most) > _SKEW_SECONDS
    }
    if odd:
        yield warning(
            "cluster.clock",
            "The clock differs from the other nodes', which muddles logs and certificates",
            [
                f"{name}: about {abs(skew):.0f} s {'ahead' if skew > 0 else 'behind'}"
                for name, skew in odd.items()
            ],
            "chronyc makestep || timedatectl set-ntp true",
            root=True,
            nodes=odd,
        )


@cluster_check(
    "cluster.inventory",
    "The inventory says what the nodes have",
    when=lambda context: context.cluster,
    follows=(*_DRIVER, "device.count", "network.address"),
)
def _inventory(context: Context) -> Iterator[Finding]:
    entries = {entry.host: entry for entry in context.cluster.nodes} if context.cluster else {}
    chip = context.cluster.chip if context.cluster else ""
    for node in context.nodes:
        if node.name in entries and (stale := differences(entries[node.name], chip, node)):
            fix = "npuenv discover --cluster cluster.yml -o cluster.yml"
            yield error("cluster.inventory", "The inventory is out of date", stale, fix, nodes=[node.name])


def differences(entry: Node, chip: str, node: NodeFacts) -> list[str]:
    """Where what is written about a node is not so."""
    live = {device.id: device for device in node.devices}
    absent = [device.id for device in entry.devices if device.id not in live]
    addresses = {interface.address for interface in node.network.interfaces}
    names = {interface.name for interface in node.network.interfaces}
    lines = [
        f"the chip is {node.chip}, not {chip}" * bool(chip and node.chip and chip != node.chip),
        f"there is no {listed(absent)}" * bool(absent),
        f"no interface has {entry.host_ip}" * bool(addresses and entry.host_ip not in {"", *addresses}),
        f"there is no interface {entry.nic}" * bool(names and entry.nic not in {"", *names}),
    ]
    for written, device in ((d, live[d.id]) for d in entry.devices if d.id in live):
        if written.ip and written.ip != device.ip and (device.ip or device.port.has_no_address):
            lines.append(f"device {device.id} has {device.ip or 'no address'}, not {written.ip}")
        if len({written.super_device_id, device.super_device_id} - {None}) > 1:
            lines.append(
                f"device {device.id} has SDID {device.super_device_id}, not {written.super_device_id}"
            )
    return list(filter(None, lines))
