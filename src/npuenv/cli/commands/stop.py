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
    """End a job's own processes on every node, and no others."""
    from npuenv.cli.views import job as view
    from npuenv.launch.inspection import stop_job
    from npuenv.launch.report import State

    job, fleet = job_options.open_job(
        folder, targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    )
    report = stop_job(job, fleet)
    is_unfinished = bool(report.unanswered) or report.state is State.RUNNING
    if json:
        output.print_json(view.report_document(report))
    else:
        view.print_report(report)
        if is_unfinished:
            output.next_step(f"npuenv stop {view.folder_word(job)}, once every node answers")
        else:
            view.print_next_step(report)
    raise typer.Exit(int(is_unfinished))
