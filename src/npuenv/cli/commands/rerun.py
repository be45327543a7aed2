import os
import sys
from pathlib import Path
from typing import Annotated, TextIO

import typer

from npuenv.cli import collecting, options
from npuenv.cli import output as printing
from npuenv.cli.reporter import TerminalReporter
from npuenv.errors import NpuenvError
from npuenv.model.fault_bundle import Layout


def command(
    task: Annotated[str, typer.Option("--task", metavar="CMD", help="The shell command to run.")],
    task_dir: Annotated[
        Path, typer.Option("--task-dir", "--task_dir", metavar="DIR", help="The folder to run it in.")
    ] = Path(),
    config: Annotated[
        Path | None, typer.Option("--config", metavar="FILE", help="An asys.ini with the debug settings.")
    ] = None,
    wait: Annotated[
        int | None,
        typer.Option(
            "--wait", min=0, metavar="SECONDS", help="End background processes this long after the task."
        ),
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
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Run a task with debug logs and graph dumps on, then collect. Exits with the task's status."""
    from npuenv.faults import asys_files
    from npuenv.faults.collect.collector import collect
    from npuenv.faults.collect.destination import choose_folder
    from npuenv.faults.rerun import session
    from npuenv.remote.fleet import Fleet

    reporter = TerminalReporter(quiet)
    if not task.strip():
        raise NpuenvError("--task is empty", hint="Give the command: --task 'sh run.sh'")
    if not task_dir.is_dir():
        raise NpuenvError(
            f"--task-dir: {task_dir} is not a folder", hint="Name the folder to run the task in."
        )
    if config := asys_files.find_settings(config):
        reporter.info(f"Debug settings from {config}")
    rerun = session.Rerun(task, task_dir.resolve(), asys_files.read_settings(config), wait)
    wanted = collecting.collection_options(layout, max_size, tool_timeout, packages, reporter)
    delivery = collecting.Delivery(collecting.wants_archive(archive, tar, output), upload, diagnose, as_json)
    delivery.check()
    parent = choose_folder(output, layout, delivery.archive).parent

    def echo(data: bytes, is_error: bool) -> None:
        _pass_on(data, sys.stderr if is_error or as_json else sys.stdout)

    with session.working_folder(parent, reporter) as work:
        ran = session.run_task(rerun, work, echo, reporter)
        reporter.info(f"The task exited with status {ran.status}")
        wanted = ran.narrow(wanted, rerun)
        # Chosen again: the task may have written into --output.
        folder = choose_folder(output, layout, delivery.archive)
        examine = collecting.doctor_for("", tool_timeout, reporter)
        manifest = collect(Fleet((ran.target.host,)), [ran.target], folder, wanted, examine, reporter)
        session.tidy(work, manifest, reporter)
    try:
        delivery.deliver(folder, manifest, reporter)
    except NpuenvError as error:
        if not ran.status or as_json:
            raise
        printing.print_error(error)
    raise typer.Exit(ran.status)


def _pass_on(data: bytes, stream: TextIO) -> None:
    """A reader that has gone, as `head` does, must cost neither the run nor its status."""
    try:
        stream.buffer.write(data)
        stream.flush()
    except OSError:
        for descriptor in [number for number in (1, 2) if os.path.sameopenfile(number, stream.fileno())]:
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
