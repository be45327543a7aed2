"""The driver: its files and device nodes, access to them, and its firmware."""

import re
import shlex
from collections.abc import Iterator

from npuenv.doctor.registry import Context, check, error, skipped, warning
from npuenv.doctor.subjects import shows_ascend
from npuenv.model.facts import NodeFacts
from npuenv.model.finding import Finding

_SHARED_NODES = ("/dev/davinci_manager", "/dev/devmm_svm", "/dev/hisi_hdc")
# Containers of these chips have been seen to work with the manager alone.
_WITH_OTHER_NODES = ("950", "310b")
_ANY_DEVICE = "/dev/davinciN"


def _missing_nodes(node: NodeFacts) -> list[str]:
    present = node.driver.nodes
    has_device = any(path[-1:].isdecimal() for path in present)
    shared = _SHARED_NODES[:1] if node.chip in _WITH_OTHER_NODES else _SHARED_NODES
    return [*([] if has_device else [_ANY_DEVICE]), *(path for path in shared if path not in present)]


@check(
    "driver.files", "The driver's files and device nodes are all there", when=shows_ascend, topic="devices"
)
def _files(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    driver = node.driver
    root = driver.root or "/usr/local/Ascend/driver"
    found = {
        f"{root}/lib64": driver.has_libraries or any(path.startswith(root) for path in node.unreadable),
        f"{root}/version.info": driver.has_version_file,
        "/etc/ascend_install.info": driver.has_install_record,
    }
    files = [path for path, is_there in found.items() if not is_there and path not in node.unreadable]
    nodes = _missing_nodes(node)
    if not nodes and not files:
        return
    report = error if nodes or f"{root}/lib64" in files else warning
    evidence = [f"missing: {path}" for path in (*nodes, *files)]
    if node.host.in_container:
        flags = [f"--device {path.replace(_ANY_DEVICE, '/dev/davinci0')}" for path in nodes]
        flags += [f"-v {shlex.quote(f'{path}:{path}:ro')}" for path in files]
        fix = " \\\n  ".join(["docker run", *flags, "..."])
        yield report(
            "driver.files", "This container was not given all of the NPU and its driver", evidence, fix
        )
    elif files:
        summary = "The driver is incomplete" if driver.root else "The Ascend driver is not installed"
        fix = "./Ascend-hdk-*-npu-driver_*.run --full --install-for-all"
        yield report("driver.files", summary, evidence, fix, root=True)
    else:
        fix = "dmesg | grep -i -e ascend -e davinci   # after a kernel update, install the driver again"
        yield report("driver.files", "The driver is installed but not loaded", evidence, fix, root=True)


@check("driver.access", "You may read and write the device nodes", when=shows_ascend, topic="devices")
def _access(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    denied = node.driver.denied_nodes
    if not denied:
        return
    first, others = denied[0], len(denied) - 1
    group = shlex.quote(first.group or "HwHiAiUser")
    user = re.match(r"uid=\d+\(([^)]+)\)", node.host.user)
    is_container = node.host.in_container and first.group.isdecimal()
    yield error(
        "driver.access",
        "You may not use the NPU's device nodes",
        [
            f"{first.path} has mode {first.mode} and group {first.group}"
            + (f"; {others} more are closed too" if others else ""),
            node.host.user and f"you are {node.host.user}",
        ],
        f"docker run --group-add {group} ..."
        if is_container
        else f"usermod -aG {group} {shlex.quote(user[1]) if user else 'USER'}   # then log in again",
        root=not is_container,
    )


@check(
    "driver.firmware",
    "The firmware is one that the driver accepts",
    when=lambda node, _context: node.driver.firmware_ranges,
    follows=("driver.files", "driver.access", "device.npu-smi"),
)
def _firmware(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    driver = node.driver
    release = _numbers(driver.firmware)
    if not release:
        yield skipped(
            "driver.firmware", "The firmware's version is unknown", fix="npu-smi info -t board -i CARD"
        )
    elif not any(_numbers(low) <= release <= _numbers(high) for low, high in driver.firmware_ranges):
        accepted = ", ".join(f"{low} to {high}" for low, high in driver.firmware_ranges)
        yield error(
            "driver.firmware",
            f"Firmware {driver.firmware} does not go with driver {driver.version}",
            [f"{driver.root}/version.info accepts {accepted}"],
            "./Ascend-hdk-*-npu-firmware_*.run --full   # the one released with the driver; then reboot",
            root=True,
        )


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]{1,9}", version)[:3]))
