"""Writing a launch folder, and keeping what an earlier run left in it."""

import contextlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from npuenv import fs, limits
from npuenv.errors import NpuenvError
from npuenv.launch.idle import local_runs
from npuenv.launch.record import RECORD
from npuenv.model.job import LOGS, MANIFEST, NODE_FOLDERS, NODE_LIST, TABLE, Job, is_job_folder, load_job
from npuenv.text import read_bytes

CHECKSUMS = "checksums"
INCLUDED = "files"
_HISTORY = "history"
_LEFT_BY_A_RUN = (LOGS, NODE_FOLDERS, RECORD)
_SENT_FILES = 5_000
_SENT_BYTES = 256 * limits.MIB


@dataclass(frozen=True)
class File:
    content: bytes
    mode: int = 0o666


def write_folder(folder: Path, files: Mapping[str, File]) -> None:
    earlier = _earlier_files(folder, files)
    keep_last_run(folder)
    for name in earlier.difference(files):
        (folder / name).unlink(missing_ok=True)
    # The manifest marks the folder as ours, so a rendering that is cut short can be run again.
    for name in sorted(files, key=lambda name: name != MANIFEST):
        if name.startswith("private/"):
            (folder / "private").mkdir(mode=0o700, exist_ok=True)
        fs.write_file(folder / name, files[name].content, files[name].mode)


def keep_last_run(folder: Path) -> None:
    """Move the last run's logs to history/<run>."""
    present = [name for name in _LEFT_BY_A_RUN if (folder / name).exists()]
    if not present:
        return
    runs = (run.run for run in local_runs(folder))
    kept = folder / _HISTORY / (next(filter(None, runs), "") or "unnamed")
    while kept.exists():
        kept = kept.with_name(f"{kept.name.partition('~')[0]}~{os.urandom(2).hex()}")
    kept.mkdir(parents=True)
    for name in present:
        (folder / name).rename(kept / name)


def included_files(paths: tuple[Path, ...], output: Path) -> dict[str, File]:
    """--include: a path under the working folder keeps its place there, and any other its last name."""
    files: dict[str, File] = {}
    for path in paths:
        whole = Path(os.path.normpath(path.absolute()))
        place = whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else Path(whole.name)
        files |= _read_tree(path, INCLUDED / place, output, files)
    return files


def private_files(source: Path, job: Job) -> dict[str, File]:
    """--node-files: the folder of each node's name."""
    files: dict[str, File] = {}
    for node in job.nodes:
        if not (source / node.name).is_dir():
            raise NpuenvError(
                f"--node-files: {source} has no folder for {node.name}", hint="Give it one for each node."
            )
        tree = _read_tree(source / node.name, Path(node.private), job.folder, {})
        files |= {name: File(file.content, 0o600) for name, file in tree.items()}
    return files


def _read_tree(source: Path, place: Path, output: Path, beside: Mapping[str, File]) -> dict[str, File]:
    if not source.exists():
        raise NpuenvError(f"cannot send {source}: there is no such file or folder", hint="Check the path.")
    paths = [] if source.is_dir() else [source]
    for parent, folders, names in os.walk(source):
        skipped = (".git", "__pycache__")
        folders[:] = [n for n in folders if n not in skipped and Path(parent, n).resolve() != output]
        paths += [Path(parent, name) for name in names if Path(parent, name).is_file()]
    sizes = [*(len(file.content) for file in beside.values()), *(path.stat().st_size for path in paths)]
    if len(sizes) > _SENT_FILES or sum(sizes) > _SENT_BYTES:
        raise NpuenvError(
            f"{source} is past the limit of {_SENT_FILES:,} files and {_SENT_BYTES // limits.MIB} MiB",
            hint="Include the code alone. Data belongs on storage that the nodes share.",
        )
    return {
        str(place / path.relative_to(source)): File(
            read_bytes(path, _SENT_BYTES), 0o777 if os.access(path, os.X_OK) else 0o666
        )
        for path in sorted(paths)
    }


def _earlier_files(folder: Path, files: Mapping[str, File]) -> set[str]:
    if is_job_folder(folder) and b'"launcher"' in read_bytes(folder / MANIFEST):
        written_by_slurm = {NODE_LIST, TABLE, CHECKSUMS}
        with contextlib.suppress(NpuenvError):  # rendering again is how a damaged folder is mended
            return {*load_job(folder).files, *written_by_slurm}
        return written_by_slurm
    if folder.exists() and not folder.is_dir():
        raise NpuenvError(f"{folder} is a file, not a folder", hint="Choose another folder with -o.")
    for name in (*files, *_LEFT_BY_A_RUN):
        if (folder / name).exists():
            raise NpuenvError(
                f"{folder} is not a launch folder, and its {name} would be lost",
                hint="Choose another folder with -o.",
            )
    return set()
