"""SHMEM: its libraries and plugins, one version on every node, and its certificates."""

import datetime
import re
import shlex
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from npuenv.doctor.registry import Context, check, cluster_check, error, skipped, warning
from npuenv.doctor.subjects import create_again
from npuenv.model import shmem
from npuenv.model.cann import parse_info
from npuenv.model.facts import NodeFacts
from npuenv.model.finding import Finding
from npuenv.remote.hosts import fold
from npuenv.remote.results import grouped

_CORE = "libshmem.so"
_PLUGIN = "aclshmem_bootstrap_config_store.so"
_MPI_PLUGIN = "aclshmem_bootstrap_mpi.so"
_OPEN_MPI_FILES = ("oshcc", "oshrun", "liboshmem.so")
_LOAD_CANN = "Give this node the CANN, with its operators, and the C++ runtime that SHMEM was built with."
_UTC = datetime.timezone.utc


def _lines(node: NodeFacts, section: str) -> list[str]:
    answer = node.extras.get(f"shmem.{section}")
    return answer.text.splitlines() if answer else []


def _names(node: NodeFacts, section: str) -> set[str]:
    return {PurePosixPath(path).name for path in _lines(node, section)}


def _record(node: NodeFacts) -> dict[str, str]:
    return parse_info("\n".join(_lines(node, "version")))


def _home(node: NodeFacts, _context: Context | None = None) -> str:
    return "".join(_lines(node, "home"))


def _has_openshmem(node: NodeFacts, _context: Context) -> bool:
    return any(name.startswith("openshmem-") for name in _names(node, "packages"))


def _build_command(node: NodeFacts) -> str:
    return f"npuenv build cann-shmem --env {shlex.quote(node.environment.prefix or 'ENV')}"


def _repair(node: NodeFacts) -> str:
    if not _home(node).startswith(f"{node.environment.prefix}/"):
        return f"Install SHMEM there again, or give the environment its own: {_build_command(node)}"
    return create_again(node)


