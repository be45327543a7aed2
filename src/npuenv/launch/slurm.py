"""A job under Slurm: sbatch starts it, squeue and the shared folder tell of it, scancel ends it."""

import re
import shutil
import time
from dataclasses import replace

from npuenv import processes
from npuenv.errors import NpuenvError
from npuenv.launch.report import FirstFailure, JobReport, NodeReport, State, judge
from npuenv.launch.sbatch import SBATCH_SCRIPT
from npuenv.launch.sinks import pieces_of, start_of_last_lines
from npuenv.launch.site import Reading
from npuenv.launch.status_file import parse_status
from npuenv.model.job import Job, JobNode, load_job

_WAITING = ("PENDING", "CONFIGURING", "REQUEUED", "REQUEUE_HOLD", "RESV_DEL_HOLD", "SUSPENDED")
_ACTIVE = (*_WAITING, "RUNNING", "COMPLETING", "SIGNALING", "STAGE_OUT", "STOPPED", "RESIZING")
_ENDED_BY_SLURM = ("CANCELLED", "TIMEOUT", "PREEMPTED", "DEADLINE", "NODE_FAIL")
_COMMAND_SECONDS = 120
_POLL_SECONDS = 0.3
_STOP_SECONDS = 120


def submit(job: Job) -> str:
    """Slurm's id for the job."""
    done = _run(["sbatch", "--parsable", SBATCH_SCRIPT], job).check(
        "submitting the job", "Give what your site asks for, as in: render-launch --sbatch partition=NAME"
    )
    found = re.search(r"^[0-9]+", done.stdout, re.MULTILINE)
    if not found:
        raise NpuenvError("sbatch gave no job id", hint="Look for the job: squeue --me", details=done.tail())
    return found[0]


def is_queued(slurm_job: str) -> bool:
    return _queue_state(slurm_job) in _ACTIVE


def _queue_state(slurm_job: str) -> str:
    """'' once Slurm has forgotten the job."""
    done = _run(["squeue", "--noheader", "--states=all", f"--jobs={slurm_job}", "--format=%T"])
    if "Invalid job id" in done.stderr:
        return ""
    return done.check("asking Slurm about the job", "The job is unaffected. Try again.").stdout.strip()


def _run(command: list[str], job: Job | None = None) -> processes.Completed:
    if not shutil.which(command[0]):
        raise NpuenvError(
            f"this job is for Slurm, and {command[0]} is not on PATH",
            hint="Run this on a login node, or render without --scheduler.",
        )
    return processes.run(command, timeout=_COMMAND_SECONDS, cwd=job.folder if job else None)


class SlurmSite:
    def __init__(self, job: Job, slurm_job: str, reading: Reading) -> None:
        self._job, self._slurm_job, self._reading = job, slurm_job, reading
        self._output = f"slurm-{slurm_job}.out"  # of start.sh and its launcher on every node
        self._offsets: dict[str, int] = {}
        self._state, self._asked_at, self._began_at = "", 0.0, time.monotonic()

    def look(self) -> JobReport:
        # squeue loads the controller, so the longer a job runs the less often it is asked.
        pause = min((time.monotonic() - self._began_at) / 10, 15)
        if time.monotonic() - self._asked_at >= pause:
            self._state, self._asked_at = _queue_state(self._slurm_job), time.monotonic()
        if self._state in _WAITING and self._state != "SUSPENDED":
            return JobReport(self._job, State.QUEUED, (), scheduler_state=self._described())
        if not self._job.nodes:
            self._job = load_job(self._job.folder)
        report = judge(self._job, map(self._read_node, self._job.nodes))
        return replace(self._overruled(report), scheduler_state=self._described())

    def follow(self) -> JobReport:
        report = self.look()
        while self._state in _ACTIVE:
            time.sleep(_POLL_SECONDS)
            report = self.look()
        return report

    def watch(self) -> JobReport:
        """srun ends the other nodes when one fails."""
        return self.follow()

    def stop(self) -> JobReport:
        if is_queued(self._slurm_job):
            _run(["scancel", self._slurm_job]).check("cancelling the job")
        self._began_at = time.monotonic()
        while (report := self.look()) and self._state in _ACTIVE:
            if time.monotonic() - self._began_at > _STOP_SECONDS:
                break
            time.sleep(_POLL_SECONDS)
        return report

    def _described(self) -> str:
        return f"Slurm job {self._slurm_job}: {self._state or 'no longer listed'}"

    def _read_node(self, node: JobNode) -> NodeReport:
        folder, reading = self._job.folder, self._reading
        run = parse_status(b"".join(piece.data for piece in pieces_of(folder, node.status_file)))
        for path in filter(reading.wanted, node.console_logs):
            self._read_log(path, path)
        if node.index == 0 and reading.wanted(node.launcher_log):
            self._read_log(self._output, node.launcher_log)
        is_active = self._state in _ACTIVE
        if self._state in _ENDED_BY_SLURM:
            # Slurm signals every process at once, so a rank can die before start.sh knows why.
            run = replace(run, failure=None)
        if not is_active and run.end != 0 and not run.stop_reason and run.run:
            run = replace(run, stop_reason="slurm")
        return NodeReport(node, run, is_active and run.end is None)

    def _read_log(self, path: str, known_as: str) -> None:
        folder, reading = self._job.folder, self._reading
        if path not in self._offsets and reading.last_lines is not None:
            self._offsets[path] = start_of_last_lines(folder / path, reading.last_lines)
        for piece in pieces_of(folder, path, self._offsets.setdefault(path, reading.start_at(path))):
            self._offsets[path] = piece.offset + len(piece.data)
            for sink in reading.sinks:
                sink(replace(piece, path=known_as))

    def _overruled(self, report: JobReport) -> JobReport:
        """Slurm knows of ends that no node could record."""
        if self._state in _ACTIVE:
            return report if report.first_failure else replace(report, state=State.RUNNING)
        failure = report.first_failure
        if failure:
            return replace(
                report,
                first_failure=failure if failure.rank is not None else replace(failure, log=self._output),
            )
        if self._state == "CANCELLED" or (not self._state and report.state is State.STOPPED):
            return replace(report, state=State.STOPPED)
        if report.nodes and report.state is State.SUCCEEDED:
            return report
        summary = f"the Slurm job ended as {self._state or 'unknown'} before its ranks had"
        return replace(
            report, state=State.FAILED, first_failure=FirstFailure(None, summary, 1, log=self._output)
        )
