"""Starting a rendered job on all its nodes, and staying with it."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from npuenv.fs import write_file
from npuenv.launch.control import control_arguments, control_script, files_for, nodes_by_host
from npuenv.launch.folder import CHECKSUMS, keep_last_run
from npuenv.launch.idle import already_running, require_idle
from npuenv.launch.inspection import concluded, open_site
from npuenv.launch.launcher import find_launcher
from npuenv.launch.preflight import Preflight, check_folder, check_nodes
from npuenv.launch.record import RunRecord, new_run_id, read_record, take_watch_lock, write_record
from npuenv.launch.report import STOPPED_BY_PEER, FirstFailure, JobReport, State
from npuenv.launch.sinks import LineHandler, Lines, mirror_into, size_of
from npuenv.launch.site import Reading, Site
from npuenv.launch.slurm import submit
from npuenv.launch.ssh_site import SshSite, cut_off_timeout
from npuenv.launch.standby import Standby
from npuenv.model.finding import Finding, has_errors
from npuenv.model.job import MANIFEST, NODE_LIST, TABLE, Job, dump_job
from npuenv.progress import Reporter
from npuenv.remote.fleet import Fleet, pack
from npuenv.remote.results import NodeResult
from npuenv.text import counted

_START_SECONDS = 600
_FOLDER_IN_HOME = "npuenv-jobs"


@dataclass(frozen=True)
class Audience:
    """Who follows a launch, and which logs they see."""

    reporter: Reporter
    on_findings: Callable[[list[Finding]], None] = lambda _findings: None
    on_lines: LineHandler = lambda _label, _lines: None
    shows: Callable[[str], bool] = lambda _path: False


@dataclass(frozen=True)
class Launched:
    findings: list[Finding]
    report: JobReport | None = None  # None: nothing was started
    was_interrupted: bool = False


def launch(
    job: Job,
    fleet: Fleet,
    audience: Audience,
    *,
    detach: bool = False,
    dry_run: bool = False,
    topology_file: Path | None = None,
) -> Launched:
    if job.scheduler:
        require_idle(job.folder)
    lock = take_watch_lock(job.folder)
    if lock is None:
        raise already_running(job.folder)
    with lock:
        preflight = Preflight(check_folder(job))
        if not preflight.findings and not job.scheduler:
            job, preflight = _checked(job, fleet, audience.reporter)
        audience.on_findings(preflight.findings)
        if dry_run or has_errors(preflight.findings):
            return Launched(preflight.findings)
        keep_last_run(job.folder)
        if job.scheduler:
            return _submit(job, fleet, audience, detach)
        write_record(job.folder, _record_of(fleet, topology_file))
        standby = Standby(job.folder, lock)
        launched = _start_and_watch(job, fleet, preflight, audience, detach)
        if not (launched.report and launched.report.state is State.RUNNING):
            standby.dismiss()
        return launched


def attach(job: Job, fleet: Fleet, audience: Audience) -> Launched:
    """Take up the watch over a job that runs already, from the last output that this machine has seen."""
    with _reading(job, audience) as reading:
        site = open_site(job, fleet, reading, audience.reporter)
        # Of a job that was started by hand, a node that has not begun may yet be about to.
        is_ours = (record := read_record(job.folder)) and not record.outcome
        return _until_interrupted(job, site, site.watch if is_ours else site.follow, audience, [])


def _checked(job: Job, fleet: Fleet, reporter: Reporter) -> tuple[Job, Preflight]:
    """Nodes keep the folder at this machine's path where they may, and otherwise in their home."""
    preflight = check_nodes(job, fleet)
    if not preflight.is_folder_closed or job.node_dir or job.rehearsal:
        return job, preflight
    job = replace(job, node_dir=f"{_FOLDER_IN_HOME}/{job.id}")
    write_file(job.folder / MANIFEST, dump_job(job))
    reporter.info(f"Not every node may write to {job.folder}, so they keep the folder at ~/{job.node_dir}")
    return job, check_nodes(job, fleet)


