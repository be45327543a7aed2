"""run.json: what `launch` started and how it reached the nodes, so that later commands need no flags."""

import errno
import fcntl
import os
import time
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import BinaryIO

from npuenv.documents import Section, dump_json, load_json
from npuenv.fs import write_file

FORMAT_VERSION = 1
RECORD = "run.json"
_LOCK = ".watching"
_NOTICE_SECONDS = 1
_LEAVE_SECONDS = 15


@dataclass(frozen=True)
class RunRecord:
    run: str
    ssh_config: str = ""
    topology: str = ""
    fanout: str = ""
    connect_timeout: str = ""
    slurm_job: str = ""
    outcome: str = ""  # "": not known to have ended


def new_run_id() -> str:
    """Later runs sort later."""
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{os.urandom(3).hex()}"


def read_record(folder: Path) -> RunRecord | None:
    if not (folder / RECORD).exists():
        return None
    top = Section(load_json(folder / RECORD), str(folder / RECORD))
    top.format_version(FORMAT_VERSION)
    return RunRecord(**{field.name: top.text(field.name, "") for field in fields(RunRecord)})


def write_record(folder: Path, record: RunRecord) -> None:
    write_file(folder / RECORD, dump_json({"version": FORMAT_VERSION, **asdict(record)}))


def close_record(folder: Path, run: str, outcome: str) -> None:
    record = read_record(folder)
    if record and record.run == run and not record.outcome and os.access(folder, os.W_OK):
        write_record(folder, replace(record, outcome=outcome))


def take_watch_lock(folder: Path) -> BinaryIO | None:
    """None while a launch watches this folder. An open file, because a child must be able to inherit it."""
    lock = (folder / _LOCK).open("ab")
    started = time.monotonic()
    while not _try_lock(lock):
        # The watcher of a job that has just ended needs a moment to notice, and to leave.
        record = read_record(folder)
        if time.monotonic() - started > (_LEAVE_SECONDS if record and record.outcome else _NOTICE_SECONDS):
            lock.close()
            return None
        time.sleep(0.05)
    return lock


def is_watched(folder: Path) -> bool:
    if not (folder / _LOCK).exists():
        return False
    lock = take_watch_lock(folder)
    if lock:
        lock.close()
    return lock is None


def _try_lock(lock: BinaryIO) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Where the file system has no locks, the nodes still refuse a second start.
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True
