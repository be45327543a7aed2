"""status, logs and stop: a job that some earlier command started."""

import tempfile
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

from npuenv.errors import NpuenvError
from npuenv.launch.idle import local_runs
from npuenv.launch.record import RunRecord, close_record, is_watched, read_record
from npuenv.launch.report import JobReport, State
from npuenv.launch.sinks import LineHandler, Lines, append_into, last_lines, pieces_of, start_of_last_lines
from npuenv.launch.site import Reading, Site
from npuenv.launch.slurm import SlurmSite
from npuenv.launch.ssh_site import SshSite
from npuenv.model.job import LOGS, Job, rank_log
from npuenv.progress import SILENT, Reporter
from npuenv.remote.fleet import Fleet

_LINES_OF_EVIDENCE = 40


def open_site(job: Job, fleet: Fleet, reading: Reading, reporter: Reporter = SILENT) -> Site:
    record = read_record(job.folder)
    if not job.scheduler:
        return SshSite(job, fleet, reading, record.run if record else "", reporter)
    return SlurmSite(job, _slurm_job(job, record), reading)


def job_status(job: Job, fleet: Fleet) -> JobReport:
    record = read_record(job.folder)
    report = open_site(job, fleet, Reading()).look()
    failure = report.first_failure
    if job.scheduler or not failure or not failure.node or not failure.log:
        return concluded(report, record)
    log = failure.log
    with tempfile.TemporaryDirectory() as spool:
        reading = Reading(lambda path: path == log, [append_into(Path(spool))], last_lines=_LINES_OF_EVIDENCE)
        open_site(job, fleet.only([failure.node.host]), reading).look()
        failure = replace(failure, last_lines=last_lines(Path(spool, log)))
    return concluded(replace(report, first_failure=failure), record)


def stop_job(job: Job, fleet: Fleet) -> JobReport:
    record = read_record(job.folder)
    report = concluded(open_site(job, fleet, Reading()).stop(), record, is_final=True)
    # Gives whoever was watching the time to leave, so that the folder can be launched again at once.
    is_watched(job.folder)
    return report


def concluded(report: JobReport, record: RunRecord | None, *, is_final: bool = False) -> JobReport:
    """Note in run.json that the job is over, if it is, and add the end of the first failure's log."""
    if record and (report.has_ended or (is_final and report.state is not State.RUNNING)):
        close_record(report.job.folder, record.run, report.state.value)
    failure = report.first_failure
    if failure and failure.log and not failure.last_lines:
        failure = replace(failure, last_lines=last_lines(report.job.folder / failure.log))
    return replace(report, first_failure=failure)


def log_filter(job: Job, ranks: Collection[int], launcher_too: bool) -> Callable[[str], bool]:
    """Accepts the logs of `ranks`, or of every rank when none is named."""
    if absent := [rank for rank in ranks if job.nodes and rank >= job.rank_count]:
        raise NpuenvError(
            f"the job has no rank {absent[0]}", hint=f"Its ranks are 0 to {job.rank_count - 1}."
        )
    chosen = set(map(rank_log, ranks))

    def accepts(path: str) -> bool:
        if path.startswith(f"{LOGS}/"):
            return not chosen or path in chosen
        return launcher_too and path.endswith(".log")

    return accepts


def follow_logs(
    job: Job, fleet: Fleet, wanted: Callable[[str], bool], tail: int | None, on_lines: LineHandler
) -> JobReport:
    lines = Lines(on_lines, wanted)
    report = open_site(job, _holding(job, fleet, wanted), Reading(wanted, [lines], last_lines=tail)).follow()
    lines.flush()
    return report


def read_logs(
    job: Job, fleet: Fleet, wanted: Callable[[str], bool], tail: int | None, on_lines: LineHandler
) -> JobReport:
    """One log after another. For a node that does not answer, the copy that `launch` made stands in."""
    lines = Lines(on_lines, wanted)
    with tempfile.TemporaryDirectory() as spool:
        reading = Reading(wanted, [append_into(Path(spool))], last_lines=tail)
        report = open_site(job, _holding(job, fleet, wanted), reading).look()
        for node in report.nodes:
            folder = job.folder if node.trouble else Path(spool)
            for path in filter(wanted, (node.node.launcher_log, *node.node.console_logs)):
                start = 0 if tail is None else start_of_last_lines(folder / path, tail)
                for piece in pieces_of(folder, path, start):
                    lines(piece)
                lines.flush()
    return report


def _holding(job: Job, fleet: Fleet, wanted: Callable[[str], bool]) -> Fleet:
    """Only the hosts that have such a log."""
    hosts = {node.host for node in job.nodes if any(map(wanted, (node.launcher_log, *node.console_logs)))}
    return fleet.only(host for host in fleet.hosts if host in hosts)


def _slurm_job(job: Job, record: RunRecord | None) -> str:
    """A job that was submitted by hand is known by the name that it gave its run."""
    by_hand = [run.run.partition("-slurm")[2] for run in local_runs(job.folder)]
    known = [number for number in (*by_hand, record.slurm_job if record else "") if number.isdecimal()]
    if not known:
        raise NpuenvError(
            f"the job in {job.folder} has not been submitted, or was submitted by hand and still waits",
            hint="Submit it with `npuenv launch`, or look for it with `squeue --me`.",
        )
    return max(known, key=int)
