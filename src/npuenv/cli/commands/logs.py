from typing import Annotated

import typer

from npuenv.cli import job_options, options, output, targets
from npuenv.errors import NpuenvError


def command(
    folder: job_options.Folder = job_options.DEFAULT_FOLDER,
    rank: job_options.Ranks = None,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Go on until the job ends.")] = False,
    tail: Annotated[
        int | None,
        typer.Option("--tail", "-n", min=0, max=10**9, metavar="N", help="The last N lines of each."),
    ] = None,
    launcher: Annotated[
        bool, typer.Option("--launcher", help="Add the output of start.sh, msrun, torchrun or mpirun.")
    ] = False,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    json: options.Json = False,
) -> None:
    """Print the ranks' output, from whichever nodes have it. Ctrl-C leaves the job running."""
    from npuenv.cli.views import job as view
    from npuenv.launch.inspection import follow_logs, log_filter, read_logs
    from npuenv.remote.results import folded_lines

    if json and follow:
        raise NpuenvError("--json prints one document, so it cannot --follow", hint="Keep one of them.")
    job, fleet = job_options.open_job(
        folder, targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    )
    logs: dict[str, list[str]] = {}

    def take(label: str, lines: list[str]) -> None:
        logs.setdefault(label, []).extend(lines if json else ())
        if not json:
            view.print_lines(label, lines)

    report = (follow_logs if follow else read_logs)(
        job, fleet, log_filter(job, rank or (), launcher), tail, take
    )
    for line in folded_lines(report.unanswered):
        output.note(f"{line}; its output here may be incomplete", "warning", "yellow")
    if json:
        output.print_json({"job": job.id, "logs": [{"source": key, "lines": logs[key]} for key in logs]})
    elif not logs:
        output.note("There is no output yet." if tail != 0 else "There was no new output.")
        output.next_step(f"npuenv status {view.folder_word(job)}")
    raise typer.Exit(1 if report.unanswered else 0)
