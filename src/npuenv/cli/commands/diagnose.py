import os
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from npuenv.cli import job_options, options, output, targets
from npuenv.cli.help import Command
from npuenv.errors import NpuenvError

if TYPE_CHECKING:
    from npuenv.faults.diagnose.catalog import Catalog
    from npuenv.faults.diagnose.diagnosis import Diagnosis
    from npuenv.faults.diagnose.sources import Sources
    from npuenv.progress import Reporter

_VENDOR_FLAG = "--ascend-fd"


class _WithOptionalValue(Command):
    """typer has no option whose value may be left out, so the default is written in before parsing."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if _VENDOR_FLAG in args:
            at = args.index(_VENDOR_FLAG)
            after = args[at + 1] if at + 1 < len(args) else "-"
            is_program = os.access(after, os.X_OK) and Path(after).is_file()
            if after.startswith("-") or (Path(after).exists() and not is_program):
                args = [*args[:at], f"{_VENDOR_FLAG}=ascend-fd", *args[at + 1 :]]
        return super().parse_args(ctx, args)


COMMAND_CLASS = _WithOptionalValue


def command(
    path: Annotated[
        str | None,
        typer.Argument(
            metavar="PATH",
            help="A bundle, a folder of logs, one log, REMOTE:PATH, or - for standard input. "
            "With --hosts, the folder on each node (~/ascend/log).",
        ),
    ] = None,
    job: Annotated[
        Path | None,
        typer.Option("--job", metavar="DIR", help="A launch folder: read its logs on each of its nodes."),
    ] = None,
    hosts: options.Hosts = None,
    cluster: options.ClusterFile = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Also write a self-contained page.")
    ] = None,
    signatures: Annotated[
        list[Path] | None,
        typer.Option("--signatures", metavar="FILE", help="Fault signatures of your own. May be repeated."),
    ] = None,
    ascend_fd: Annotated[
        str | None,
        typer.Option(
            _VENDOR_FLAG, metavar="[PATH]", help="Also run your copy of Ascend FaultDiag, and compare."
        ),
    ] = None,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Print every finding in full.")] = False,
) -> None:
    """Name the rank that failed first, and why.

    Exits with 1 when it finds a fault, 0 when the logs are clean, and 2 when there is nothing to read.
    """
    from npuenv.cli.reporter import TerminalReporter
    from npuenv.cli.views.diagnosis import next_command, print_diagnosis, print_vendor_report
    from npuenv.faults.diagnose.catalog import load_catalog
    from npuenv.faults.diagnose.diagnosis import diagnose

    reporter = TerminalReporter(quiet, verbose)
    reach = targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    reach = job_options.remembered_reach(job, reach) if job else reach
    nodes = targets.chosen_hosts(hosts, cluster)
    catalog = load_catalog(signatures or ())
    program = None if ascend_fd is None else _vendor_program(ascend_fd, bool(job or nodes))
    with _sources(path, job, nodes, reach, catalog, reporter) as sources:
        diagnosis, theirs = diagnose(sources, catalog), None
        if program:
            from npuenv.faults.diagnose.vendor import run_ascend_fd

            theirs = run_ascend_fd(program, sources, reporter)
        following = next_command(diagnosis, reach.flags())
    if as_json:
        output.print_json(_document(diagnosis) | ({"ascend_fd": theirs.to_json(diagnosis)} if theirs else {}))
    else:
        print_diagnosis(diagnosis, verbose)
        if theirs:
            print_vendor_report(theirs, diagnosis)
    if html:
        from npuenv.faults.diagnose.page import write_page

        write_page(html, diagnosis, theirs)
        reporter.info(f"Wrote {html}")
    if following and not as_json:
        output.next_step(following)
    raise typer.Exit(int(diagnosis.found_fault))


def diagnose_and_print(bundle: Path, reporter: "Reporter") -> int:
    from npuenv.cli.views.diagnosis import next_command, print_diagnosis

    diagnosis = _diagnose_bundle(bundle, reporter)
    print_diagnosis(diagnosis)
    if following := next_command(diagnosis, []):
        output.next_step(following)
    return int(diagnosis.found_fault)


def diagnose_to_json(bundle: Path, reporter: "Reporter") -> tuple[dict[str, Any], int]:
    diagnosis = _diagnose_bundle(bundle, reporter)
    return _document(diagnosis), int(diagnosis.found_fault)


def _diagnose_bundle(bundle: Path, reporter: "Reporter") -> "Diagnosis":
    from npuenv.faults.diagnose.catalog import load_catalog
    from npuenv.faults.diagnose.diagnosis import diagnose
    from npuenv.faults.diagnose.inputs import opened

    with opened(str(bundle), reporter) as sources:
        return diagnose(sources, load_catalog())


def _document(diagnosis: "Diagnosis") -> dict[str, Any]:
    from npuenv.faults.diagnose.report import to_json

    return to_json(diagnosis)


def _sources(
    path: str | None,
    job: Path | None,
    hosts: tuple[str, ...],
    reach: targets.Reach,
    catalog: "Catalog",
    reporter: "Reporter",
) -> AbstractContextManager["Sources"]:
    from npuenv.faults.diagnose.inputs import STANDARD_INPUT, opened

    if job and (path or hosts):
        raise NpuenvError(
            "--job already says where the logs are", hint="Leave out PATH, --hosts and --cluster."
        )
    if job or hosts:
        from npuenv.faults.diagnose import on_nodes
        from npuenv.model.job import load_job

        plan = on_nodes.job_plan(load_job(job)) if job else on_nodes.hosts_plan(hosts, path or "")
        if plan.job and plan.job.scheduler:
            # Slurm's nodes write into the folder itself, and may refuse ssh once the job has ended.
            return opened(str(job), reporter)
        return on_nodes.reduced(plan, reach.fleet(plan.places, all_local=plan.all_local), catalog, reporter)
    if path is None and (sys.stdin is None or sys.stdin.isatty()):
        raise NpuenvError(
            "no logs are named", hint="Give a PATH, --job DIR or --hosts HOSTS; or pipe a log in."
        )
    return opened(STANDARD_INPUT if path is None else path, reporter)


def _vendor_program(name: str, on_nodes: bool) -> str:
    from npuenv.faults.diagnose.vendor import find_program

    if on_nodes:
        raise NpuenvError(
            "ascend-fd needs the whole logs, and with --job or --hosts they stay on the nodes",
            hint="Fetch them with npuenv collect, then run: npuenv diagnose BUNDLE --ascend-fd",
        )
    return find_program(name)
