import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from npuenv.cli import cann_options, options, source_options
from npuenv.cli.reporter import TerminalReporter
from npuenv.errors import NpuenvError
from npuenv.progress import Reporter

if TYPE_CHECKING:
    from npuenv.envs.source import Source


def command(
    stack: source_options.SourceArgument,
    name: Annotated[
        str | None, typer.Option("--name", "-n", metavar="NAME", help="By default the stack's.")
    ] = None,
    prefix: Annotated[
        Path | None, typer.Option("--prefix", "-p", metavar="PREFIX", help="A folder to install into.")
    ] = None,
    chip: options.Chip = None,
    cann: cann_options.Cann = "auto",
    accept_eula: cann_options.AcceptEula = False,
    nnal: cann_options.Nnal = False,
    cann_files: cann_options.CannFiles = None,
    fit: cann_options.Fit = False,
    driver: cann_options.Driver = None,
    cann_version: cann_options.CannVersion = None,
    with_conda: source_options.With = None,
    with_pip: source_options.WithPip = None,
    with_recipe: Annotated[
        list[str] | None, typer.Option("--with-recipe", metavar="RECIPE", help="Build a recipe into it.")
    ] = None,
    glibc: source_options.Glibc = None,
    locked: Annotated[
        bool, typer.Option("--locked", help="Fail rather than solve when the lock is out of date.")
    ] = False,
    repair: Annotated[
        bool, typer.Option("--repair", help="Hash every installed file, not only those that moved.")
    ] = False,
    files: Annotated[
        Path | None, typer.Option("--files", metavar="DIR", help="Take every locked file from this folder.")
    ] = None,
    # How `deploy` records its own command: the bundle that it installs from is deleted afterwards.
    made_by: Annotated[str, typer.Option("--made-by", hidden=True)] = "",
    conda_mirror: source_options.CondaMirror = None,
    pypi_mirror: source_options.PypiMirror = None,
    offline: options.Offline = False,
    as_json: options.Json = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Install an environment from its lock or from a bundle. Run it again to mend one."""
    from npuenv.cli.views.environments import print_created
    from npuenv.envs.create import CreateOptions, create
    from npuenv.envs.locking import require_locked
    from npuenv.envs.mirrors import load_mirrors
    from npuenv.envs.source import with_extras

    reporter = TerminalReporter(quiet, verbose)
    mirrors = load_mirrors(offline, conda_mirror, pypi_mirror)
    recipes = []
    if with_recipe:
        from npuenv.recipes.recipe import load_recipe

        recipes = [load_recipe(text) for text in with_recipe]
    with _opened(stack, reporter) as source:
        source = source_options.fitted(source, reporter, fit, chip, driver, cann_version, cann)
        source = with_extras(source, with_conda or [], with_pip or [], glibc)
        source = replace(source, files=files or source.files)
        cann_files = cann_files or (str(source.files) if source.files else None)
        wishes = cann_options.cann_options(cann, chip, accept_eula, nnal, cann_files, offline)
        if locked:
            require_locked(source)
        name, prefix = _destination(source, name, prefix)
        # An environment that mends itself keeps the command that first made it.
        again = made_by or ("" if prefix == source.prefix else _this_command())
        created = create(source, prefix, CreateOptions(name, again, wishes, repair), mirrors, reporter)
    for recipe in recipes:
        from npuenv.cli.commands.build import build_into

        built = build_into(created.environment, recipe, reporter, mirrors)
        created = replace(created, environment=built.environment)
    print_created(created, as_json)


@contextmanager
def _opened(text: str, reporter: Reporter) -> Iterator["Source"]:
    from npuenv.envs.source import load_source

    path = Path(text)
    if (path.is_file() and path.suffix not in (".yml", ".yaml")) or (path / "install.sh").is_file():
        from npuenv.envs.bundle import is_bundle, opened

        if is_bundle(path):
            with opened(path, reporter) as source:
                yield source
            return
    yield load_source(text)


def _destination(source: "Source", name: str | None, prefix: Path | None) -> tuple[str, Path]:
    from npuenv.model.environment import find_prefix, prefix_of_name

    if name is not None and prefix:
        raise NpuenvError("-n and -p both say where the environment goes", hint="Give one of them.")
    if prefix or (source.prefix and name is None):
        return "", find_prefix(prefix or source.prefix or Path())
    name = source.stack.name if name is None else name
    return name, prefix_of_name(name)


def _this_command() -> str:
    """The command as it was typed, in a form that works from any folder."""
    from npuenv.envs.addresses import without_credentials

    words = [without_credentials(word) for word in sys.argv[1:] if word not in ("--repair", "--json")]
    values = [word.partition("=")[2] if word.startswith("-") else word for word in words[1:]]
    relative = any(value and value[0] != "/" and os.path.lexists(value) for value in values)
    return (f"cd {shlex.quote(str(Path.cwd()))} && " if relative else "") + shlex.join(["npuenv", *words])
