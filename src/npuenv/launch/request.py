"""What `render-launch` is asked for."""

from dataclasses import dataclass
from pathlib import Path

from npuenv.model.job import DEFAULT_GRACE_SECONDS, JobEnvironment


@dataclass(frozen=True)
class NodeChoice:
    """With no cluster, hosts, table or scheduler, the job is a rehearsal."""

    cluster: Path | None = None
    hosts: str | None = None
    table: Path | None = None
    count: int | None = None
    devices: str | None = None
    exclude: tuple[str, ...] = ()
    chip: str = ""
    scheduler: str = ""

    @property
    def names_nodes(self) -> bool:
        return any(source is not None for source in (self.cluster, self.hosts, self.table))

    @property
    def is_rehearsal(self) -> bool:
        return not self.names_nodes and not self.scheduler


@dataclass(frozen=True)
class Software:
    environment: JobEnvironment | None = None
    launcher: str = ""  # the stack's
    on_gpus: bool = False


@dataclass(frozen=True)
class RenderRequest:
    output: Path
    nodes: NodeChoice
    software: Software
    command: tuple[str, ...] = ()
    launcher: str | None = None
    launcher_arguments: tuple[str, ...] = ()
    sbatch_options: tuple[str, ...] = ()
    job_id: str | None = None
    port: int | None = None
    variables: tuple[str, ...] = ()
    dump_graph: int = 0
    monitor: bool = False
    grace_seconds: int = DEFAULT_GRACE_SECONDS
    include: tuple[Path, ...] = ()
    node_files: Path | None = None
    node_dir: str = ""
    templates: Path | None = None
    arguments: tuple[str, ...] = ()  # the command line, kept for `render-launch --again`
