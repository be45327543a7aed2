"""One ssh, or one local shell, for each node, on ClusterShell's event loop.

ClusterShell's own workers read lines and hold all input in memory. This one passes bytes as they come.
"""

import contextlib
import fcntl
import os
import resource
import signal
import subprocess
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ClusterShell.Engine.Engine import E_READ, E_WRITE
from ClusterShell.Task import Task
from ClusterShell.Worker.EngineClient import EngineClient
from ClusterShell.Worker.Worker import FANOUT_UNLIMITED, Worker

from npuenv.errors import NpuenvError
from npuenv.processes import shell_status
from npuenv.remote.framing import Framing, Transcript
from npuenv.remote.request import Request, blocks_of
from npuenv.remote.results import NodeResult

_BLOCK_BYTES = 256 * 1024
_REAP_SECONDS = 2


class DirectRun:
    """Starts each host's command as the window allows, and gathers the results."""

    def __init__(
        self, task: Task, commands: Mapping[str, Sequence[str]], request: Request, fanout: int
    ) -> None:
        self.request = request
        self.framing = Framing(request.script, reads_input=request.stdin is not None)
        self.results: dict[str, NodeResult] = {}
        self._task = task
        self._waiting = deque(commands.items())
        _allow_open_files()
        for _ in range(fanout):
            self.start_next()

    def start_next(self) -> None:
        if self._waiting:
            self._task.schedule(_Worker(self, *self._waiting.popleft()))


class _Worker(Worker):  # type: ignore[misc]
    def __init__(self, run: DirectRun, host: str, command: Sequence[str]) -> None:
        super().__init__(None)
        # The window is the run's, which can free a slot before the command has ended.
        self._fanout = FANOUT_UNLIMITED
        self._session = _Session(self, run, host, command)

    def _engine_clients(self) -> list["_Session"]:
        return [self._session]


class _Session(EngineClient):  # type: ignore[misc]
    def __init__(self, worker: _Worker, run: DirectRun, host: str, command: Sequence[str]) -> None:
        super().__init__(worker, host, True, run.request.timeout, False)
        self._run, self._host, self._command = run, host, command
        self._transcript = Transcript(host, run.framing.mark)
        self._stdout: list[bytes] = []
        self._unsent = memoryview(run.framing.script_for(run.request.arguments_for(host)))
        self._input: Iterator[bytes] | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._holds_slot = True

    def _start(self) -> "_Session":
        pipe = subprocess.PIPE
        # A local shell starts where ssh would put it.
        folder = Path.home() if self._command[0] != "ssh" and Path.home().is_dir() else None
        try:
            # In its own session, so that Ctrl-C reaches npuenv alone and npuenv decides what ends.
            child = self._child = subprocess.Popen(
                self._command,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                cwd=folder,
                start_new_session=True,
            )
        except FileNotFoundError as error:
            raise NpuenvError(
                f"cannot run {self._command[0]}: {error.strerror}",
                hint="Install OpenSSH's client, or mend PATH.",
            ) from error
        for name, stream in (("stdout", child.stdout), ("stderr", child.stderr), ("stdin", child.stdin)):
            assert stream
            # The engine closes its descriptors itself, so it gets copies.
            descriptor = os.dup(stream.fileno())
            stream.close()
            os.set_blocking(descriptor, False)
            self.streams.set_stream(name, descriptor, E_WRITE if name == "stdin" else E_READ, name != "stdin")
        return self

    def _handle_read(self, sname: str) -> None:
        data = self._read(sname)
        if sname == "stderr":
            self._transcript.error_output(data)
            return
        had_begun = self._transcript.begun
        data = self._transcript.output(data)
        if self._transcript.begun and not had_begun:
            self._begin()
        if data and self._run.request.on_output:
            self._run.request.on_output(self._host, data)
        elif data:
            self._stdout.append(data)

    def _begin(self) -> None:
        if self._run.request.long_running:
            self._free_slot()
        source = self._run.request.input_for(self._host)
        if source is not None and "stdin" in self.streams:
            with contextlib.suppress(OSError):  # a larger pipe only saves wake-ups
                fcntl.fcntl(self.streams["stdin"].fd, fcntl.F_SETPIPE_SZ, _BLOCK_BYTES)
            self._input = blocks_of(source, _BLOCK_BYTES)
            self._set_writing("stdin")

    def _handle_write(self, sname: str) -> None:
        stream = self.streams[sname]
        if not self._unsent:
            if self._input is None:
                return
            self._unsent = memoryview(next(self._input, b""))
        try:
            written = os.write(stream.fd, self._unsent) if self._unsent else None
        except BlockingIOError:
            written = 0
        except BrokenPipeError:
            written = None
        if written is None:
            self._engine.remove_stream(self, stream)
            return
        self._unsent = self._unsent[written:]
        self._set_writing(sname)
        if self._input and self._run.request.on_sent:
            self._run.request.on_sent(self._host, written)

    def _close(self, abort: bool, timeout: bool) -> None:
        if abort:
            self._hang_up()
        status = self._child.wait() if self._child and not abort else None
        self.streams.clear()
        self.invalidate()
        stdout, request = b"".join(self._stdout), self._run.request
        if status is not None:
            result = self._transcript.ended(shell_status(status), stdout)
        elif timeout:
            result = self._transcript.timed_out(request.timeout or 0, stdout)
        else:
            return
        self._stdout.clear()
        self._run.results[self._host] = result
        self._free_slot()
        if request.on_result:
            request.on_result(result)

    def _hang_up(self) -> None:
        if self._child is None or self._child.poll() is not None:
            return
        for number in (signal.SIGHUP, signal.SIGKILL):
            with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(self._child.pid, number)
                self._child.wait(_REAP_SECONDS)
                return

    def _free_slot(self) -> None:
        if self._holds_slot:
            self._holds_slot = False
            self._run.start_next()


def _allow_open_files() -> None:
    """Following 1,000 nodes takes 3,000 descriptors, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
