"""Running templates/launch/control.sh on a job's nodes."""

import functools
import shlex

from npuenv.directories import shipped
from npuenv.model.job import Job, JobNode

# The text travels in a variable, which keeps it out of `ps` and leaves standard input for an archive.
_RUN_IN_BASH = """
command -v bash >/dev/null || { echo 'there is no bash, which start.sh and CANN need' >&2; exit 127; }
NPUENV_CONTROL=%s exec bash -c 'export -n NPUENV_CONTROL; eval "$NPUENV_CONTROL"' npuenv-control "$@"
"""


@functools.cache
def control_script() -> str:
    parts = ("lib/processes.sh", "lib/node.sh", "control.sh")
    return _RUN_IN_BASH % shlex.quote(
        "".join((shipped("templates") / "launch" / p).read_text() for p in parts)
    )


def nodes_by_host(job: Job) -> dict[str, list[JobNode]]:
    """Only in a rehearsal does a host have more than one."""
    groups: dict[str, list[JobNode]] = {}
    for node in job.nodes:
        groups.setdefault(node.host, []).append(node)
    return groups


def control_arguments(action: str, job: Job, nodes: list[JobNode], *rest: object) -> list[str]:
    return [action, job.node_folder, " ".join(str(node.index) for node in nodes), *map(str, rest)]


def files_for(job: Job, nodes: list[JobNode]) -> list[str]:
    """What a host is sent: everything but the other nodes' private files."""
    own = tuple(f"{node.private}/" for node in nodes)
    return [name for name in job.files if not name.startswith("private/") or name.startswith(own)]
