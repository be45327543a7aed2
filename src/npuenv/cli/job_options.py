"""What launch, status, logs and stop share: the folder, and the way to its nodes."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.cli.targets import Reach
from npuenv.errors import NpuenvError

if TYPE_CHECKING:
    from npuenv.model.job import Job
    from npuenv.remote.fleet import Fleet

DEFAULT_FOLDER = Path("launch")
Folder = Annotated[Path, typer.Argument(metavar="[DIR]", help="A folder from `npuenv render-launch`.")]
Ranks = Annotated[
    list[int] | None,
    typer.Option("--rank", min=0, metavar="N", help="Show only this rank's output. Repeat it for more."),
]


def remembered_reach(folder: Path, given: Reach) -> Reach:
    """`given`, with what it leaves open filled from the folder's last launch."""
    from npuenv.launch.record import RunRecord, read_record

    record = read_record(folder) or RunRecord("")
    try:
        fanout, connect_timeout = (int(text or 0) or None for text in (record.fanout, record.connect_timeout))
    except ValueError:
        raise NpuenvError(
            f"{folder}/run.json is damaged", hint="Delete it, and give the flags again."
        ) from None
    return Reach(
        given.ssh_config or (Path(record.ssh_config) if record.ssh_config else None),
        given.fanout or fanout,
        given.connect_timeout or connect_timeout,
        given.timeout,
        given.topology or (Path(record.topology) if record.topology else None),
    )


def open_job(folder: Path, given: Reach) -> tuple["Job", "Fleet"]:
    from npuenv.model.job import load_job

    job = load_job(folder)
    return job, remembered_reach(folder, given).fleet(() if job.scheduler else job.hosts)
