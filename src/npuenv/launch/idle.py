"""Whether a launch folder is in use, judged without reaching any node."""

import os
import shlex
from pathlib import Path

from npuenv.errors import NpuenvError
from npuenv.launch.record import is_watched, read_record
from npuenv.launch.status_file import NodeRun, parse_status
from npuenv.model.job import NODE_FOLDERS, START_SCRIPT


def require_idle(folder: Path) -> None:
    record = read_record(folder) if folder.is_dir() else None
    if record and record.slurm_job and not record.outcome:
        from npuenv.launch.slurm import is_queued

        is_open = is_queued(record.slurm_job)
    else:
        is_open = is_watched(folder) or bool((record := read_record(folder)) and not record.outcome)
    if is_open or any(run.end is None and _is_start_script(run.pid) for run in local_runs(folder)):
        raise already_running(folder)


def already_running(folder: Path, where: str = "") -> NpuenvError:
    name = shlex.quote(shown_path(folder))
    return NpuenvError(
        f"the job in {name} is already running{where}",
        hint=f"See it with `npuenv status {name}`, or end it with `npuenv stop {name}`.",
    )


def local_runs(folder: Path) -> list[NodeRun]:
    return [parse_status(path.read_bytes()) for path in sorted(folder.glob(f"{NODE_FOLDERS}/*/status"))]


def shown_path(path: Path) -> str:
    """Short, and still right when pasted here."""
    return os.path.relpath(path) if path.is_relative_to(Path.cwd()) else str(path)


def _is_start_script(pid: int) -> bool:
    try:
        return START_SCRIPT.encode() in Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return False
