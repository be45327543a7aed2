"""The flags that choose nodes and say how to reach them, the same in every command."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.errors import NpuenvError

if TYPE_CHECKING:
    from npuenv.remote.fleet import Fleet

DEFAULT_CLUSTER_FILE = Path("cluster.yml")
_PANEL = "Reaching the nodes"

Fanout = Annotated[
    int | None,
    typer.Option(
        "--fanout", min=1, metavar="N", help="Nodes to contact at once (64).", rich_help_panel=_PANEL
    ),
]
ConnectTimeout = Annotated[
    int | None,
    typer.Option(
        "--connect-timeout",
        min=1,
        max=86400,
        metavar="SECONDS",
        help="Give up on a node that does not answer in this time (15).",
        rich_help_panel=_PANEL,
    ),
]
Timeout = Annotated[
    int | None,
    typer.Option(
        "--timeout",
        min=1,
        max=1_000_000,
        metavar="SECONDS",
        help="The time that a node may take for one step.",
        rich_help_panel=_PANEL,
    ),
]
Topology = Annotated[
    Path | None,
    typer.Option(
        "--topology",
        metavar="FILE",
        help="Go through the gateways of this ClusterShell topology.conf.",
        rich_help_panel=_PANEL,
    ),
]


@dataclass(frozen=True)
class Reach:
    """The values of --ssh-config, --fanout, --connect-timeout, --timeout and --topology."""

    ssh_config: Path | None = None
    fanout: int | None = None
    connect_timeout: int | None = None
    timeout: int | None = None
    topology: Path | None = None

    def fleet(self, hosts: Iterable[str], *, all_local: bool = False) -> "Fleet":
        from npuenv.remote.fleet import DEFAULT_CONNECT_TIMEOUT, DEFAULT_FANOUT, Fleet
        from npuenv.remote.topology import default_topology, read_topology

        for flag, path in (("--ssh-config", self.ssh_config), ("--topology", self.topology)):
            if path is not None and (not path.exists() or path.is_dir()):
                raise NpuenvError(f"{flag}: {path} is not a file", hint="Check the path.")
        return Fleet(
            tuple(hosts),
            self.ssh_config,
            self.fanout or DEFAULT_FANOUT,
            self.connect_timeout or DEFAULT_CONNECT_TIMEOUT,
            self.timeout,
            read_topology(self.topology) if self.topology else default_topology(),
            all_local,
        )

    def flags(self) -> list[str]:
        """The flags that a suggested next command needs to reach the same nodes."""
        given = (("--ssh-config", self.ssh_config), ("--topology", self.topology))
        return [word for flag, path in given if path for word in (flag, str(path))]


def chosen_hosts(hosts: str | None, cluster: Path | None) -> tuple[str, ...]:
    """The nodes that --hosts or --cluster names, in their order; none when neither is given."""
    if hosts is not None and cluster is not None:
        raise NpuenvError("--hosts and --cluster both name the nodes", hint="Keep one of them.")
    if hosts is not None:
        from npuenv.remote.hosts import read_hosts

        return tuple(host.name for host in read_hosts(hosts))
    if cluster is not None:
        from npuenv.model.cluster import load_cluster

        return load_cluster(cluster).hosts
    return ()


def required_hosts(hosts: str | None, cluster: Path | None) -> tuple[str, ...]:
    """Like `chosen_hosts`, for a command that needs nodes: ./cluster.yml stands in for both flags."""
    if hosts is None and cluster is None:
        if not DEFAULT_CLUSTER_FILE.exists():
            raise NpuenvError(
                f"no nodes are named, and there is no {DEFAULT_CLUSTER_FILE} here",
                hint="Add --hosts 'node[01-16]' or --cluster FILE.",
            )
        cluster = DEFAULT_CLUSTER_FILE
    return chosen_hosts(hosts, cluster)
