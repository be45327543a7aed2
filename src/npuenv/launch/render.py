"""From a request to a launch folder that a node can run without npuenv."""

import hashlib
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from npuenv.directories import shipped
from npuenv.errors import NpuenvError
from npuenv.launch.folder import CHECKSUMS, File, included_files, private_files, write_folder
from npuenv.launch.idle import require_idle
from npuenv.launch.launcher import Launcher, find_launcher
from npuenv.launch.placement import Placement, place
from npuenv.launch.request import RenderRequest
from npuenv.launch.sbatch import SBATCH_SCRIPT, SlurmPlan, plan_allocation
from npuenv.launch.variables import read_variables
from npuenv.model.finding import Severity
from npuenv.model.job import (
    HCCL_PORT_COUNT,
    MANIFEST,
    NODE_LIST,
    START_SCRIPT,
    TABLE,
    Job,
    JobEnvironment,
    dump_job,
    dump_node_list,
)
from npuenv.progress import SILENT, Reporter
from npuenv.ranktable.check import path_problem
from npuenv.ranktable.table import RankTable, dump_table
from npuenv.ranktable.topology import table_findings
from npuenv.templating import render
from npuenv.text import read_text

_LIBRARY = ("lib/processes.sh", "lib/node.sh", "lib/ranks.sh", "lib/supervise.sh")
# Both lie outside the ports that Linux hands out by default, 32768 to 60999.
_MASTER_PORTS = range(20000, 30000, 4)
_HCCL_BASE_PORTS = range(61000, 65504, HCCL_PORT_COUNT)


@dataclass(frozen=True)
class Rendered:
    job: Job
    node_count: int  # under Slurm, the job itself lists none yet
    why_no_table: str


def render_launch(request: RenderRequest, reporter: Reporter = SILENT) -> Rendered:
    launcher = find_launcher(request.launcher or request.software.launcher or "ranktable")
    _check_flags(request, launcher)
    environment = request.software.environment
    if environment and not environment.fingerprint and not (request.launcher or request.software.launcher):
        reporter.warn(f"nothing here says which launcher suits {environment.name}: choose with --launcher")
    slurm = (
        plan_allocation(request.nodes, launcher, request.sbatch_options) if request.nodes.scheduler else None
    )
    placement = Placement(slurm.known, (), None) if slurm else place(request.nodes, launcher)
    node_count = slurm.nodes if slurm else len(placement.nodes)
    variables = read_variables(request.variables, launcher, placement.cluster.chip, node_count)
    job = _make_job(request, launcher, placement, variables)
    uses_table = launcher.needs_table or request.nodes.table is not None
    _check_folder_name(job, uses_table, reporter)
    _warn_of_command(job.command, reporter)
    if uses_table and placement.table and not job.rehearsal:
        _warn_of_table(placement.table, job, request.nodes.table is not None, reporter)

    files = _scripts(request, job, launcher, slurm, uses_table)
    if not slurm:
        files |= _node_list_and_table(placement)
    files |= included_files(request.include, job.folder)
    if request.node_files is not None:
        files |= private_files(request.node_files, job)
    job = replace(
        job,
        files=(MANIFEST, *sorted(files, key=lambda name: name.rpartition("/"))),
        table_sha256=_sha256(files[TABLE]) if TABLE in files else "",
    )
    if launcher.check:
        launcher.check(job, reporter)
    require_idle(job.folder)
    write_folder(job.folder, {MANIFEST: _text(dump_job(job)), **files})
    return Rendered(job, node_count, placement.why_no_table)


def _check_flags(request: RenderRequest, launcher: Launcher) -> None:
    on_slurm = bool(request.nodes.scheduler)
    if request.sbatch_options and not on_slurm:
        raise NpuenvError("--sbatch is for Slurm", hint="Add --scheduler slurm.")
    if on_slurm and (request.node_files or request.node_dir):
        raise NpuenvError(
            "--node-files and --node-dir copy files to nodes, and a Slurm job's folder is shared instead",
            hint="Leave them out, and give -o a folder that the nodes see.",
        )
    if request.nodes.is_rehearsal and request.node_dir:
        raise NpuenvError(
            "--node-dir is for real nodes", hint="A rehearsal runs in the folder that -o names."
        )
    if request.templates is not None and not (request.templates / "launch").is_dir():
        raise NpuenvError(
            f"--templates: {request.templates} has no folder 'launch', so it would replace nothing",
            hint=f"Start from ours: cp -r {shipped('templates') / 'launch'} {request.templates}/",
        )
    shell = _template_text(f"launch/launchers/{launcher.name}.sh.j2", request.templates)
    if request.launcher_arguments and "launcher_rank()" not in shell:
        raise NpuenvError(
            f"the {launcher.name} launcher runs no program that --launcher-arg could go to",
            hint="Put the job's own arguments after its command.",
        )


