import shlex
from pathlib import Path
from typing import Annotated

import typer

from npuenv.cli import options, output
from npuenv.errors import NpuenvError
from npuenv.model.chips import parse_chip
from npuenv.model.finding import has_errors

app = typer.Typer(help="Make, check and repair HCCL rank tables.", no_args_is_help=True)

_Table = Annotated[Path, typer.Argument(metavar="FILE", help="A rank table.")]
_Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The table to write.")]


@app.command()
def make(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SOURCE...",
            help="In rank order: inventories, tables to merge, or saved hccn.conf files as HOST=FILE. "
            "By default ./cluster.yml.",
        ),
    ] = None,
    cluster: options.ClusterFile = None,
    target: _Output = None,
    chip: options.Chip = None,
    devices: Annotated[
        str | None, typer.Option(metavar="N|LIST", help="On each node: the first N, or ids such as 4-7.")
    ] = None,
    version: Annotated[
        str | None, typer.Option(metavar="1.0|1.2", help="By default 1.2 when nodes name a super pod.")
    ] = None,
    sort: Annotated[
        bool, typer.Option("--sort", help="Order the servers by server_id as text, as MindSpore wants.")
    ] = False,
) -> None:
    """Make a table, and print it unless -o is given."""
    from npuenv.cli.views.ranktable import describe
    from npuenv.ranktable.make import join_servers
    from npuenv.ranktable.sources import read_sources, with_devices
    from npuenv.ranktable.table import dump_table
    from npuenv.ranktable.topology import table_findings

    given = [*([str(cluster)] if cluster else []), *(sources or [])]
    if not given and not Path("cluster.yml").exists():
        raise NpuenvError(
            "no source is given, and there is no ./cluster.yml",
            hint="Read the nodes first: npuenv discover --hosts HOSTS -o cluster.yml",
        )
    servers, named_chip = read_sources(given or ["cluster.yml"])
    family = parse_chip(chip) if chip else named_chip
    if devices is not None:
        servers = [with_devices(server, devices) for server in servers]
    if sort:
        servers.sort(key=lambda server: server.server_id)
    table = join_servers(servers, family, version)
    for finding in table_findings(table, family):
        output.note(f"{finding.summary} ({finding.evidence[0]}). {finding.fix}", "warning", "yellow")
    if target is None:
        print(dump_table(table), end="")
        return
    _refuse_input(target, [Path(source.rpartition("=")[2]) for source in given], "Choose another -o FILE.")
    _write(target, dump_table(table))
    output.say(f"Wrote {target}: {describe(table.version, len(table.servers), table.rank_count)}")
    output.next_step(f"npuenv render-launch --table {shlex.quote(str(target))} -- COMMAND")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A rank table, or a saved hccn.conf.")],
    chip: options.Chip = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Name every fault that HCCL would stop at. Exits 1 when there is one."""
    from npuenv.cli.views.ranktable import show_check
    from npuenv.ranktable.check import check_any_file

    family = parse_chip(chip) if chip else ""
    checked = check_any_file(file, family)
    show_check(file, family, checked, as_json=as_json, verbose=verbose)
    raise typer.Exit(int(has_errors(checked.findings)))


@app.command()
def fix(
    file: _Table,
    target: _Output = None,
    in_place: Annotated[bool, typer.Option("--in-place", help="Replace FILE.")] = False,
    chip: options.Chip = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Repair what has one right repair. With neither -o nor --in-place, only show the changes."""
    from npuenv.cli.views.ranktable import show_fix
    from npuenv.ranktable.fix import fix_file

    if target and in_place:
        raise NpuenvError("-o and --in-place name two places to write", hint="Give one of them.")
    if target:
        _refuse_input(target, [file], "Choose another -o FILE, or ask for that with --in-place.")
    fixed = fix_file(file, parse_chip(chip) if chip else "")
    written = None if fixed.text is None else file.resolve() if in_place else target
    if written and fixed.text is not None:
        _write(written, fixed.text)
    show_fix(file, written, fixed, as_json=as_json, verbose=verbose)
    raise typer.Exit(int(has_errors(fixed.remaining)))


def _refuse_input(target: Path, inputs: list[Path], hint: str) -> None:
    if target.exists() and any(path.exists() and target.samefile(path) for path in inputs):
        raise NpuenvError(f"writing {target} would replace the input", hint=hint)


def _write(target: Path, text: str) -> None:
    from npuenv.fs import write_file
    from npuenv.ranktable.check import path_problem

    write_file(target, text)
    if target.is_file() and (problem := path_problem(str(target.resolve()))):
        output.note(f"HCCL will refuse the path {target.resolve()}: {problem}", "warning", "yellow")
