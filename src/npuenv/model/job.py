"""A launch folder: its manifest, `job.json`, and where each node keeps what a run leaves behind."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from npuenv.documents import Section, load_json
from npuenv.errors import NpuenvError
from npuenv.model.cluster import Cluster, Device, Node
from npuenv.text import read_text

FORMAT_VERSION = 1
MANIFEST = "job.json"
TABLE = "rank_table.json"
START_SCRIPT = "start.sh"
NODE_LIST = "nodes.tsv"
LOGS = "logs"
NODE_FOLDERS = "nodes"
HCCL_PORT_COUNT = 32
DEFAULT_GRACE_SECONDS = 2
_BLANK = "-"


def rank_log(rank: int) -> str:
    """Like every path in this module, relative to the launch folder."""
    return f"{LOGS}/rank-{rank}.log"


@dataclass(frozen=True)
class JobNode:
    index: int
    name: str  # unique; the host, except in a rehearsal, whose nodes share one
    host: str  # as ssh takes it
    host_ip: str
    nic: str
    devices: tuple[int, ...]  # physical ids, ascending
    ranks: tuple[int, ...]  # the global rank on each of those devices

    @property
    def folder(self) -> str:
        """Holds all of the node's own files but its ranks' console logs."""
        return f"{NODE_FOLDERS}/{self.index}"

    @property
    def console_logs(self) -> tuple[str, ...]:
        return tuple(rank_log(rank) for rank in self.ranks)

    @property
    def launcher_log(self) -> str:
        """The output of start.sh, and of msrun, torchrun or mpirun."""
        return f"{self.folder}/start.log"

    @property
    def status_file(self) -> str:
        return f"{self.folder}/status"

    @property
    def cann_logs(self) -> str:
        return f"{self.folder}/cann-logs"

    @property
    def work(self) -> str:
        return f"{self.folder}/work"

    @property
    def graphs(self) -> str:
        return f"{self.folder}/graphs"

    @property
    def monitor(self) -> str:
        return f"{self.folder}/monitor"

    @property
    def private(self) -> str:
        """Files that are sent to this node alone, such as its TLS key. Never collected."""
        return f"private/{self.index}"


@dataclass(frozen=True)
class JobEnvironment:
    name: str
    prefix: str = ""  # "": it is on the nodes only, in npuenv's usual place for that name
    fingerprint: str = ""  # "": unknown here, so the nodes need only agree with one another
    framework: str = ""


@dataclass(frozen=True)
class Job:
    folder: Path  # on this machine; absolute
    id: str
    launcher: str
    nodes: tuple[JobNode, ...]  # in rank order; under Slurm, empty until the job has had an allocation
    command: tuple[str, ...] = ()  # (): the built-in all-reduce
    workdir: str = ""
    node_dir: str = ""  # where the nodes keep the folder, if not at this machine's path
    environment: JobEnvironment | None = None
    chip: str = ""
    rehearsal: bool = False
    scheduler: str = ""
    master_port: int = 0
    hccl_base_port: int = 0
    table_sha256: str = ""  # "": there is no table, or Slurm's job builds it
    variables: tuple[tuple[str, str], ...] = ()
    dump_graph: int = 0
    monitor: bool = False
    grace_seconds: int = DEFAULT_GRACE_SECONDS
    files: tuple[str, ...] = ()  # what was rendered, and so what the nodes are sent
    arguments: tuple[str, ...] = ()  # those of `npuenv render-launch`
    rendered_in: str = ""  # where their relative paths start

    @property
    def node_folder(self) -> str:
        """The folder's path on every node. A relative one starts at the node's home."""
        return self.node_dir or str(self.folder)

    @property
    def hosts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.host for node in self.nodes))

    @property
    def rank_count(self) -> int:
        return sum(len(node.ranks) for node in self.nodes)

    @property
    def connect_timeout(self) -> int:
        """Seconds that HCCL waits for its peers to start."""
        return self._seconds("HCCL_CONNECT_TIMEOUT", 120)

    @property
    def exec_timeout(self) -> int:
        """Seconds that HCCL waits in a collective."""
        return self._seconds("HCCL_EXEC_TIMEOUT", 1836)

    def _seconds(self, variable: str, default: int) -> int:
        value = dict(self.variables).get(variable, "")
        return int(value) if value.isdecimal() else default

    def to_cluster(self) -> Cluster:
        """Without device addresses: those are in the rank table."""
        nodes = (Node(n.name, n.host_ip, tuple(map(Device, n.devices)), n.nic) for n in self.nodes)
        return Cluster(tuple(nodes), self.chip)


def is_job_folder(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def load_job(folder: Path) -> Job:
    if not is_job_folder(folder):
        found = f"it holds no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise NpuenvError(
            f"{folder} is not a launch folder: {found}", hint="Make one with: npuenv render-launch"
        )
    top = Section(load_json(folder / MANIFEST), str(folder / MANIFEST))
    top.format_version(FORMAT_VERSION)
    variables = top.section("variables")
    job = Job(
        folder=folder.resolve(),
        id=top.text("id"),
        launcher=top.text("launcher"),
        nodes=tuple(_read_node(index, entry) for index, entry in enumerate(top.sections("nodes"))),
        command=top.texts("command"),
        workdir=top.text("workdir", ""),
        node_dir=top.text("node_dir", ""),
        environment=_read_environment(top.section("environment")) if "environment" in top else None,
        chip=top.text("chip", ""),
        rehearsal=top.flag("rehearsal", False),
        scheduler=top.text("scheduler", ""),
        master_port=top.integer("master_port", 0),
        hccl_base_port=top.integer("hccl_base_port", 0),
        table_sha256=top.text("table_sha256", ""),
        variables=tuple((name, variables.text(name, "")) for name in variables.data),
        dump_graph=top.integer("dump_graph", 0),
        monitor=top.flag("monitor", False),
        grace_seconds=top.integer("grace_seconds", DEFAULT_GRACE_SECONDS),
        files=_read_files(top),
        arguments=top.texts("arguments"),
        rendered_in=top.text("rendered_in", ""),
    )
    if job.scheduler and not job.nodes and (folder / NODE_LIST).is_file():
        return replace(job, nodes=parse_node_list(read_text(folder / NODE_LIST), str(folder / NODE_LIST)))
    if not job.scheduler and not job.nodes:
        raise top.error("nodes", "no node is listed", "Render the folder again: npuenv render-launch")
    return job


def dump_job(job: Job) -> str:
    """One line for each key, and one for each node."""
    values: dict[str, Any] = {field.name: getattr(job, field.name) for field in fields(job)}
    values.update(environment=job.environment and asdict(job.environment), variables=dict(job.variables))
    del values["folder"], values["nodes"]
    settings = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in values.items())
    nodes = ",\n".join(f"    {json.dumps(vars(node))}" for node in job.nodes)
    return f'{{\n  "version": {FORMAT_VERSION},\n{settings}  "nodes": [\n{nodes}\n  ]\n}}\n'


def dump_node_list(nodes: Iterable[JobNode]) -> str:
    """What start.sh reads, having no JSON parser. Blanks are spelt out: the shell merges adjacent tabs."""
    rows = (
        (node.name, node.host_ip or _BLANK, node.nic or _BLANK, _joined(node.devices), _joined(node.ranks))
        for node in nodes
    )
    header = f"# version {FORMAT_VERSION}: name, address, interface, physical devices, ranks\n"
    return header + "".join("\t".join(row) + "\n" for row in rows)


def parse_node_list(text: str, source: str) -> tuple[JobNode, ...]:
    numbers = r"([0-9]{1,9}(?: [0-9]{1,9})*)"
    nodes: list[JobNode] = []
    for line in text.splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        row = re.fullmatch(rf"([^\t]+)\t([^\t]+)\t([^\t]+)\t{numbers}\t{numbers}", line)
        if not row or row[4].count(" ") != row[5].count(" "):
            raise NpuenvError(
                f"{source} is damaged", hint="Delete it: the job's next run writes it.", details=[line[:200]]
            )
        host_ip, nic = ("" if value == _BLANK else value for value in (row[2], row[3]))
        devices, ranks = (tuple(map(int, value.split())) for value in (row[4], row[5]))
        nodes.append(JobNode(len(nodes), row[1], row[1], host_ip, nic, devices, ranks))
    return tuple(nodes)


def _joined(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _read_node(index: int, entry: Section) -> JobNode:
    devices, ranks = _numbers(entry, "devices"), _numbers(entry, "ranks")
    if not ranks or len(devices) != len(ranks):
        raise entry.error("ranks", "expected one rank for each device", "Render the folder again.")
    host = entry.text("host")
    name = entry.text("name", host)
    return JobNode(index, name, host, entry.text("host_ip", ""), entry.text("nic", ""), devices, ranks)


def _numbers(entry: Section, key: str) -> tuple[int, ...]:
    values = entry.items(key)
    if not all(type(value) is int for value in values):
        raise entry.error(key, "expected whole numbers", "Render the folder again.")
    return tuple(values)


def _read_files(top: Section) -> tuple[str, ...]:
    names = top.texts("files")
    for name in names:
        if not name or name.startswith("/") or ".." in name.split("/") or "\0" in name:
            raise top.error("files", f"{name!r} is not inside the folder", "Render the folder again.")
    return names


def _read_environment(entry: Section) -> JobEnvironment:
    return JobEnvironment(
        entry.text("name"),
        entry.text("prefix", ""),
        entry.text("fingerprint", ""),
        entry.text("framework", ""),
    )
