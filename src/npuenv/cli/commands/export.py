from pathlib import Path
from typing import Annotated

import typer

from npuenv.cli import options, source_options
from npuenv.cli.reporter import TerminalReporter


def command(
    stack: source_options.SourceArgument,
    output_file: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="End its name in -lock.yml.")
    ] = Path("conda-lock.yml"),
    platform: source_options.Platforms = None,
    conda_mirror: source_options.CondaMirror = None,
    pypi_mirror: source_options.PypiMirror = None,
    offline: options.Offline = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
) -> None:
    """Write a stack's or an environment's lock for micromamba and conda-lock."""
    from npuenv.cli.views.locks import print_export
    from npuenv.envs.mirrors import load_mirrors
    from npuenv.envs.relock import export_lock
    from npuenv.envs.source import load_source
    from npuenv.model.stack import parse_platform

    platforms = sorted({parse_platform(text) for text in platform or []})
    mirrors = load_mirrors(offline, conda_mirror, pypi_mirror)
    written = export_lock(load_source(stack), output_file, platforms, mirrors, TerminalReporter(quiet))
    print_export(written, as_json)
