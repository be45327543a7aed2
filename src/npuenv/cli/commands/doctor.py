import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.cli import options, output, probe_options, targets
from npuenv.errors import NpuenvError
from npuenv.model.finding import Finding, has_errors

if TYPE_CHECKING:
    from npuenv.doctor.report import Report
    from npuenv.doctor.visit import AllReduce, Request
    from npuenv.model.cluster import Cluster
    from npuenv.model.facts import NodeFacts
    from npuenv.progress import Reporter

_Checks = Annotated[
    list[str] | None, typer.Option(metavar="CHECKS", help="Ids or areas, with commas between. See --list.")
]


def command(
    env: Annotated[
        str,
        typer.Argument(
            metavar="[ENV]",
            help="A name, or the prefix of any Python. By default the active one, else the newest.",
            show_default=False,
        ),
    ] = "",
    hosts: options.Hosts = None,
    cluster: options.ClusterFile = None,
    job: options.JobFolder = None,
    deep: Annotated[
        bool,
        typer.Option(
            "--deep", help="Also import the framework, compute on each device, ping, and all-reduce."
        ),
    ] = False,
    only: _Checks = None,
    skip: _Checks = None,
    list_checks: Annotated[bool, typer.Option("--list", help="List the checks.")] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Record this run for --against.")] = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Show what changed since that saved run.")
    ] = None,
    saved: probe_options.Saved = None,
    print_probe: probe_options.PrintProbe = False,
    tool_timeout: probe_options.ToolTimeout = 15,
    ssh_config: options.SshConfig = None,
    fanout: targets.Fanout = None,
    connect_timeout: targets.ConnectTimeout = None,
    timeout: targets.Timeout = None,
    topology: targets.Topology = None,
    as_json: options.Json = False,
    as_markdown: Annotated[
        bool, typer.Option("--markdown", help="Print a bug report, with secrets masked.")
    ] = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Find what would stop a job, on this machine or across nodes. Changes nothing; exits 1 on an error."""
    from npuenv.cli.job_options import remembered_reach
    from npuenv.cli.reporter import TerminalReporter
    from npuenv.doctor import snapshot, visit
    from npuenv.model.cluster import load_cluster
    from npuenv.model.job import load_job
    from npuenv.probe.script import probe_script

    _refuse_together({"--json": as_json, "--markdown": as_markdown})
    _refuse_together({"--hosts": hosts is not None, "--cluster": cluster, "--job": job})
    _refuse_together({"--from": saved, "--deep": deep})
    if list_checks:
        _list(tuple(only or ()), tuple(skip or ()), as_json)
        return
    reporter = TerminalReporter(quiet, verbose)
    reach = targets.Reach(ssh_config, fanout, connect_timeout, timeout, topology)
    reach = remembered_reach(job, reach) if job else reach
    request = visit.Request(
        env,
        job=load_job(job) if job else None,
        cluster=load_cluster(cluster) if cluster else None,
        deep=deep,
        all_reduce=_all_reduce(reach, reporter),
        only=tuple(only or ()),
        skip=tuple(skip or ()),
        baseline=snapshot.load_snapshot(against) if against else None,
        tool_seconds=tool_timeout,
    )
    if print_probe:
        print(probe_script(visit.question_for(request, remote=True)), end="")
        return
    if save:
        snapshot.refuse_other_file(save)
    report = _examine(request, hosts, saved, reach, reporter)
    _show(report, as_json, as_markdown, verbose)
    where = {"--job": job, "--cluster": cluster, "--hosts": hosts}
    nodes = [word for flag, value in where.items() if value for word in (flag, str(value))]
    if save:
        _save(report, save, [*filter(None, [env]), *nodes, *reach.flags()], reporter)
    if not (as_json or as_markdown or quiet or only or saved or has_errors(report.findings)):
        output.next_step(shlex.join(["npuenv", *_next_step(report.nodes[0], nodes, reach)]))
    raise typer.Exit(int(has_errors(report.findings)))


def _refuse_together(flags: dict[str, object]) -> None:
    given = [flag for flag, value in flags.items() if value]
    if len(given) > 1:
        raise NpuenvError(f"{given[0]} and {given[1]} do not go together", hint="Keep one of them.")


def _list(only: tuple[str, ...], skip: tuple[str, ...], as_json: bool) -> None:
    from npuenv.cli.views.doctor import print_checks
    from npuenv.doctor.judging import select_checks

    checks = select_checks(only, skip)
    if as_json:
        output.print_json({"checks": [{"id": found.id, "title": found.title} for found in checks]})
    else:
        print_checks(checks)


def _all_reduce(reach: targets.Reach, reporter: "Reporter") -> "AllReduce":
    def run(cluster: "Cluster | None", prefix: str) -> Finding:
        from npuenv.cli.commands.render_launch import shipped_stack
        from npuenv.launch.software import choose_software
        from npuenv.launch.trial import all_reduce

        here, on_nodes = (prefix or "none", None) if not prefix or Path(prefix).is_dir() else (None, prefix)
        software = choose_software(here, on_nodes, cluster is None, shipped_stack)
        return all_reduce(cluster, software, reach.fleet(cluster.hosts) if cluster else None, reporter)

    return run


def _examine(
    request: "Request",
    hosts: str | None,
    saved: list[Path] | None,
    reach: targets.Reach,
    reporter: "Reporter",
) -> "Report":
    from npuenv.doctor.visit import examine, examine_saved
    from npuenv.probe.reading import read_saved

    planned = request.job or request.cluster
    names = planned.hosts if planned else targets.chosen_hosts(hosts, None)
    if saved:
        return examine_saved(request, read_saved(saved, names))
    if request.job and not names:
        raise NpuenvError(
            "the job has no nodes until Slurm gives it some",
            hint="Check those that it may get: npuenv doctor --hosts HOSTS",
        )
    is_here = not names or (request.job and request.job.rehearsal)
    return examine(request, None if is_here else reach.fleet(names), reporter)


def _show(report: "Report", as_json: bool, as_markdown: bool, verbose: bool) -> None:
    from npuenv.cli.views.doctor import markdown, print_report

    if as_json:
        output.print_json(report.to_json())
    elif as_markdown:
        print(markdown(report), end="")
    else:
        print_report(report, verbose=verbose)


def _save(report: "Report", path: Path, subject: list[str], reporter: "Reporter") -> None:
    from npuenv.doctor.snapshot import save_snapshot

    if has_errors(report.findings) and path.is_file() and path.stat().st_size:
        reporter.warn(f"This run has errors, so {path} still holds the earlier one")
        return
    save_snapshot(report.nodes, path)
    again = shlex.join(["npuenv", "doctor", *subject, "--against", str(path)])
    reporter.info(f"Saved. See what changes with: {again}")


def _next_step(first: "NodeFacts", nodes: list[str], reach: targets.Reach) -> list[str]:
    """`nodes` is the flag that named the nodes and its value, if there was one."""
    from npuenv.doctor.subjects import ASCEND_FRAMEWORKS, python_of

    flag, environment = nodes[0] if nodes else "", first.environment
    if flag == "--job":
        return ["launch", nodes[1], *reach.flags()]
    if flag == "--hosts":
        return ["discover", *nodes, "-o", "cluster.yml", *reach.flags()]
    if not environment.is_own and not python_of(first).version_of(*ASCEND_FRAMEWORKS):
        cann = first.cann.install.version if first.cann else ""
        seen = {"--chip": first.chip, "--driver": first.driver.version, "--cann-version": cann}
        words = [word for pair in seen.items() if pair[1] for word in pair]
        return ["plan", *words] if first.devices else ["create", "mindspore-ascend"]
    if not flag:
        return ["discover", "--hosts", "HOSTS", "-o", "cluster.yml"]
    option = "--env" if Path(environment.prefix).is_dir() else "--node-env"
    software = [option, environment.prefix] if environment.is_own else ["--env", "none"]
    return ["render-launch", *nodes, *software, "--", "COMMAND"]
