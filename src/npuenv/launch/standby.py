"""A watcher in reserve, so that a failure still stops the job after the launching terminal is gone."""

import contextlib
import subprocess
import sys
from pathlib import Path
from typing import BinaryIO

from npuenv.model.job import NODE_FOLDERS


class Standby:
    """A shell that waits on a pipe. However this process ends, the pipe closes and the shell takes over."""

    def __init__(self, folder: Path, lock: BinaryIO) -> None:
        watch = [sys.executable, "-m", "npuenv", "launch", str(folder), "--attach", "--quiet"]
        (folder / NODE_FOLDERS).mkdir(exist_ok=True)
        with (folder / NODE_FOLDERS / "watch.log").open("ab") as log:
            self._shell = subprocess.Popen(
                ["sh", "-c", 'read -r dismissed || exec "$@"', "npuenv-standby", *watch],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )

    def dismiss(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._shell.communicate(b"\n")
