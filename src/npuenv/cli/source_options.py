"""Flags that say what to lock or install, and from where. create, lock, export and bundle share them."""

from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.progress import Reporter

if TYPE_CHECKING:
    from npuenv.envs.source import Source

_PANEL = "Packages and mirrors"

SourceArgument = Annotated[
    str,
    typer.Argument(
        metavar="STACK|FILE",
        help="A shipped stack, an environment.yml, a stack folder, a conda-lock.yml or an environment.",
    ),
]
With = Annotated[
    list[str] | None,
    typer.Option(
        "--with", metavar="SPEC", help="Add a conda package, keeping the other pins.", rich_help_panel=_PANEL
    ),
]
WithPip = Annotated[
    list[str] | None,
    typer.Option(
        "--with-pip", metavar="SPEC", help="Add a pip requirement or a wheel's file.", rich_help_panel=_PANEL
    ),
]
Glibc = Annotated[
    str | None,
    typer.Option(
        "--glibc",
        metavar="VERSION",
        help="The nodes' glibc, where it is older than 2.28.",
        rich_help_panel=_PANEL,
    ),
]
CondaMirror = Annotated[
    str | None,
    typer.Option(
        "--conda-mirror",
        metavar="URL",
        help="The address above conda-forge on your mirror.",
        rich_help_panel=_PANEL,
    ),
]
PypiMirror = Annotated[
    str | None,
    typer.Option(
        "--pypi-mirror", metavar="URL", help="Your mirror's simple index of wheels.", rich_help_panel=_PANEL
    ),
]
Platforms = Annotated[
    list[str] | None,
    typer.Option("--platform", metavar="PLATFORM", help="linux-64 or linux-aarch64. May be repeated."),
]


def fitted(
    source: "Source",
    reporter: Reporter,
    fit: bool,
    chip: str | None,
    driver: str | None,
    cann_version: str | None,
    cann: str = "auto",
) -> "Source":
    """`source` after --fit, which --driver and --cann-version imply."""
    if not (fit or driver or cann_version):
        return source
    from npuenv.envs.cann.fit import fit_stack
    from npuenv.envs.source import with_stack

    wishes = {"chip": chip or "", "driver": driver or "", "cann_version": cann_version or ""}
    return with_stack(source, fit_stack(source.stack, reporter, cann=cann, **wishes))
