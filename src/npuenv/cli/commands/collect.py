import shlex
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.cli import collecting, options, targets
from npuenv.cli.job_options import remembered_reach
from npuenv.cli.reporter import TerminalReporter
from npuenv.errors import NpuenvError
from npuenv.model.fault_bundle import Layout

if TYPE_CHECKING:
    from npuenv.faults.collect.targets import Target
    from npuenv.model.job import Job


def command(
    job: options.JobFolder = None,
    hosts: options.Hosts = None,
    cluster: options.ClusterFile = None,
    task_dir: Annotated[
        str,
        typer.Option(
            "--task-dir",
            "--task_dir",
            metavar="DIR",
            help="Where the task ran, to search for logs and dumps.",
        ),
    ] = "",
    task: Annotated[
        str, typer.Option("--task", metavar="CMD", help="The command that failed, to record.")
    ] = "",
    env: Annotated[str, typer.Option("--env", metavar="ENV", help="The environment that it ran in.")] = "",
    since: Annotated[
        str | None,
        typer.Option("--since", metavar="TIME", help="Skip files last written before 2h, 09:30 or a date."),
    ] = None,
    diagnose: collecting.Diagnose = False,
    packages: collecting.Packages = None,
    tool_timeout: collecting.ToolTimeout = 180,
    output: collecting.Output = None,
    layout: collecting.LayoutOption = Layout.FAULTDIAG,
    max_size: collecting.MaxSize = "5GB",
    archive: collecting.Archive = False,
    tar: collecting.AsysTar = "F",
    upload: collecting.Upload = None,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Gather what explains a failure, from this machine or from every node, with secrets masked."""
    from npuenv.faults.collect.collector import collect
    from npuenv.faults.collect.destination import choose_folder
    from npuenv.faults.collect.options import parse_since
    from npuenv.model.job import load_job

    reporter = TerminalReporter(quiet)
    launched = load_job(job) if job else None
    env = str(Path(env).expanduser().absolute()) if "/" in env else env
    nodes = _choose_nodes(launched, targets.chosen_hosts(hosts, cluster), task_dir, env)
    reach = targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    reach = remembered_reach(job, reach) if job else reach
    fleet = reach.fleet((node.host for node in nodes), all_local=bool(launched and launched.rehearsal))
    if launched:
        task = task or shlex.join(launched.command) or "the built-in all-reduce"
        env = env or (
            launched.environment.prefix or launched.environment.name if launched.environment else ""
        )
    wanted = replace(
        collecting.collection_options(layout, max_size, tool_timeout, packages, reporter),
        since=None if since is None else parse_since(since, datetime.now()),
        job=launched,
        task=task,
    )
    delivery = collecting.Delivery(collecting.wants_archive(archive, tar, output), upload, diagnose, as_json)
    delivery.check()
    folder = choose_folder(output, layout, delivery.archive)
    manifest = collect(
        fleet, nodes, folder, wanted, collecting.doctor_for(env, tool_timeout, reporter), reporter
    )
    raise typer.Exit(delivery.deliver(folder, manifest, reporter))


def _choose_nodes(job: "Job | None", hosts: tuple[str, ...], task_dir: str, env: str) -> list["Target"]:
    from npuenv.faults.collect.targets import job_targets, plain_target

    # On a node, a path that is left relative starts at the home folder.
    in_home = task_dir.startswith("~/") and bool(job or hosts)
    folder = task_dir[2:] if in_home else task_dir and str(Path(task_dir).expanduser().absolute())
    if job and hosts:
        raise NpuenvError("--job already names the nodes", hint="Leave out --hosts and --cluster.")
    if job and not job.nodes:
        raise NpuenvError(
            f"the job in {job.folder} has not been given any nodes yet",
            hint=f"Run it first: npuenv launch {shlex.quote(str(job.folder))}",
        )
    if job:
        return job_targets(job, folder)
    if not hosts and folder and not Path(folder).is_dir():
        raise NpuenvError(
            f"--task-dir: {task_dir} is not a folder", hint="Name the folder that the task ran in."
        )
    return [plain_target(host, folder, env) for host in hosts] or [
        plain_target("localhost", folder or str(Path.cwd()), env)
    ]
