"""One ssh, or one local shell, for each node, on ClusterShell's event loop.

ClusterShell's own workers read lines and hold all input in memory. This one passes bytes as they come.
"""

import contextlib
import fcntl
import os
import resource
import signal
import subprocess
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ClusterShell.Engine.Engine import E_READ, E_WRITE
from ClusterShell.Event import EventHandler
from ClusterShell.Task import Task, task_self
from ClusterShell.Worker.EngineClient import EngineClient
from ClusterShell.Worker.Worker import FANOUT_UNLIMITED, Worker

from npuenv.errors import NpuenvError
from npuenv.processes import shell_status
from npuenv.remote.framing import Framing, Transcript
from npuenv.remote.request import Connection, Request, blocks_of
from npuenv.remote.results import NodeResult

_BLOCK_BYTES = 256 * 1024
_POLL_SECONDS = 0.1
_REAP_SECONDS = 2
# sshd starts to drop connections at ten that have not yet logged in (MaxStartups).
_GATEWAY_LOGINS = 8


def run_sessions(
    connections: Iterable[Connection], request: Request, fanout: int, until: Callable[[], bool] | None
) -> dict[str, NodeResult]:
    """The results in the order in which they came. An exception from a callback closes every session."""
    _allow_open_files()
    task = task_self()
    window = _Window(task, connections, request, fanout)
    window.fill()
    if until:
        _Poll(task, until)
    with contextlib.suppress(_Enough):
        task.resume()
    return window.results


class _Enough(Exception):
    """Leaves the event loop."""


class _Poll(EventHandler):  # type: ignore[misc]
    def __init__(self, task: Task, until: Callable[[], bool]) -> None:
        self._until = until
        task.timer(_POLL_SECONDS, self, interval=_POLL_SECONDS, autoclose=True)

    def ev_timer(self, timer: object) -> None:
        if self._until():
            raise _Enough


class _Window:
    """Starts sessions as places come free, and gathers their results."""

    def __init__(self, task: Task, connections: Iterable[Connection], request: Request, fanout: int) -> None:
        self.request = request
        self.framing = Framing(request.script, reads_input=request.stdin is not None)
        self.results: dict[str, NodeResult] = {}
        self._task = task
        self._free = fanout
        self._logins: Counter[str] = Counter()
        self._waiting: dict[tuple[str, ...], deque[Connection]] = defaultdict(deque)
        for connection in connections:
            self._waiting[connection.gateways].append(connection)

    def fill(self) -> None:
        for gateways, queue in self._waiting.items():
            while queue and self._free and all(self._logins[name] < _GATEWAY_LOGINS for name in gateways):
                self._free -= 1
                self._logins.update(gateways)
                self._task.schedule(_Worker(self, queue.popleft()))

    def logged_in(self, connection: Connection) -> None:
        self._logins.subtract(connection.gateways)
        self._free += self.request.long_running
        self.fill()

    def ended(self, connection: Connection, result: NodeResult, had_logged_in: bool) -> None:
        self.results[result.host] = result
        if not had_logged_in:
            self._logins.subtract(connection.gateways)
        self._free += not (had_logged_in and self.request.long_running)
        self.fill()
        if self.request.on_result:
            self.request.on_result(result)


class _Worker(Worker):  # type: ignore[misc]
    def __init__(self, window: _Window, connection: Connection) -> None:
        super().__init__(None)
        # ClusterShell's own window cannot free a place before the command has ended.
        self._fanout = FANOUT_UNLIMITED
        self._session = _Session(self, window, connection)

    def _engine_clients(self) -> list["_Session"]:
        return [self._session]


class _Session(EngineClient):  # type: ignore[misc]
    def __init__(self, worker: _Worker, window: _Window, connection: Connection) -> None:
        super().__init__(worker, connection.host, True, window.request.timeout, False)
        self._window, self._request, self._connection = window, window.request, connection
        self._host = connection.host
        self._transcript = Transcript(self._host, window.framing.mark)
        self._stdout: list[bytes] = []
        self._unsent = memoryview(window.framing.script_for(self._request.arguments_for(self._host)))
        self._input: Iterator[bytes] | None = None
        self._child: subprocess.Popen[bytes] | None = None

    def _start(self) -> "_Session":
        pipe, command = subprocess.PIPE, self._connection.command
        # A local shell starts where ssh would put it.
        folder = Path.home() if command[0] != "ssh" and Path.home().is_dir() else None
        try:
            # In its own session, so that Ctrl-C reaches npuenv alone and npuenv decides what ends.
            child = self._child = subprocess.Popen(
                command,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                cwd=folder,
                start_new_session=True,
            )
        except FileNotFoundError as error:
            raise NpuenvError(
                f"cannot run {command[0]}: {error.strerror}",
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
        if data and self._request.on_output:
            self._request.on_output(self._host, data)
        elif data:
            self._stdout.append(data)

    def _begin(self) -> None:
        self._window.logged_in(self._connection)
        source = b"" if self._connection.relayed else self._request.input_for(self._host)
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
        if self._input and self._request.on_sent:
            self._request.on_sent(self._host, written)

    def _close(self, abort: bool, timeout: bool) -> None:
        if abort:
            self._hang_up()
        status = self._child.wait() if self._child and not abort else None
        self.streams.clear()
        self.invalidate()
        stdout = b"".join(self._stdout)
        self._stdout.clear()
        if status is not None:
            result = self._transcript.ended(shell_status(status), stdout)
        elif timeout:
            result = self._transcript.timed_out(self._request.timeout or 0, stdout)
        else:
            return
        self._window.ended(self._connection, result, self._transcript.begun)

    def _hang_up(self) -> None:
        if self._child is None or self._child.poll() is not None:
            return
        for number in (signal.SIGHUP, signal.SIGKILL):
            with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(self._child.pid, number)
                self._child.wait(_REAP_SECONDS)
                return


def _allow_open_files() -> None:
    """Following 1,000 nodes takes 3,000 descriptors, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
