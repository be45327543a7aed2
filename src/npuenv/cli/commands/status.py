import typer

from npuenv.cli import job_options, options, output, targets


def command(
    folder: job_options.Folder = job_options.DEFAULT_FOLDER,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    json: options.Json = False,
) -> None:
    """Show a job's state on each node. Exit 1 when it has failed or a node does not answer."""
    from npuenv.cli.views import job as view
    from npuenv.launch.inspection import job_status

    job, fleet = job_options.open_job(
        folder, targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    )
    report = job_status(job, fleet)
    if json:
        output.print_json(view.report_document(report))
    else:
        view.print_report(report)
        view.print_next_step(report)
    raise typer.Exit(1 if report.first_failure or report.unanswered else 0)