def _record_of(fleet: Fleet, topology_file: Path | None) -> RunRecord:
    ssh_config, topology = (
        str(path.absolute()) if path else "" for path in (fleet.ssh_config, topology_file)
    )
    return RunRecord(new_run_id(), ssh_config, topology, str(fleet.fanout), str(fleet.connect_timeout))


@contextlib.contextmanager
def _reading(job: Job, audience: Audience) -> Iterator[Reading]:
    lines = Lines(audience.on_lines, audience.shows)
    yield Reading(
        lambda _path: True, (mirror_into(job.folder), lines), lambda path: size_of(job.folder / path)
    )
    lines.flush()


def _submit(job: Job, fleet: Fleet, audience: Audience, detach: bool) -> Launched:
    for name in (CHECKSUMS, NODE_LIST, TABLE):
        (job.folder / name).unlink(missing_ok=True)
    job = replace(job, nodes=())
    slurm_job = submit(job)
    write_record(job.folder, RunRecord(new_run_id(), slurm_job=slurm_job))
    audience.reporter.info(f"Submitted {job.id} as Slurm job {slurm_job}")
    with _reading(job, audience) as reading:
        site = open_site(job, fleet, Reading() if detach else replace(reading, start_at=lambda _path: 0))
        return _until_interrupted(job, site, site.look if detach else site.watch, audience, [])


def _start_and_watch(
    job: Job, fleet: Fleet, preflight: Preflight, audience: Audience, detach: bool
) -> Launched:
    record = read_record(job.folder)
    assert record
    with _reading(job, audience) as reading:
        site = SshSite(job, fleet, reading, record.run, audience.reporter)

        def run() -> JobReport:
            if refused := _start(job, fleet, preflight, record.run):
                node = nodes_by_host(job)[refused.host][0]
                failure = FirstFailure(node, f"could not be started: {refused.summary}", 1)
                return replace(site.stop(STOPPED_BY_PEER), state=State.FAILED, first_failure=failure)
            where = f"{counted(job.rank_count, 'rank')} on {counted(len(job.nodes), 'node')}"
            audience.reporter.info(f"Started {job.id}: {where}{' (a rehearsal)' if job.rehearsal else ''}")
            return JobReport(job, State.RUNNING, ()) if detach else site.watch()

        return _until_interrupted(job, site, run, audience, preflight.findings)


def _until_interrupted(
    job: Job, site: Site, work: Callable[[], JobReport], audience: Audience, findings: list[Finding]
) -> Launched:
    record = read_record(job.folder)
    try:
        return Launched(findings, concluded(work(), record))
    except KeyboardInterrupt:
        audience.reporter.warn("stopping the job on every node")
        return Launched(findings, concluded(site.stop(), record, is_final=True), was_interrupted=True)


def _start(job: Job, fleet: Fleet, preflight: Preflight, run: str) -> NodeResult | None:
    """Send the folder where it is needed and start each node. Returns the first that did not start."""
    hosts = nodes_by_host(job)
    rounds = [hosts]
    if find_launcher(job.launcher).starts_all_nodes:
        # The first node's mpirun expects the others to be ready for it.
        first = job.nodes[0].host
        hosts[first].reverse()
        rounds = [{host: nodes for host, nodes in hosts.items() if host != first}, {first: hosts[first]}]
    for group in filter(None, rounds):
        files = {
            h: tuple(files_for(job, n)) if h in preflight.outdated_hosts else () for h, n in group.items()
        }
        archives = {names: pack({name: job.folder / name for name in names}) for names in set(files.values())}
        results = fleet.only(group).run(
            control_script(),
            {
                h: control_arguments("start", job, n, run, cut_off_timeout(fleet), *files[h])
                for h, n in group.items()
            },
            stdin={host: archives[names] if names else b"" for host, names in files.items()},
            timeout=_START_SECONDS,
        )
        if refused := next((result for result in results.values() if not result.ok), None):
            return refused
    return None
