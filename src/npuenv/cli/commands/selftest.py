from pathlib import Path
from typing import Annotated

import typer

from npuenv.cli import cann_options, options, output, targets
from npuenv.model.finding import Severity, has_errors


def command(
    env: Annotated[
        str, typer.Argument(metavar="[ENV]", help="By default the active environment, else the newest.")
    ] = "",
    report: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The report.")] = Path(
        "npuenv-selftest.md"
    ),
    accept_eula: Annotated[
        bool,
        typer.Option("--accept-eula", help="Accept Huawei's licence, and try CANN's installer too."),
    ] = False,
    cann_files: cann_options.CannFiles = None,
    shmem: Annotated[bool, typer.Option("--shmem", help="Fetch, build and run CANN SHMEM too.")] = False,
    shmem_source: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The same, from this checkout or archive.")
    ] = None,
    cluster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Run the jobs across these nodes, which have ENV.")
    ] = None,
    ssh_config: options.SshConfig = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """On an Ascend node, try all that was tested only against stand-ins, and write a masked report.

    It uses every device for some minutes, changes none of your environments, and sends nothing.
    """
    from npuenv.cli.reporter import TerminalReporter
    from npuenv.model.environment import default_environment, open_environment
    from npuenv.selftest.running import selftest
    from npuenv.selftest.trials import Request

    request = Request(
        open_environment(env) if env else default_environment(),
        accept_eula,
        str(Path(cann_files).absolute()) if cann_files and "://" not in cann_files else cann_files,
        shmem,
        shmem_source and shmem_source.absolute(),
        cluster and cluster.absolute(),
        tuple(targets.Reach(ssh_config and ssh_config.absolute()).flags()),
    )
    findings = selftest(request, report, TerminalReporter(quiet))
    if as_json:
        output.print_json({"report": report, "findings": [finding.to_json() for finding in findings]})
    else:
        for finding in findings:
            if finding.severity is Severity.INFO:
                print(output.paint("ok: ", "green") + output.wrapped(finding.summary, 4))
            else:
                output.print_finding(finding)
        output.say(f"Wrote {report}: {output.tally(findings) or 'every trial passed'}")
        output.note("Read it, then send it to npuenv's maintainers. Secrets, addresses and names are masked.")
    raise typer.Exit(int(has_errors(findings)))
