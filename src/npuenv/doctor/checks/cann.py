"""CANN: that there is one, that a job gets it and it alone, and that it suits the driver and the chip."""

import re
import shlex
from collections.abc import Iterator

from npuenv.doctor.registry import Context, check, error, info, warning
from npuenv.doctor.subjects import (
    cann_of,
    create_again,
    entries,
    has_devices,
    is_inside,
    libraries,
    needs_cann,
    pair_finding,
    plan,
    python_of,
    uses_cann,
    without_entries,
)
from npuenv.knowledge.pairs import driver_verdict, ops_verdict
from npuenv.model.chips import family_of_model
from npuenv.model.facts import CannFacts, NodeFacts
from npuenv.model.finding import Finding

_ENVIRONMENT = ("env.state", "env.hooks")
_LOADED = (*_ENVIRONMENT, "cann.installed", "cann.loaded")
_SEARCH_PATHS = ("LD_LIBRARY_PATH", "PYTHONPATH", "PATH", "ASCEND_OPP_PATH", "ASCEND_AICPU_PATH")
# An install path, then a release or one of the names that follow upgrades.
_INSIDE_A_CANN = re.compile(
    r"(.*?/Ascend)/(?:cann|cann-(\d[^/]*)|ascend-toolkit/(?:latest|(\d[^/]*)))(?:/|$)"
)
_ATB_USERS = ("vllm-ascend", "dlinfer-ascend", "mindspeed", "mindie-llm", "atb-llm")


def _has_cann(node: NodeFacts, _context: Context) -> bool:
    return bool(node.devices and node.canns)


def _source(cann: CannFacts) -> str:
    return f"source {shlex.quote(cann.set_env or f'{cann.install.home}/set_env.sh')}"


