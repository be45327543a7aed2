from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from npuenv.cli import cann_options, options, source_options
from npuenv.cli.reporter import TerminalReporter


class Solver(str, Enum):
    RATTLER = "rattler"
    CONDA_LOCK = "conda-lock"


def command(
    stack: source_options.SourceArgument,
    output_file: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default conda-lock.yml, beside your file."),
    ] = None,
    platform: source_options.Platforms = None,
    check: Annotated[
        bool, typer.Option("--check", help="Only say whether the lock is up to date. Works offline.")
    ] = False,
    update: Annotated[
        list[str] | None,
        typer.Option("--update", metavar="PKG", help="Let this package move to its newest version."),
    ] = None,
    update_all: Annotated[bool, typer.Option("--update-all", help="Keep none of the earlier pins.")] = False,
    solver: Annotated[Solver, typer.Option(help="What solves the conda packages.")] = Solver.RATTLER,
    placeholders: Annotated[
        bool,
        typer.Option("--placeholders", help="Name no public host, as the shipped locks do. For npuenv only."),
    ] = False,
    chip: options.Chip = None,
    fit: cann_options.Fit = False,
    driver: cann_options.Driver = None,
    cann_version: cann_options.CannVersion = None,
    with_conda: source_options.With = None,
    with_pip: source_options.WithPip = None,
    glibc: source_options.Glibc = None,
    conda_mirror: source_options.CondaMirror = None,
    pypi_mirror: source_options.PypiMirror = None,
    offline: options.Offline = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Solve a stack and write its conda-lock.yml. The pins of an earlier lock are kept."""
    from npuenv.cli.views.locks import print_check, print_lock
    from npuenv.envs import relock
    from npuenv.envs.mirrors import load_mirrors
    from npuenv.envs.source import load_source, with_extras
    from npuenv.model.stack import parse_platform

    reporter = TerminalReporter(quiet, verbose)
    platforms = sorted({parse_platform(text) for text in platform or []})
    source = source_options.fitted(load_source(stack), reporter, fit, chip, driver, cann_version)
    source = with_extras(source, with_conda or [], with_pip or [], glibc)
    if check:
        moved = relock.check_lock(source, output_file, platforms)
        print_check(source.stack.name, moved, as_json)
        raise typer.Exit(1 if moved else 0)
    wishes = relock.LockOptions(tuple(platforms), tuple(update or ()), update_all, solver.value, placeholders)
    mirrors = load_mirrors(offline, conda_mirror, pypi_mirror)
    print_lock(relock.write_new_lock(source, output_file, wishes, mirrors, reporter), as_json)
