import functools
import sys
from typing import Annotated

import typer

from npuenv.cli import job_options, options, output, targets
from npuenv.errors import NpuenvError

_INTERRUPTED = 130


def command(
    folder: job_options.Folder = job_options.DEFAULT_FOLDER,
    detach: Annotated[
        bool, typer.Option("--detach", "-d", help="Return once every node has started.")
    ] = False,
    attach: Annotated[
        bool, typer.Option("--attach", help="Watch the running job instead of starting one.")
    ] = False,
    rank: job_options.Ranks = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check the nodes, and start nothing.")] = False,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Check the nodes, start the job on all of them, and show its output.

    The job stops everywhere when a rank or a node dies, and on Ctrl-C. It outlives a lost terminal.
    """
    from npuenv.cli.reporter import TerminalReporter
    from npuenv.cli.views import job as view
    from npuenv.launch import running
    from npuenv.launch.inspection import log_filter
    from npuenv.model.finding import has_errors
    from npuenv.remote.hosts import fold

    if attach and (detach or dry_run):
        raise NpuenvError(
            "--attach watches a job that runs already", hint="Leave out --detach and --dry-run."
        )
    reach = job_options.remembered_reach(
        folder, targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    )
    job, fleet = job_options.open_job(folder, reach)
    audience = running.Audience(
        TerminalReporter(quiet, verbose),
        on_findings=lambda findings: None if json else output.print_findings(findings, fold),
        on_lines=functools.partial(view.print_lines, stream=sys.stderr if json else sys.stdout),
        shows=(lambda _path: False) if quiet else log_filter(job, rank or (), verbose),
    )
    if attach:
        launched = running.attach(job, fleet, audience)
    else:
        launched = running.launch(
            job, fleet, audience, detach=detach, dry_run=dry_run, topology_file=reach.topology
        )
    report, refused = launched.report, has_errors(launched.findings)
    if json:
        document = view.report_document(report) if report else {"job": job.id, "state": "not_started"}
        output.print_json({**document, "findings": [finding.to_json() for finding in launched.findings]})
    elif report:
        view.print_report(report)
        view.print_next_step(report)
    elif refused:
        output.say(f"Job {job.id} was not started: {output.tally(launched.findings)}", "red")
    else:
        output.say(f"Job {job.id} is ready to start", "green")
        output.next_step(f"npuenv launch {view.folder_word(job)}")
    raise typer.Exit(
        _INTERRUPTED if launched.was_interrupted else report.exit_status if report else int(refused)
    )
