"""A deploy: survey the nodes, copy the bundle to those that need it, install, and confirm on each."""

import itertools
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from npuenv.envs.cann.options import INSTALL
from npuenv.envs.deploy.outcome import Action, Deployed, refused, stopped_by
from npuenv.envs.deploy.planning import Wishes, cann_wish, plan, with_failed_writers
from npuenv.envs.deploy.supply import Supply
from npuenv.envs.deploy.survey import Place, Site, survey
from npuenv.errors import NpuenvError
from npuenv.model.stack import parse_platform
from npuenv.progress import Reporter
from npuenv.remote.fleet import Fleet
from npuenv.remote.hosts import fold
from npuenv.remote.results import NodeResult, Outcome
from npuenv.templating import render
from npuenv.text import counted, human_size

# CANN's installers alone can take half an hour on a slow disk.
_STEP_SECONDS = 2 * 3600
_NFS_CACHE_SECONDS = 70
_KEPT_LINES = 12


def deploy(supply: Supply, fleet: Fleet, place: Place, wishes: Wishes, reporter: Reporter) -> list[Deployed]:
    if cann_wish(supply, wishes) == INSTALL and not wishes.accept_eula and not wishes.dry_run:
        raise NpuenvError(
            "this would run CANN's installers on the nodes, which means accepting Huawei's licence",
            hint="Read the licence and add --accept-eula, or leave CANN out with --cann none.",
        )
    with reporter.task(f"Asking {counted(len(fleet.hosts), 'node')}"):
        sites = survey(fleet, place)
    nodes = plan(sites, supply, wishes)
    if wishes.dry_run:
        return list(nodes.values())
    steps = _Steps(fleet, place, nodes, reporter)
    writers = [site for site in sites.values() if isinstance(site, Site) and steps.installs(site.host)]
    for cpu in sorted({site.cpu for site in writers}):
        with supply.bundle(parse_platform(cpu)) as bundle:
            steps.copy(bundle, [site for site in writers if site.cpu == cpu])
    steps.install(wishes)
    steps.confirm()
    return list(nodes.values())


class _Steps:
    """Each step works on the nodes that have not failed, and notes in `nodes` those that then do."""

    def __init__(self, fleet: Fleet, place: Place, nodes: dict[str, Deployed], reporter: Reporter) -> None:
        self._fleet, self._place, self._nodes, self._reporter = fleet, place, nodes, reporter

    def installs(self, host: str) -> bool:
        return self._nodes[host].action is Action.INSTALLED

    def copy(self, bundle: Path, sites: Sequence[Site]) -> None:
        size = bundle.stat().st_size
        for site in sites:
            if site.free_bytes is not None and site.free_bytes < size and not site.interrupted:
                reason = f"the disk of {site.prefix} has no room for the bundle's {human_size(size)}"
                self._nodes[site.host] = refused(site.host, reason, "Free some space, or choose another -p.")
        hosts = [site.host for site in sites if self.installs(site.host)]
        if not hosts:
            return
        title = f"Copying {human_size(size)} to {counted(len(hosts), 'node')}"
        with self._reporter.task(title, size * len(hosts), in_bytes=True) as advance:
            self._fleet.only(hosts).run(
                render("deploy/receive.sh.j2", {}),
                {host: self._place.arguments(host) for host in hosts},
                stdin=bundle,
                timeout=_STEP_SECONDS,
                on_sent=lambda _host, count: advance(count),
                on_result=self._noting("copying", "copied", len(hosts)),
            )

    def install(self, wishes: Wishes) -> None:
        logs = {host: _Log(host, self._reporter) for host in self._nodes if self.installs(host)}
        if not logs:
            return
        note = self._noting("installing", "installed", len(logs))
        with self._reporter.task(f"Installing on {counted(len(logs), 'node')}", len(logs)) as advance:

            def ended(result: NodeResult) -> None:
                note(result)
                advance(1)
                if result.outcome is Outcome.FAILED:
                    self._nodes[result.host] = logs[result.host].explain(self._nodes[result.host])

            self._fleet.only(logs).follow(
                render("deploy/install.sh.j2", {}),
                {host: self._place.arguments(host, *wishes.install_options(host)) for host in logs},
                timeout=_STEP_SECONDS,
                on_output=lambda host, data: logs[host].add(data),
                on_result=ended,
            )
        for warning, hosts in _warnings_by_text(logs).items():
            self._reporter.warn(f"{fold(hosts)}: {warning}")

    def confirm(self) -> None:
        """Each node reads the fingerprint for itself."""
        self._nodes.update(with_failed_writers(self._nodes))
        arguments = {
            host: self._place.arguments(host, node.fingerprint, str(_NFS_CACHE_SECONDS if node.writer else 0))
            for host, node in self._nodes.items()
            if node.action in (Action.INSTALLED, Action.SHARED)
        }
        script = render("deploy/confirm.sh.j2", {})
        for result in (
            self._fleet.only(arguments).run(script, arguments, timeout=2 * _NFS_CACHE_SECONDS).values()
        ):
            if not result.ok:
                self._nodes[result.host] = stopped_by(result, "confirming")

    def _noting(self, doing: str, done: str, total: int) -> Callable[[NodeResult], None]:
        ended = itertools.count(1)

        def note(result: NodeResult) -> None:
            self._reporter.info(
                f"[{next(ended)}/{total}] {result.host}: {done if result.ok else result.outcome.words}"
            )
            if not result.ok:
                self._nodes[result.host] = stopped_by(result, doing)

        return note


class _Log:
    """What install.sh printed on one node."""

    def __init__(self, host: str, reporter: Reporter) -> None:
        self.warnings: list[str] = []
        self._host, self._reporter = host, reporter
        self._lines: deque[str] = deque(maxlen=10 * _KEPT_LINES)
        self._unfinished = b""

    def add(self, data: bytes) -> None:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in (line.decode(errors="replace") for line in lines):
            self._lines.append(line)
            self._reporter.detail(f"{self._host}: {line}")
            if line.startswith("warning: "):
                self.warnings.append(line.removeprefix("warning: "))

    def explain(self, failure: Deployed) -> Deployed:
        """`failure` in the words of npuenv's own error on the node, where it printed one."""
        lines = list(self._lines)
        starts = [index for index, line in enumerate(lines) if line.startswith("error: ")]
        if not starts:
            return replace(failure, details=tuple(lines[-_KEPT_LINES:]))
        message, *rest = lines[starts[-1] :]
        return replace(
            failure,
            reason=message.removeprefix("error: "),
            hint=next((line.removeprefix("hint: ") for line in rest if line.startswith("hint: ")), ""),
            details=tuple(line.strip() for line in rest if not line.startswith("hint: "))[-_KEPT_LINES:],
        )


def _warnings_by_text(logs: Mapping[str, _Log]) -> dict[str, list[str]]:
    hosts: dict[str, list[str]] = {}
    for host, log in logs.items():
        for warning in log.warnings:
            hosts.setdefault(warning, []).append(host)
    return hosts