@check("shmem.library", "CANN SHMEM has all that it links to", when=_home, follows=("cann.loaded",))
def _library(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    own = f"{_home(node)}/shmem/lib/{_CORE}"
    linked = node.extras.get("shmem.ldd")
    if _CORE not in _names(node, "files"):
        yield error("shmem.library", f"SHMEM_HOME_PATH has no {_CORE}", [f"missing: {own}"], _repair(node))
    elif linked is None or linked.status is None:
        yield skipped("shmem.library", "ldd is absent or did not answer, so SHMEM's links were not followed")
    elif lost := sorted({line.strip() for line in linked.text.splitlines() if "not found" in line}):
        fix = _repair(node) if any("shmem" in line.partition("=>")[0] for line in lost) else _LOAD_CANN
        yield error("shmem.library", "CANN SHMEM needs libraries that the loader cannot find", lost, fix)
    if (copies := _lines(node, "copies")) and PurePosixPath(copies[0]) != PurePosixPath(own):
        summary = f"Another {_CORE} comes first on LD_LIBRARY_PATH"
        yield error("shmem.library", summary, copies, f"Take {PurePosixPath(copies[0]).parent} out of it.")


@check("shmem.plugins", "Its bootstrap plugins lie beside it", when=_home)
def _plugins(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    wanted = [_PLUGIN, *([_MPI_PLUGIN] if _record(node).get("mpi") == "on" else [])]
    if absent := [name for name in wanted if name not in _names(node, "files")]:
        evidence = [f"missing: {_home(node)}/shmem/lib/{name}" for name in absent]
        yield error(
            "shmem.plugins", "CANN SHMEM lacks a plugin that it loads to start", evidence, _repair(node)
        )


@check("shmem.build", "It was built for this chip and CANN", when=lambda node, _: "chip" in _record(node))
def _build(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    record = _record(node)
    rebuild = _build_command(node)
    # The A2 and the A3 share a back end.
    if node.chip and (node.chip == "950") != (record["chip"] == "950"):
        summary = f"CANN SHMEM was built for the {record['chip']}, and this node has the {node.chip}"
        yield error("shmem.build", summary, fix=f"{rebuild} --chip {node.chip}")
    if node.cann and node.cann.install.version != record.get("cann"):
        summary = f"CANN SHMEM was built with CANN {record.get('cann')}, not {node.cann.install.version}"
        yield warning("shmem.build", summary, fix=rebuild)


@check("shmem.openssl", "It can load OpenSSL for its TLS", when=_home)
def _openssl(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    folder = "".join(_lines(node, "openssl"))
    if not folder or len(_names(node, "openssl-files")) < 2:
        yield warning(
            "shmem.openssl",
            "CANN SHMEM cannot start with TLS, which is on by default",
            [f"EP_OPENSSL_PATH is {folder or 'not set'}"],
            "Set EP_OPENSSL_PATH to a folder that holds libssl.so and libcrypto.so.",
        )


@check("shmem.openshmem", "OpenSHMEM has its wrapper, launcher and library", when=_has_openshmem)
def _openshmem(node: NodeFacts, _context: Context) -> Iterator[Finding]:
    if absent := [f"missing: {name}" for name in _OPEN_MPI_FILES if name not in _names(node, "open")]:
        yield error("shmem.openshmem", "Open MPI's OpenSHMEM is incomplete", absent, create_again(node))


def _installed(node: NodeFacts) -> str:
    names = sorted(re.sub(r"\.(json|dist-info)$", "", name) for name in _names(node, "packages"))
    if _home(node) and "chip" not in (record := _record(node)):
        names.append(
            f"the system's SHMEM {record.get('shmem version', '')} {record.get('commit id', '')}".strip()
        )
    return ", ".join(names)


@cluster_check(
    "shmem.versions",
    "Every node has the same SHMEM",
    when=lambda context: context.is_cluster and any(map(_installed, context.nodes)),
)
def _versions(context: Context) -> Iterator[Finding]:
    groups = grouped([node for node in context.nodes if "system" in node.topics], _installed)
    if len(groups) > 1:
        yield error(
            "shmem.versions",
            "The nodes do not all have the same SHMEM, and PEs of different builds may not meet",
            [f"{fold(node.name for node in nodes)}: {what or 'none'}" for what, nodes in groups.items()],
            "Build it once, and send that environment to all: npuenv deploy ENV",
            nodes=[node.name for nodes in list(groups.values())[1:] for node in nodes],
        )


def _certificate_folders(context: Context) -> dict[str, Path]:
    """A job's own copies, else those that a job rendered here would get."""
    if context.job:
        folders = {node.name: context.job.folder / node.private for node in context.job.nodes}
        return {name: path for name, path in folders.items() if (path / shmem.CERTIFICATE_FILE).exists()}
    made = sorted(filter(Path.is_dir, (shmem.CERTIFICATES_FOLDER / shmem.NODES_FOLDER).glob("*")))
    examined = {node.name for node in context.nodes}
    return {path.name: path for path in made if path.name in examined or not context.is_cluster}


@cluster_check("shmem.certificates", "SHMEM's certificates are in date", when=_certificate_folders)
def _certificates(context: Context) -> Iterator[Finding]:
    fix = "npuenv shmem certs" + ("; then render the job again" if context.job else "")
    clocks = {node.name: node.host.clock for node in context.nodes}
    for name, folder in _certificate_folders(context).items():
        clock = clocks.get(name)
        now = datetime.datetime.now(_UTC) if clock is None else datetime.datetime.fromtimestamp(clock, _UTC)
        for file, whose in ((shmem.CERTIFICATE_FILE, "node's"), (shmem.CA_FILE, "CA's")):
            yield from _judge_dates(folder / file, f"The {whose} SHMEM certificate", now, name, fix)


def _judge_dates(path: Path, what: str, now: datetime.datetime, node: str, fix: str) -> Iterator[Finding]:
    from cryptography import x509

    try:
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
    except (OSError, ValueError):
        yield error("shmem.certificates", f"{what} cannot be read", [str(path)], fix, nodes=[node])
        return
    start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
    if end < now:
        yield error("shmem.certificates", f"{what} expired on {end:%Y-%m-%d}", (), fix, nodes=[node])
    elif now < start:
        summary = f"{what} is not valid before {start:%Y-%m-%d}, by the node's clock"
        yield error("shmem.certificates", summary, (), "Set the node's clock.", nodes=[node], root=True)
    elif (end - now).days < shmem.EXPIRY_WARNING_DAYS:
        yield warning("shmem.certificates", f"{what} expires on {end:%Y-%m-%d}", (), fix, nodes=[node])
