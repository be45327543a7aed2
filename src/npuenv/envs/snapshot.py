"""The size and time of every installed file, by which a repeated `create` sees at once that nothing moved."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from npuenv.envs.contents import site_folders
from npuenv.fs import write_file
from npuenv.model.environment import STATE_FOLDER

_HEADER = b"npuenv files 1"


@dataclass(frozen=True)
class Snapshot:
    """What was found when a prefix was compared with its snapshot."""

    untouched: frozenset[str] = frozenset()
    touched: frozenset[str] = frozenset()
    is_current: bool = False


def write_snapshot(prefix: Path, paths: Iterable[str]) -> None:
    names = list(dict.fromkeys(map(os.fsencode, paths)))
    parts = [_HEADER, _package_records(prefix), b" ".join(_stamps(prefix, names)), *names]
    write_file(prefix / STATE_FOLDER / "files", b"\0".join(parts))


def compare_snapshot(prefix: Path) -> Snapshot:
    try:
        header, records, recorded, *names = (prefix / STATE_FOLDER / "files").read_bytes().split(b"\0")
    except (FileNotFoundError, ValueError):
        return Snapshot()
    if header != _HEADER:
        return Snapshot()
    stamps = _stamps(prefix, names)
    compared = zip(names, stamps, recorded.split(b" "), strict=False)
    touched = frozenset(os.fsdecode(name) for name, now, then in compared if now != then)
    untouched = frozenset(os.fsdecode(b"\0".join(names)).split("\0")) - touched
    return Snapshot(untouched, touched, not touched and records == _package_records(prefix))


def _stamps(prefix: Path, names: list[bytes]) -> list[bytes]:
    stamps = []
    folder = os.open(prefix, os.O_RDONLY | os.O_DIRECTORY)
    try:
        for name in names:
            try:
                status = os.lstat(name, dir_fd=folder)
                stamps.append(b"%d:%d" % (status.st_size, status.st_mtime_ns))
            except OSError:
                stamps.append(b"-")
    finally:
        os.close(folder)
    return stamps


def _package_records(prefix: Path) -> bytes:
    """The names of all records, among which a later `pip install` or `conda install` shows."""
    records = [
        *prefix.glob("conda-meta/*.json"),
        *(p for s in site_folders(prefix) for p in s.glob("*.*-info")),
    ]
    return os.fsencode("/".join(sorted(path.name for path in records)))
