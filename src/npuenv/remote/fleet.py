"""Many nodes behind one call."""

import contextlib
import dataclasses
import io
import socket
import tarfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ClusterShell.Event import EventHandler
from ClusterShell.Task import Task, task_self

from npuenv.model.cluster import ip_family
from npuenv.remote.direct import DirectRun
from npuenv.remote.hosts import check_host_name
from npuenv.remote.request import Arguments, Input, Request
from npuenv.remote.results import NodeResult

DEFAULT_FANOUT = 64
DEFAULT_CONNECT_TIMEOUT = 15
_POLL_SECONDS = 0.1
_UNPACK = 'mkdir -p -- "$1" && cd -- "$1" && tar -xpf - --no-same-owner'


@dataclass(frozen=True)
class Fleet:
    """Nodes and how to reach them. Results come back in the order of `hosts`."""

    hosts: tuple[str, ...]
    ssh_config: Path | None = None
    fanout: int = DEFAULT_FANOUT
    connect_timeout: int = DEFAULT_CONNECT_TIMEOUT
    timeout: float | None = None  # the user's choice, which replaces the limit of each `run`
    topology: Path | None = None  # ClusterShell's topology.conf
    all_local: bool = False  # the names are only labels, for nodes that are rehearsed on this machine

    def __post_init__(self) -> None:
        for host in self.hosts:
            check_host_name(host)

    def only(self, hosts: Iterable[str]) -> "Fleet":
        return dataclasses.replace(self, hosts=tuple(hosts))

    def is_local(self, host: str) -> bool:
        """Whether `host` is reached without ssh. A given ssh_config may send any other name elsewhere."""
        if self.all_local or host == "localhost":
            return True
        loopback = host == "::1" or (host.startswith("127.") and ip_family(host) is not None)
        return self.ssh_config is None and (loopback or host == socket.gethostname())

    def ssh_options(self) -> list[str]:
        """Host key checking is left as the site has it, and nothing ever prompts."""
        settings = {
            "BatchMode": "yes",
            "ConnectTimeout": self.connect_timeout,
            "ServerAliveInterval": self.connect_timeout,
            "ServerAliveCountMax": 2,
            "ForwardAgent": "no",
            "ForwardX11": "no",
            "RequestTTY": "no",
            "ClearAllForwardings": "yes",
        }
        config = ["-F", str(self.ssh_config.absolute())] if self.ssh_config else []
        return [*config, *(f"-o{name}={value}" for name, value in settings.items())]

    def run(
        self,
        script: str,
        arguments: Arguments = (),
        *,
        timeout: float | None = 60,
        stdin: Input | None = None,
        on_output: Callable[[str, bytes], None] | None = None,
        on_sent: Callable[[str, int], None] | None = None,
        on_result: Callable[[NodeResult], None] | None = None,
    ) -> dict[str, NodeResult]:
        """Run a POSIX shell script on every node, in its home folder, at most `fanout` at a time.

        `arguments` and `stdin` are the same for all, or a mapping by host. Output goes to `on_output` as it
        comes, or else into the result. Without `stdin`, a lost connection hangs the script up.
        """
        limit = None if timeout is None else self.timeout or timeout
        return self._carry_out(Request(script, arguments, stdin, limit, on_output, on_sent, on_result))

    def follow(
        self,
        script: str,
        arguments: Arguments = (),
        *,
        on_output: Callable[[str, bytes], None],
        stdin: Input | None = None,
        on_result: Callable[[NodeResult], None] | None = None,
        until: Callable[[], bool] | None = None,
    ) -> dict[str, NodeResult]:
        """Like `run`, but on all nodes at once and with no time limit: `fanout` only paces the logins.

        Once `until` is true the scripts that still run are hung up, and have no result.
        """
        request = Request(script, arguments, stdin, None, on_output, None, on_result, long_running=True)
        return self._carry_out(request, until)

    def send(
        self, archive: Input, folder: str | Mapping[str, str], *, timeout: float | None = 600
    ) -> dict[str, NodeResult]:
        """Unpack an uncompressed tar archive (see `pack`) into `folder` on each node."""
        arguments: Arguments = [folder] if isinstance(folder, str) else {h: [f] for h, f in folder.items()}
        return self.run(_UNPACK, arguments, stdin=archive, timeout=timeout)

    def _carry_out(self, request: Request, until: Callable[[], bool] | None = None) -> dict[str, NodeResult]:
        task = task_self()
        run = DirectRun(task, {host: self._command(host) for host in self.hosts}, request, self.fanout)
        if until:
            _Poll(task, until)
        with contextlib.suppress(_Enough):
            task.resume()
        return {host: run.results[host] for host in self.hosts if host in run.results}

    def _command(self, host: str) -> Sequence[str]:
        # Every login shell, csh and fish included, understands "exec sh".
        return ["sh"] if self.is_local(host) else ["ssh", *self.ssh_options(), "--", host, "exec sh"]


def pack(files: Mapping[str, Path]) -> bytes:
    """A tar archive in memory, of files and whole folders, by the name that each gets in it."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT, dereference=True) as archive:
        for name, path in files.items():
            archive.add(path, name)
    return buffer.getvalue()


class _Enough(Exception):
    """Leaves the event loop, which then closes every session."""


class _Poll(EventHandler):  # type: ignore[misc]
    def __init__(self, task: Task, until: Callable[[], bool]) -> None:
        self._until = until
        task.timer(_POLL_SECONDS, self, interval=_POLL_SECONDS, autoclose=True)

    def ev_timer(self, timer: object) -> None:
        if self._until():
            raise _Enough