@check("cann.installed", "CANN is installed", when=has_devices, follows=_ENVIRONMENT, topic="cann")
def _installed(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    home = node.environment.variables.get("ASCEND_HOME_PATH", "")
    if not node.canns and not any("Ascend" in path for path in node.unreadable):
        yield (error if needs_cann(node) else info)(
            "cann.installed",
            "No CANN is installed",
            [
                home and f"ASCEND_HOME_PATH={home} holds none",
                "none under /usr/local/Ascend, ~/Ascend or the installer's recorded path",
            ],
            create_again(node, "--cann install --accept-eula"),
        )


@check("cann.architecture", "CANN is built for this CPU", when=_has_cann, topic="cann")
def _architecture(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    install = cann_of(node).install
    if install.arch and node.host.machine and install.arch != node.host.machine:
        yield error(
            "cann.architecture",
            f"CANN {install.version} is built for {install.arch}, and this machine is {node.host.machine}",
            [install.home],
            create_again(node, "--cann install --accept-eula"),
        )


@check("cann.loaded", "A job gets CANN's variables and libraries", when=uses_cann, follows=_ENVIRONMENT)
def _loaded(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    cann, environment = cann_of(node), node.environment
    evidence = []
    for name in ("ASCEND_HOME_PATH", "ASCEND_OPP_PATH"):
        value = environment.variables.get(name, "")
        if not value or value in node.absent_paths:
            evidence.append(f"{name}={value}, which does not exist" if value else f"{name} is not set")
    is_registered = any(is_inside(folder, cann.install.root) for folder in environment.linker_folders)
    if not libraries(node, "libascendcl.so") and not is_registered:
        evidence.append("libascendcl.so is in no folder of LD_LIBRARY_PATH")
    if evidence:
        yield error(
            "cann.loaded",
            f"CANN {cann.install.version} is installed, and a job started this way does not get it",
            [*evidence, "ssh, docker exec and batch jobs do not read all of ~/.bashrc"],
            f"{_source(cann)}   # in the job's own script",
        )


@check("cann.mixed", "The search paths lead to one CANN", when=uses_cann, follows=_LOADED)
def _mixed(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    cann = cann_of(node)
    strays: dict[str, list[str]] = {}
    for name in _SEARCH_PATHS:
        owned = [(entry, own) for entry in entries(node, name) if (own := _is_own(entry, node)) is not None]
        # Another CANN further down does no harm, as when an environment's lies over the system's.
        if owned and not owned[0][1]:
            strays[name] = [entry for entry, own in owned if not own]
    if strays:
        yield error(
            "cann.mixed",
            f"The search paths lead to another CANN before {cann.install.version}",
            [f"ASCEND_HOME_PATH is {cann.install.home}", *(f"{n} has {at[0]}" for n, at in strays.items())],
            "\n".join([*(without_entries(name, at) for name, at in strays.items()), _source(cann)]),
        )


def _is_own(entry: str, node: NodeFacts) -> bool | None:
    """Whether a folder lies in the CANN in use. None when it lies in no CANN."""
    for cann in node.canns:
        if is_inside(entry, cann.install.home, cann.real_home):
            return cann is node.cann
    found, install = _INSIDE_A_CANN.match(entry), cann_of(node).install
    if not found:
        return None
    same_root = found[1] == install.root or is_inside(cann_of(node).real_home, found[1])
    return same_root and (found[2] or found[3] or install.version).lower() == install.version.lower()


@check("cann.stub-driver", "The real driver library loads, not CANN's stub", when=uses_cann, follows=_LOADED)
def _stub_driver(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    first = next(iter(libraries(node, "libascend_hal.so")), "")
    if re.search(r"/(devlib|stub)/", first):
        lib64 = f"{node.driver.root or '/usr/local/Ascend/driver'}/lib64"
        yield error(
            "cann.stub-driver",
            "A stub that is meant for linking loads in place of the driver's library",
            [first],
            f"export LD_LIBRARY_PATH={shlex.quote(f'{lib64}/common:{lib64}/driver')}:$LD_LIBRARY_PATH",
            code="500000",
        )


@check(
    "cann.driver",
    "The driver supports this CANN",
    when=lambda node, context: _has_cann(node, context) and node.driver.version,
    topic="cann",
)
def _driver(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    verdict = driver_verdict(node.driver.version, cann_of(node).install.version)
    yield from pair_finding("cann.driver", verdict, f"{plan(node)}   # the CANNs that fit this driver")


@check(
    "cann.operators", "The operator package is there, for this chip and release", when=_has_cann, topic="cann"
)
def _operators(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    install = cann_of(node).install
    package = _operator_package(node.chip or "CHIP", install.old_layout)
    installer = f"./{package}_{install.version}_linux-{node.host.machine}.run"
    fix = shlex.join([installer, "--install", f"--install-path={install.root}"])
    root = not is_inside(install.home, node.host.home, node.environment.prefix)
    if not install.has_ops:
        # Before 8.5, graph mode compiles what is missing. Since then HCCL itself is in that package.
        is_needed = not install.old_layout or python_of(node).version_of("torch-npu")
        summary = f"CANN {install.version} has no operator package"
        yield (error if is_needed else warning)("cann.operators", summary, [install.home], fix, root=root)
    elif node.chip and install.chips and node.chip not in install.chips:
        summary = f"CANN's operators are for {', '.join(install.chips)}, and the devices are {node.chip}"
        yield error("cann.operators", summary, [install.home], fix, root=root, code="561103")
    elif install.ops_version:
        yield from pair_finding("cann.operators", ops_verdict(install.ops_version, install.version), fix)


def _operator_package(chip: str, old_layout: bool) -> str:
    if not old_layout:
        return f"Ascend-cann-{chip}-ops"
    return "Atlas-A3-cann-kernels" if chip == "A3" else f"Ascend-cann-kernels-{chip}"


@check("cann.chip", "Whatever names a chip names this one", when=lambda node, _context: node.chip)
def _chip(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    model = next((device.model for device in node.devices if device.model), node.chip)
    have = f"the devices are {model}, of the family {node.chip}"
    soc = node.environment.variables.get("SOC_VERSION", "")
    family = family_of_model(soc)
    if family and family != node.chip:
        right = f"ascend{model.lower().removeprefix('ascend')}"
        # Some build scripts write a bare 910b for the A2 family, where CANN means the first generation.
        is_ambiguous = soc.lower().endswith("910b") and node.chip == "910b"
        yield (warning if is_ambiguous else error)(
            "cann.chip",
            f"SOC_VERSION names the chip family {family}",
            [f"SOC_VERSION={soc}", have],
            f"export SOC_VERSION={shlex.quote(right)}"
            if family_of_model(right) == node.chip
            else "unset SOC_VERSION",
        )


@check(
    "cann.atb",
    "NNAL is loaded for the packages that need it",
    when=lambda node, context: uses_cann(node, context) and python_of(node).version_of(*_ATB_USERS),
    follows=_LOADED,
)
def _atb(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    install = cann_of(node).install
    users = ", ".join(name for name in _ATB_USERS if python_of(node).version_of(name))
    if libraries(node, "libatb.so"):
        return
    load = f"source {shlex.quote(f'{install.root}/nnal/atb/set_env.sh')}"
    installer = f"./Ascend-cann-nnal_{install.version}_linux-{node.host.machine}.run"
    get = shlex.join([installer, "--install", f"--install-path={install.root}"])
    yield error(
        "cann.atb",
        f"{users} needs NNAL, which is {'not loaded' if install.nnal else 'not installed'}",
        ["libatb.so is in no folder of LD_LIBRARY_PATH"],
        load if install.nnal else f"{get}\n{load}",
        root=not install.nnal and not is_inside(install.home, node.host.home, node.environment.prefix),
    )


@check(
    "cann.modules",
    "Python finds CANN's own te and tbe",
    when=lambda node, context: uses_cann(node, context) and node.environment.python,
    follows=(*_LOADED, "cann.mixed"),
)
def _modules(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    cann, python = cann_of(node), python_of(node)
    places = {name: python.modules.get(name, "") for name in ("te", "tbe") if name in cann.files}
    strays = {name: place for name, place in places.items() if not _is_own(place, node)}
    folder = shlex.quote(f"{cann.install.home}/python/site-packages")
    if strays:
        is_missing = not all(strays.values())
        yield (error if is_missing else warning)(
            "cann.modules",
            "CANN's Python modules are not on the path"
            if is_missing
            else "Copies of CANN's Python modules come first, and may be of another release",
            [
                *(f"{name}: {place or 'not found'}" for name, place in strays.items()),
                "a script that sets PYTHONPATH without keeping its old value does this",
            ],
            f"export PYTHONPATH={folder}${{PYTHONPATH:+:$PYTHONPATH}}",
            code="EC0010",
        )


@check("cann.headers", "CANN's compiler has C++ headers", when=uses_cann)
def _headers(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    if not node.host.has_cxx_headers:
        is_debian = re.search("debian|ubuntu", node.host.system, re.IGNORECASE)
        yield warning(
            "cann.headers",
            "There are no C++ headers, which CANN needs to compile an operator at its first use",
            ["no cstdint under /usr/include/c++, in the environment or on CPLUS_INCLUDE_PATH"],
            "apt-get install g++" if is_debian else "yum install gcc-c++",
            root=True,
        )