def _make_job(
    request: RenderRequest, launcher: Launcher, placement: Placement, variables: tuple[tuple[str, str], ...]
) -> Job:
    folder = request.output.resolve()
    job_id = _default_job_id(folder) if request.job_id is None else request.job_id
    if not re.fullmatch(r"[A-Za-z0-9_][A-Za-z0-9_-]{0,127}", job_id) or re.fullmatch(r"0[0-9]+", job_id):
        raise NpuenvError(
            f"'{job_id}' cannot be a job id",
            hint="CANN takes letters, digits, '-' and '_', and no number that starts with 0.",
        )
    # Ports follow from the id, so two jobs on one host seldom meet and one job always gets the same.
    spread = int.from_bytes(hashlib.sha256(job_id.encode()).digest()[:8], "big")
    base_port = dict(variables).get("HCCL_IF_BASE_PORT") or _HCCL_BASE_PORTS[spread % len(_HCCL_BASE_PORTS)]
    return Job(
        folder=folder,
        id=job_id,
        launcher=launcher.name,
        nodes=placement.nodes,
        command=request.command or launcher.builtin,
        workdir="" if request.include else str(Path.cwd()),
        node_dir=request.node_dir.removeprefix("~/").rstrip("/"),
        environment=request.software.environment,
        chip=placement.cluster.chip,
        rehearsal=request.nodes.is_rehearsal,
        scheduler=request.nodes.scheduler,
        master_port=request.port or _MASTER_PORTS[spread % len(_MASTER_PORTS)],
        hccl_base_port=int(base_port),
        variables=variables,
        dump_graph=request.dump_graph,
        monitor=request.monitor,
        grace_seconds=request.grace_seconds,
        arguments=request.arguments,
        rendered_in=str(Path.cwd()),
    )


def _default_job_id(folder: Path) -> str:
    name = re.sub(r"[^A-Za-z0-9_]+", "-", folder.name).strip("-")[:40] or "job"
    return f"{name}-{hashlib.sha256(bytes(folder)).hexdigest()[:6]}"


def _check_folder_name(job: Job, uses_table: bool, reporter: Reporter) -> None:
    if uses_table and (problem := path_problem(f"{job.node_folder}/{TABLE}")):
        raise NpuenvError(
            f"HCCL refuses a table at {job.node_folder}/{TABLE}: {problem}",
            hint="Choose another folder with -o.",
        )
    if not job.rehearsal and (odd := re.search(r"[^A-Za-z0-9_./\u4e00-\u9fff-]", job.node_folder)):
        reporter.warn(
            f"CANN takes no {odd[0]!r} in the paths of its logs and caches, and {job.node_folder} has one: "
            "choose another with -o or --node-dir"
        )


def _warn_of_command(command: tuple[str, ...], reporter: Reporter) -> None:
    if not command or "/" in command[0].partition(" ")[0]:
        return
    if " " in command[0]:
        reporter.warn(f"no shell reads the command, so {command[0]!r} is one word: leave out its quotes")
    elif command[0].endswith(".py"):
        reporter.warn(f"{command[0]} will be looked for on PATH. Did you mean: -- python {command[0]}")


def _warn_of_table(table: RankTable, job: Job, was_given: bool, reporter: Reporter) -> None:
    """Of a table that was made here, only the order of its servers can be amiss, and only to MindSpore."""
    is_mindspore = job.environment is not None and job.environment.framework == "mindspore"
    for finding in table_findings(table, job.chip) if was_given or is_mindspore else ():
        if finding.severity is Severity.WARNING and (is_mindspore or finding.id != "ranktable.server-order"):
            reporter.warn(f"{TABLE}: {finding.summary}. {finding.fix}")


def _scripts(
    request: RenderRequest, job: Job, launcher: Launcher, slurm: SlurmPlan | None, uses_table: bool
) -> dict[str, File]:
    context: dict[str, Any] = {
        "job": job,
        "launcher": launcher,
        "launcher_arguments": request.launcher_arguments,
        "environment": job.environment or JobEnvironment(""),
        "on_gpus": request.software.on_gpus,
        "uses_table": uses_table,
        "slurm": slurm,
    }
    copied = {name: f"launch/{name}" for name in _LIBRARY}
    if not job.command:
        copied["allreduce.py"] = "launch/allreduce.py"
    if job.monitor:
        copied["lib/monitor.sh"] = "monitor/monitor.sh"
    files = {START_SCRIPT: _text(render(f"launch/{START_SCRIPT}.j2", context, request.templates), 0o777)}
    if slurm:
        copied["lib/allocation.sh"] = "launch/lib/allocation.sh"
        files[SBATCH_SCRIPT] = _text(render(f"launch/{SBATCH_SCRIPT}.j2", context, request.templates), 0o777)
        files["inventory"] = _text(slurm.inventory)
    return files | {name: _text(_template_text(source, request.templates)) for name, source in copied.items()}


def _template_text(name: str, overrides: Path | None) -> str:
    is_replaced = overrides is not None and (overrides / name).is_file()
    return read_text((overrides if overrides and is_replaced else shipped("templates")) / name)


def _node_list_and_table(placement: Placement) -> dict[str, File]:
    files = {NODE_LIST: _text(dump_node_list(placement.nodes))}
    if placement.table is not None:
        files[TABLE] = _text(dump_table(placement.table))
    return {**files, CHECKSUMS: _text("".join(f"{_sha256(file)}  {name}\n" for name, file in files.items()))}


def _text(text: str, mode: int = 0o666) -> File:
    return File(text.encode(errors="surrogateescape"), mode)


def _sha256(file: File) -> str:
    return hashlib.sha256(file.content).hexdigest()
